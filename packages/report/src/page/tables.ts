import { extentOf } from '../svg/scales.js';
import { clipped, counted } from '../text/format.js';
import { Markup, markup, type Content } from '../text/markup.js';
import { folded, leftOut } from './blocks.js';

type Cell = string | Markup;

/** A column of a table. Figures are set flush right. */
export type TableColumn<Row> = [heading: string, cell: (row: Row) => Cell, kind?: 'figure'];

/** A table is cut at this many characters of HTML, so that a page stays small. */
const MAX_LENGTH = 600_000;
const OPEN_ROWS = 15;
/** A longer text has a line of its own in a card. */
const LONG = 20;

const isEmpty = (cell: Cell): boolean => cell === '' || cell === '–';

/** A table. A column with nothing in it is left out. On a narrow screen, each row of a wide table becomes a card. */
export function table<Row>(rows: readonly Row[], all: TableColumn<Row>[]): Content {
  if (rows.length === 0) return false;
  const columns = all.filter(([, cell]) => rows.some((row) => !isEmpty(cell(row))));
  const texts = columns.filter(([, , kind]) => !kind).length;
  const size = columns.length > 6 ? 'large' : columns.length > 4 || texts > 2 ? 'medium' : 'small';
  const figure = new Markup(' class="figure"');
  const lines: Markup[] = [];
  for (let length = 0; lines.length < rows.length && length < MAX_LENGTH;) {
    const cells = columns.map(([heading, cell, kind], j) => {
      const value = cell(rows[lines.length]);
      const label = j > 0 && size !== 'small' && markup` data-heading="${heading}"`;
      const isLong = !kind && typeof value === 'string' && value.length > LONG;
      return markup`<td${kind && figure}${isLong && markup` class="long"`}${label}>${typeof value === 'string' ? clipped(value, 300) : value}</td>`;
    });
    const line = markup`<tr>${cells}</tr>\n`;
    lines.push(line);
    length += line.source.length;
  }
  const head = columns.map(([heading, , kind]) => markup`<th${kind && figure}>${heading}</th>`);
  return [
    markup`<div class="table ${size}"><table><thead><tr>${head}</tr></thead><tbody>${lines}</tbody></table></div>\n`,
    leftOut(rows.length - lines.length),
  ];
}

/** A row for each of a plant's columns: the first few, and the others behind a click. The script adds a search box. */
export function columnTable<Row>(rows: readonly Row[], columns: TableColumn<Row>[]): Markup {
  const rest = rows.slice(OPEN_ROWS);
  return markup`<div class="searchable">${table(rows.slice(0, OPEN_ROWS), columns)}${
    rest.length > 0 && folded(counted(rest.length, 'more column'), table(rest, columns))
  }</div>\n`;
}

/** A name over a smaller line. */
export const named = (name: string, remark?: string): Markup =>
  markup`${clipped(name)}${remark && markup` <small>${clipped(remark, 200)}</small>`}`;

/** Makes cells that show a figure beside its bar, on the scale of `values`. */
export function barsFor(
  values: number[],
  format: (value: number) => string,
): (value: number) => Markup {
  const [min, max] = extentOf([0], values);
  const percent = (length: number): number => Math.round((100 * length) / (max - min)) || 0;
  return (value) =>
    markup`<span class="bar"><span>${format(value)}</span><span><i class="${min < 0 && (value < 0 ? 'down' : 'up')}" style="margin-left:${percent(Math.min(0, value) - min)}%;width:${percent(Math.abs(value))}%"></i></span></span>`;
}
