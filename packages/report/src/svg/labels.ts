import { clipped } from '../text/format.js';
import { markup, type Markup } from '../text/markup.js';

export const FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";
export const FONT_SIZE = 12;
export const LINE_HEIGHT = 14;
/** How much wider Helvetica is in bold. */
export const BOLD_STRETCH = 1.08;

/** Helvetica's advance widths, in a few classes. */
function ems(character: string): number {
  if (/[\p{M}\p{Cf}]/u.test(character)) return 0;
  if (/[ijlft.,:;'|!I()[\]/ \u00a0r°-]/.test(character)) return 0.29;
  if (/[mwMW%@…]|[^\0-\u2e7f]/u.test(character)) return 0.92;
  return /\p{Lu}/u.test(character) ? 0.69 : 0.55;
}

/**
 * The width that a line is given in a chart. The reader's font is not known here, so every line
 * carries this as its `textLength`, and the browser fits the glyphs to it.
 */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += ems(character);
  return width * FONT_SIZE;
}

/** One line that fits. The middle goes, since tags often differ only at their ends. */
export function shorten(text: string, width: number): string {
  const ends = text.length > 400 ? text.slice(0, 200) + text.slice(-200) : text;
  const characters = Array.from(ends.replace(/\s+/g, ' '));
  let line = characters.join('');
  for (let kept = characters.length; kept > 1 && textWidth(line) > width;) {
    kept = Math.min(kept - 1, Math.ceil((kept * width) / textWidth(line)));
    const tail = characters.slice(characters.length - (kept >> 1));
    line = [...characters.slice(0, kept - tail.length), '…', ...tail].join('');
  }
  return line;
}

/** One line, or two that fit. */
export function wrap(text: string, width: number): string[] {
  const words = clipped(text, 400).split(/\s+/);
  let count = words.length;
  while (count > 1 && textWidth(words.slice(0, count).join(' ')) > width) count--;
  // A unit does not stand alone on a line.
  if (count > 1 && count === words.length - 1 && /^[([]/.test(words[count])) count--;
  return [words.slice(0, count), words.slice(count)]
    .filter((line) => line.length > 0)
    .map((line) => shorten(line.join(' '), width));
}

/** A line whose foot is at `y`. */
export const textLine = (line: string, x: number, y: number, stretch = 1): Markup =>
  markup`<text x="${x}" y="${y}" textLength="${Math.round(textWidth(line) * stretch)}" lengthAdjust="spacingAndGlyphs">${line}</text>`;

interface Placement {
  x: number;
  y: number;
  anchor?: 'start' | 'middle' | 'end';
  /** In degrees, clockwise. */
  turn?: number;
  isBold?: boolean;
}

/** Text within `lines`, the first centred on `y`. What was cut shows when the pointer rests on it. */
export function label(text: string, lines: string[], placement: Placement): Markup {
  const { x, y, anchor = 'middle', turn, isBold = false } = placement;
  const transform = `translate(${Math.round(x)},${Math.round(y)})${turn ? ` rotate(${turn})` : ''}`;
  const texts = lines.map((line, i) =>
    textLine(line, 0, 4 + i * LINE_HEIGHT, isBold ? BOLD_STRETCH : 1),
  );
  return markup`<g transform="${transform}" text-anchor="${anchor}"${isBold && markup` font-weight="bold"`}>${
    lines.join(' ') !== text && markup`<title>${clipped(text)}</title>`
  }${texts}</g>`;
}
