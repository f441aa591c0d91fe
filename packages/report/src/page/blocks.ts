import { listNames } from '@hm/core';
import { clipped, formatNumber } from '../text/format.js';
import { Markup, markup, type Content } from '../text/markup.js';
import { STYLE } from './style.js';

export interface Section {
  id: string;
  title: string;
  body: Content;
}

/** A whole page. Its policy lets it run no script and load nothing. */
export function page(title: string, subtitle: string, sections: Section[]): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<h1>${title}</h1>
${note(subtitle)}
<nav>${sections.map(({ id, title }) => markup`<a href="#${id}">${title}</a>`)}</nav>
</header>
<main>
${sections.map(({ id, title, body }) => markup`<section id="${id}"><h2>${title}</h2>\n${body}</section>\n`)}
</main>
</body>
</html>
`.source;
}

export const note = (text: string): Markup => markup`<p class="note">${text}</p>`;

/** A heading, and a line on what follows it. */
export const topic = (title: string, text: string): Markup =>
  markup`<h3>${title}</h3>${note(text)}`;

/** What a chart function gave, in which all text is escaped already. */
export const drawing = (svg: string): Markup => new Markup(svg);

/** A chart under its title and a line on how to read it. */
export const figure = (title: string, text: string, svg: string): Markup =>
  markup`<figure><figcaption>${topic(title, text)}</figcaption>${drawing(svg)}</figure>\n`;

export const pair = (...figures: Content[]): Markup => markup`<div class="pair">${figures}</div>\n`;

/** Detail that opens on a click, and is printed only when open. */
export const folded = (summary: string, body: Content): Markup =>
  markup`<details><summary>${summary}</summary>${body}</details>\n`;

export interface Tile {
  name: string;
  value: string;
  remark?: string;
}

export const tiles = (all: (Tile | false)[]): Markup =>
  markup`<div class="tiles">${all.map(
    (tile) =>
      tile &&
      markup`<div class="tile"><span>${tile.name}</span><strong>${tile.value}</strong><span>${tile.remark}</span></div>`,
  )}</div>\n`;

const leftOut = (count: number): Content =>
  count > 0 && note(`${formatNumber(count)} more ${count === 1 ? 'is' : 'are'} not shown.`);

export const sentence = (text: string): string => clipped(text, 1000);

/** Up to `limit` sentences. */
export const bullets = (sentences: readonly string[], limit = 20): Content =>
  sentences.length > 0 && [
    markup`<ul>${sentences.slice(0, limit).map((text) => markup`<li>${sentence(text)}</li>`)}</ul>\n`,
    leftOut(sentences.length - limit),
  ];

/** "a, b and 3 more" */
export const listed = (names: readonly string[], limit: number): string =>
  listNames(names, limit, clipped);

/** A column of a table. Figures are set flush right. */
type TableColumn<Row> = [heading: string, cell: (row: Row) => string, kind?: 'figure'];

/** A table's cells hold at most this many characters in all, so that a page stays small. */
const TABLE_CHARACTERS = 100_000;

/** A table of up to 1,000 rows. A column with nothing in it is left out. */
export function table<Row>(rows: readonly Row[], columns: TableColumn<Row>[]): Content {
  let characters = 0;
  const cells = rows
    .slice(0, 1000)
    .map((row) => columns.map(([, cell]) => clipped(cell(row), 240)))
    .filter((row) => (characters += row.join('').length) <= TABLE_CHARACTERS);
  const filled = columns.map((_, j) => cells.some((row) => !['', '–'].includes(row[j])));
  const line = (tag: string, texts: string[]): Markup =>
    markup`<tr>${texts.map(
      (text, j) =>
        filled[j] && markup`<${tag}${columns[j][2] && markup` class="figure"`}>${text}</${tag}>`,
    )}</tr>\n`;
  const head = line(
    'th',
    columns.map(([heading]) => heading),
  );
  return (
    rows.length > 0 && [
      markup`<div class="scroll"><table><thead>${head}</thead><tbody>${cells.map((row) => line('td', row))}</tbody></table></div>\n`,
      leftOut(rows.length - cells.length),
    ]
  );
}
