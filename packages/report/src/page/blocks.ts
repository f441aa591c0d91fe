import { listNames } from '@hm/core';
import { clipped, formatNumber } from '../text/format.js';
import { markup, type Content, type Markup } from '../text/markup.js';

export const paragraph = (text: Content): Markup => markup`<p>${text}</p>`;

export const note = (text: string): Markup => markup`<p class="note">${text}</p>`;

/** A heading, and a line on what follows it. */
export const topic = (title: string, text: string): Markup =>
  markup`<h3>${title}</h3>${note(text)}`;

/** Side by side, where there is room. */
export const pair = (...parts: Content[]): Markup => markup`<div class="pair">${parts}</div>\n`;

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
      markup`<div class="tile"><span>${tile.name}</span> <strong>${tile.value}</strong> <span>${tile.remark}</span></div>`,
  )}</div>\n`;

export type Tone = 'good' | 'doubtful' | 'bad' | 'plain';

/** A word or two on a colour. */
export const badge = (text: string, tone: Tone): Markup =>
  markup`<span class="badge ${tone}">${text}</span>`;

export const leftOut = (count: number): Content =>
  count > 0 && note(`${formatNumber(count)} more ${count === 1 ? 'is' : 'are'} not shown.`);

export const sentence = (text: string): string => clipped(text, 1000);

/** Those of some sentences that apply, as one text. */
export const prose = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');

/** Up to `limit` sentences. */
export const bullets = (sentences: readonly string[], limit = 20): Content =>
  sentences.length > 0 && [
    markup`<ul>${sentences.slice(0, limit).map((text) => markup`<li>${sentence(text)}</li>`)}</ul>\n`,
    leftOut(sentences.length - limit),
  ];

export type Term = readonly [term: string, meaning: string];

export const definitions = (terms: readonly Term[]): Content =>
  terms.length > 0 &&
  markup`<dl>${terms.map(([term, meaning]) => markup`<dt>${term}</dt><dd>${meaning}</dd>`)}</dl>\n`;

/** "a, b and 3 more" */
export const listed = (names: readonly string[], limit: number): string =>
  listNames(names, limit, clipped);
