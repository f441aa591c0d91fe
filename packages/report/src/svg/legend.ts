import { markup, type Markup } from '../text/markup.js';
import { label, shorten, textWidth } from './labels.js';
import { placed, type Part } from './layout.js';

/** Plot's symbols of the same names, about the pen's place. */
const SYMBOLS = {
  circle: 'm-3,0a3,3 0 1 0 6,0a3,3 0 1 0 -6,0',
  triangle: 'm0,-4l4,7h-8z',
  square: 'm-3,-3h6v6h-6z',
  diamond: 'm0,-6l4,6l-4,6l-4,-6z',
  cross: 'm-4,-1h3v-3h2v3h3v2h-3v3h-2v-3h-3z',
};
const FILLED = { ...SYMBOLS, area: 'm-9,-5h18v10h-18z', tick: 'm-1,-5h2v10h-2z' };

export type SymbolName = keyof typeof SYMBOLS;
export const SYMBOL_NAMES = /* @__PURE__ */ Object.keys(SYMBOLS) as SymbolName[];

/** The path of a shape at a place such as `10,20`. */
export const symbolAt = (shape: keyof typeof FILLED, place: string): string =>
  `M${place}${FILLED[shape]}`;

export const DASH = '5,3';

/** One entry of a legend. */
export interface Key {
  text: string;
  colour: string;
  shape: keyof typeof FILLED | 'line' | 'dash';
  opacity?: number;
}

function swatch({ shape, colour, opacity = 1 }: Key): Markup {
  return shape === 'line' || shape === 'dash'
    ? markup`<path d="M-9,0h18" stroke="${colour}" stroke-width="2" stroke-dasharray="${shape === 'dash' ? DASH : 'none'}"/>`
    : markup`<path d="${symbolAt(shape, '0,0')}" fill="${colour}" opacity="${opacity}"/>`;
}

const ROW = 18;
const INDENT = 12;

/** Keys in as many rows as they need. */
export function legend(keys: readonly (Key | false)[], width: number): Part {
  let [x, y] = [INDENT, 10];
  const body = keys.map((key) => {
    if (!key) return false;
    const text = shorten(key.text, width - 40);
    const length = textWidth(text) + 38;
    if (x > INDENT && x + length > width + 20) [x, y] = [INDENT, y + ROW];
    const entry = [swatch(key), label(key.text, [text], { x: 14, y: 0, anchor: 'start' })];
    return placed({ width: length, height: ROW, body: entry }, (x += length) - length, y);
  });
  return { width, height: body.some(Boolean) ? y + 10 : 0, body };
}

export interface Shade {
  fill: string;
  opacity?: number;
}

/** A strip of colours, with `marks` spread evenly from its start to its end, after its name. */
export function colourBar(name: string, colours: Shade[], marks: string[], width: number): Part {
  const length = Math.min(width / 2, Math.max(200, 44 * marks.length));
  const text = shorten(name, width - length - 60);
  const left = Math.round(textWidth(text)) + 24;
  const step = Math.floor(length / colours.length);
  const gap = (step * colours.length) / (marks.length - 1);
  const every = Math.ceil((Math.max(...marks.map(textWidth)) + 6) / gap);
  const body = [
    label(name, [text], { x: 3, y: 9, anchor: 'start' }),
    colours.map(
      ({ fill, opacity = 1 }, i) =>
        markup`<rect x="${left + i * step}" y="3" width="${step}" height="12" fill="${fill}" opacity="${opacity}" shape-rendering="crispEdges"/>`,
    ),
    marks.map((mark, i) => i % every === 0 && label(mark, [mark], { x: left + i * gap, y: 25 })),
  ];
  return { width, height: 38, body };
}
