import { HmError } from '@hm/core';
import { plot, type PlotOptions } from '@observablehq/plot';
import { DOMParser } from 'linkedom';
import { Markup } from '../text/markup.js';
import { textWidth } from './labels.js';

/** The little of a DOM element that is used here. */
interface Drawn {
  innerHTML: string;
  textContent: string;
  firstElementChild: { remove(): void } | null;
  querySelectorAll(selector: string): Iterable<Drawn>;
  setAttribute(name: string, value: string): void;
}

let document: unknown;

/** An XML document, so that what is serialised is valid both as a file and inside a page. */
function svgDocument(): unknown {
  if (typeof DOMParser !== 'function') {
    throw new HmError(
      'unsupported',
      'There is no DOM here. Draw in a page, or have the bundler alias "linkedom" to "linkedom/worker".',
    );
  }
  const empty = '<svg xmlns="http://www.w3.org/2000/svg"></svg>';
  return (document ??= new DOMParser().parseFromString(empty, 'image/svg+xml'));
}

/** Tenths of a pixel are plenty, and halve the size. Only tags are touched, never text. */
const rounded = (source: string): string =>
  source.replace(/<[^>]+>/g, (tag) =>
    tag
      .replace(/ (?:aria-label|xmlns)="[^"]*"/g, '')
      .replace(/(?<![\d.]|opacity=")\d+\.\d{2,}(?:e-\d+)?/g, (number) =>
        String(Math.round(10 * Number(number)) / 10),
      ),
  );

/** Plot's marks, without its root element and style sheet. No user's text goes to Plot. */
export function drawPlot(options: PlotOptions): Markup {
  const svg = plot({ ...options, document: svgDocument() as never }) as unknown as Drawn;
  svg.firstElementChild?.remove();
  for (const line of svg.querySelectorAll('text, tspan')) {
    if (line.firstElementChild) continue;
    line.setAttribute('textLength', String(Math.round(textWidth(line.textContent))));
    line.setAttribute('lengthAdjust', 'spacingAndGlyphs');
  }
  return new Markup(rounded(svg.innerHTML));
}
