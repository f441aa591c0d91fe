import { markup, type Content } from '../text/markup.js';
import { INK } from './colours.js';
import { label, LINE_HEIGHT, shorten, textLine, textWidth, wrap } from './labels.js';
import type { Part } from './layout.js';
import type { NumberScale, Scale } from './scales.js';
import { shareOf, ticksOf, widestTick } from './ticks.js';

export interface Frame {
  width: number;
  height: number;
  x: Scale;
  y: Scale;
  /** The least room to the right of the plot. */
  right?: number;
  /** The least room to its left, to line panels up. */
  left?: number;
  /** The least room below it. */
  bottom?: number;
}

/** The rectangle between the axes, in pixels. */
export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
  /** From the left, and from the bottom. */
  across: NumberScale;
  up: NumberScale;
}

const TOP = 10;
const STEEP = -50;

const tenths = (pixels: number): number => Math.round(10 * pixels) / 10;

export const xOf = ({ left, width, across }: Area, value: number): number =>
  tenths(left + width * shareOf(across, value));

export const yOf = ({ top, height, up }: Area, value: number): number =>
  tenths(top + height * (1 - shareOf(up, value)));

/** Names stand at 0, 1, 2, …, from the left or from the top. */
function numbered(scale: Scale, isAcross: boolean): NumberScale {
  if (!('names' in scale)) return scale;
  const last = scale.names.length - 0.5;
  return { extent: isAcross ? [-0.5, last] : [last, -0.5], kind: 'bare' };
}

/** The longest that a name on an axis may be. */
const nameLimit = (width: number): number => Math.min(260, Math.max(0.36 * width, width - 240));

const widestOf = (names: readonly string[], limit: number): number =>
  Math.max(0, ...names.map((name) => textWidth(shorten(name, limit))));

const steepRoom = (length: number): number => 0.78 * length + 18;

/** The margins of a panel that has these names on both axes. */
export function roomForNames(names: readonly string[], width: number) {
  const widest = widestOf(names, nameLimit(width));
  return { left: Math.ceil(widest + 14), bottom: Math.ceil(steepRoom(widest) + 4) };
}

/** Every name, or every few where they would touch. */
function spread(
  names: readonly string[],
  length: number,
  draw: (name: string, place: number) => Content,
): Content {
  const every = Math.ceil((names.length * (LINE_HEIGHT - 1)) / length);
  return names.map((name, i) => i % every === 0 && draw(name, i));
}

/** The ticks' figures, and faint lines from those of one axis. */
function figures(area: Area, upLength: number): Content {
  const { left, top, width, height } = area;
  const across = ticksOf(area.across, width, true).map((tick) => ({
    ...tick,
    x: xOf(area, tick.value),
  }));
  const up = ticksOf(area.up, upLength, false).map((tick) => ({
    ...tick,
    y: yOf(area, tick.value),
  }));
  const grid =
    up.length > 0
      ? up.map(({ y }) => `M${left},${y}h${width}`)
      : across.map(({ x }) => `M${x},${top}v${height}`);
  const base = top + height;
  return [
    markup`<path stroke="${INK}" stroke-opacity="0.12" d="${grid}"/>`,
    markup`<path stroke="${INK}" stroke-opacity="0.5" d="${across.map(({ x }) => `M${x},${base}v3`)}"/>`,
    markup`<g opacity="0.8">${across.map(({ x, lines }) =>
      lines.map((line, i) => textLine(line, x, base + 16 + i * LINE_HEIGHT)),
    )}</g>`,
    markup`<g opacity="0.8" text-anchor="end">${up.map(({ y, lines }) =>
      textLine(lines[0], left - 6, tenths(y + 4)),
    )}</g>`,
  ];
}

/** Two titled axes, with margins that fit their labels, about what `draw` puts between them. */
export function frame(
  { width, height, x, y, ...room }: Frame,
  draw: (area: Area) => Content,
): Part & { area: Area } {
  const [across, up] = [numbered(x, true), numbered(y, false)];
  const upTitle = y.title === undefined ? [] : wrap(y.title, height - 16);
  // The bottom margin is not known yet, so the upright ticks allow for the deepest.
  const upLength = height - 64;
  const upRoom =
    'names' in y ? widestOf(y.names, nameLimit(width)) : widestTick(ticksOf(y, upLength, false));
  const left = Math.ceil(Math.max(room.left ?? 0, upTitle.length * LINE_HEIGHT + upRoom + 14));
  const overhang = x.kind === 'time' ? 26 : widestTick(ticksOf(across, width - left, true)) / 2;
  const right = Math.ceil(Math.max(room.right ?? 12, overhang));
  const inner = Math.max(20, width - left - right);
  const acrossTitle =
    x.title === undefined ? [] : wrap(x.title, Math.min(width, inner + 2 * right) - 6);
  const steepLimit = Math.min(nameLimit(width), 0.5 * height);
  const nameRoom = 'names' in x ? widestOf(x.names, steepLimit) : 0;
  const isSteep = 'names' in x && nameRoom + 4 > inner / x.names.length;
  const tickRoom = isSteep ? steepRoom(nameRoom) : x.kind === 'time' ? 35 : 22;
  const bottom = Math.ceil(
    Math.max(room.bottom ?? 0, tickRoom + acrossTitle.length * LINE_HEIGHT + 4),
  );
  const tall = Math.max(20, height - TOP - bottom);
  const area = { left, top: TOP, width: inner, height: tall, across, up };
  const base = TOP + tall;
  const upMiddle = Math.min(
    height / 2,
    Math.max(TOP + tall / 2, widestOf(upTitle, height) / 2 + 4),
  );
  const body = [
    figures(area, Math.min(tall, upLength)),
    draw(area),
    'names' in y &&
      spread(y.names, tall, (name, place) =>
        label(name, [shorten(name, nameLimit(width))], {
          x: left - 6,
          y: yOf(area, place),
          anchor: 'end',
        }),
      ),
    'names' in x &&
      spread(x.names, inner, (name, place) =>
        label(name, [shorten(name, steepLimit)], {
          x: xOf(area, place),
          y: base + (isSteep ? 7 : 12),
          ...(isSteep && { anchor: 'end', turn: STEEP }),
        }),
      ),
    x.title !== undefined &&
      label(x.title, acrossTitle, { x: left + inner / 2, y: base + tickRoom + 7 }),
    y.title !== undefined &&
      label(y.title, upTitle, {
        x: left - upRoom - 6 - upTitle.length * LINE_HEIGHT,
        y: upMiddle,
        turn: -90,
      }),
  ];
  return { width, height, body, area };
}
