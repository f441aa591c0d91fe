import { clipped } from '../text/format.js';
import { markup, type Content } from '../text/markup.js';
import { BOLD_STRETCH, FONT, FONT_SIZE, label, shorten } from './labels.js';

/** A rectangle of a chart: a panel, a legend, or several of these. */
export interface Part {
  width: number;
  height: number;
  body: Content;
}

export const placed = ({ body }: Part, x: number, y: number): Content =>
  markup`<g transform="translate(${Math.round(x)},${Math.round(y)})">${body}</g>`;

/** Parts one below another. */
export function stack(...parts: Part[]): Part {
  let height = 0;
  const body = parts.map((part) => placed(part, 0, (height += part.height) - part.height));
  return { width: Math.max(...parts.map(({ width }) => width)), height, body };
}

/** Parts of one width, in rows of `columns`. */
export function grid(parts: Part[], columns: number): Part {
  const rows = Array.from({ length: Math.ceil(parts.length / columns) }, (_, k): Part => {
    const row = parts.slice(k * columns, (k + 1) * columns);
    return {
      width: columns * row[0].width,
      height: Math.max(...row.map(({ height }) => height)) + 6,
      body: row.map((part, j) => placed(part, j * part.width, 0)),
    };
  });
  return stack(...rows);
}

/** What stands in for a chart without data. */
export function nothing(width: number): Part {
  const text = 'There is nothing to draw.';
  return { width, height: 40, body: label(text, [text], { x: width / 2, y: 20 }) };
}

/** A whole SVG document. `description` is what a screen reader says of it. */
export function toSvg(part: Part, description: string, background?: string): string {
  const [width, height] = [part.width, part.height].map(Math.ceil);
  return markup`<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="${clipped(description, 300)}" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" style="max-width:100%;height:auto" fill="currentColor" font-family="${FONT}" font-size="${FONT_SIZE}" text-anchor="middle">${
    background !== undefined && markup`<rect width="100%" height="100%" fill="${background}"/>`
  }${part.body}</svg>`.source;
}

/** A name over a panel. */
export function heading(text: string, width: number): Part {
  const line = shorten(text, (width - 16) / BOLD_STRETCH);
  const body = label(text, [line], { x: 4, y: 14, anchor: 'start', isBold: true });
  return { width, height: 20, body };
}
