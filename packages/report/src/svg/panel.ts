import type { Markish, ScaleOptions } from '@observablehq/plot';
import { markup, type Content } from '../text/markup.js';
import { frame, xOf, yOf, type Area, type Frame } from './frame.js';
import type { Part } from './layout.js';
import { drawPlot } from './plot.js';
import type { NumberScale } from './scales.js';

/** What a page says when the pointer or the keyboard comes to a point. */
export type Tip = [x: number, y: number, text: string];

interface Panel extends Frame {
  marks: Markish[];
  tips?: readonly Tip[];
}

const plotScale = ({ extent, kind }: NumberScale): ScaleOptions => ({
  type: kind === 'log' ? 'log' : 'linear',
  domain: extent,
  axis: null,
});

/** A line for each tip, with its place in pixels, for `script/tips.ts` to read. */
function tipList(tips: readonly Tip[], area: Area): Content {
  const lines = tips.flatMap(([x, y, text]) => {
    const place = [xOf(area, x), yOf(area, y)].map(Math.round);
    return place.every(Number.isFinite) ? [...place, text.replace(/\s+/g, ' ')].join(' ') : [];
  });
  return lines.length > 0 && markup`<metadata>${lines.join('\n')}</metadata>`;
}

/** Plot's marks in a frame. */
export function panel({ marks, tips = [], ...layout }: Panel): Part {
  return frame(layout, (area) => [
    drawPlot({
      width: area.left + area.width,
      height: area.top + area.height,
      margin: 0,
      marginTop: area.top,
      marginLeft: area.left,
      x: plotScale(area.across),
      y: plotScale(area.up),
      color: { type: 'identity' },
      opacity: { type: 'identity' },
      r: { type: 'identity' },
      marks,
    }),
    tipList(tips, area),
  ]);
}
