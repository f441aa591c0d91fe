import { gridX, gridY, type Markish, type ScaleOptions } from '@observablehq/plot';
import { ticks as roundTicks } from 'd3-array';
import type { Content } from '../text/markup.js';
import { label, LINE_HEIGHT, shorten, textWidth, wrap } from './labels.js';
import type { Part } from './layout.js';
import { drawPlot } from './plot.js';
import { formatTick, logTicks, wholeTicks, type Scale } from './scales.js';

interface Panel {
  width: number;
  height: number;
  x: Scale;
  y: Scale;
  marks: Markish[];
  /** The least room to the right of the plot. */
  right?: number;
  /** The least room to its left, to line panels up. */
  left?: number;
  /** The least room below it. */
  bottom?: number;
}

const TOP = 10;
const STEEP = -50;

/** Ticks that leave room for their labels along `length` pixels. */
function ticksOf(scale: Exclude<Scale, { names: unknown }>, length: number, across: boolean) {
  const { extent, kind } = scale;
  const tickFormat = (value: number): string =>
    kind === 'percent' ? `${formatTick(100 * value)}%` : formatTick(value);
  const some = (count: number): number[] => {
    const logs = kind === 'log' ? logTicks(extent, count) : [];
    if (logs.length > 1) return logs;
    return kind === 'whole' ? wholeTicks(extent, count) : roundTicks(...extent, count);
  };
  const along = kind === 'log' ? Math.log : Number;
  const pixels = length / (along(extent[1]) - along(extent[0]));
  const fits = (ticks: number[]): boolean => {
    const room = across ? Math.max(...ticks.map((tick) => textWidth(tickFormat(tick)))) + 8 : 18;
    return ticks.slice(1).every((tick, i) => pixels * (along(tick) - along(ticks[i])) >= room);
  };
  const wanted = Math.min(9, Math.max(3.6, length / (across ? 80 : 42)));
  const miss = (ticks: number[]): number => Math.abs(Math.log(ticks.length / wanted));
  const fitting = [2, 3, 5, 8, 12].map(some).filter(fits);
  return { ticks: fitting.sort((a, b) => miss(a) - miss(b)).at(0) ?? some(1), tickFormat };
}

function scaleOptions(scale: Scale, length: number, across: boolean) {
  const plain = { label: null, tickSize: 3 };
  if ('names' in scale) {
    const ends = [-0.5, scale.names.length - 0.5];
    const domain = across ? ends : ends.reverse();
    return { options: { type: 'linear', domain, axis: null } satisfies ScaleOptions, widest: 0 };
  }
  const { extent: domain, kind } = scale;
  if (kind === 'bare') {
    return { options: { type: 'linear', domain, axis: null } satisfies ScaleOptions, widest: 0 };
  }
  if (kind === 'time') {
    const ticks = Math.max(2, Math.floor(length / 85));
    return { options: { ...plain, type: 'utc', domain, ticks } satisfies ScaleOptions, widest: 36 };
  }
  const { ticks, tickFormat } = ticksOf(scale, length, across);
  const type = kind === 'log' ? 'log' : 'linear';
  return {
    options: { ...plain, type, domain, ticks, tickFormat } satisfies ScaleOptions,
    widest: Math.max(0, ...ticks.map((tick) => textWidth(tickFormat(tick)))),
  };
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

/** Every name, or every few where they would touch, each at its share of the axis. */
function spread(
  names: readonly string[],
  length: number,
  draw: (name: string, at: number) => Content,
): Content {
  const every = Math.ceil((names.length * (LINE_HEIGHT - 1)) / length);
  return names.map((name, i) => i % every === 0 && draw(name, ((i + 0.5) * length) / names.length));
}

/** Marks between two titled axes, with margins that fit the labels. */
export function panel({ width, height, x, y, marks, ...room }: Panel): Part {
  const upTitle = y.title === undefined ? [] : wrap(y.title, height - 16);
  const upRoom =
    'names' in y ? widestOf(y.names, nameLimit(width)) : scaleOptions(y, height - 50, false).widest;
  const left = Math.ceil(Math.max(room.left ?? 0, upTitle.length * LINE_HEIGHT + upRoom + 14));
  const right = Math.max(room.right ?? 12, scaleOptions(x, width - left, true).widest / 2);
  const inner = Math.max(20, width - left - right);
  const acrossTitle =
    x.title === undefined ? [] : wrap(x.title, Math.min(width, inner + 2 * right) - 6);
  const steepLimit = Math.min(nameLimit(width), 0.5 * height);
  const nameRoom = 'names' in x ? widestOf(x.names, steepLimit) : 0;
  const isSteep = 'names' in x && nameRoom + 4 > inner / x.names.length;
  const tickRoom = isSteep ? steepRoom(nameRoom) : 'kind' in x && x.kind === 'time' ? 35 : 22;
  const bottom = Math.ceil(
    Math.max(room.bottom ?? 0, tickRoom + acrossTitle.length * LINE_HEIGHT + 4),
  );
  const tall = Math.max(20, height - TOP - bottom);
  const [across, up] = [
    scaleOptions(x, inner, true),
    scaleOptions(y, Math.min(tall, height - 50), false),
  ];
  const lines = { strokeOpacity: 0.1 };
  const drawn = drawPlot({
    width: left + inner + right,
    height: TOP + tall + bottom,
    marginTop: TOP,
    marginRight: right,
    marginBottom: bottom,
    marginLeft: left,
    x: across.options,
    y: up.options,
    color: { type: 'identity' },
    marks: [
      'ticks' in up.options
        ? gridY({ ...lines, ticks: up.options.ticks })
        : 'ticks' in across.options
          ? gridX({ ...lines, ticks: across.options.ticks })
          : null,
      ...marks,
    ],
  });
  const base = TOP + tall;
  const upMiddle = Math.min(
    height / 2,
    Math.max(TOP + tall / 2, widestOf(upTitle, height) / 2 + 4),
  );
  const body = [
    drawn,
    'names' in y &&
      spread(y.names, tall, (name, at) =>
        label(name, [shorten(name, nameLimit(width))], { x: left - 6, y: TOP + at, anchor: 'end' }),
      ),
    'names' in x &&
      spread(x.names, inner, (name, at) =>
        label(name, [shorten(name, steepLimit)], {
          x: left + at,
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
  return { width, height, body };
}
