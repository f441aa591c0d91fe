import { countChart, type Bar } from '../charts/bars.js';
import { histogramChart, type Bins } from '../charts/histogram.js';
import { TREND, type TrendData } from '../charts/trend.js';
import type { Timing } from '../svg/scales.js';
import { clipped, counted, withUnit } from '../text/format.js';
import { markup, type Content, type Markup } from '../text/markup.js';
import { folded, note, pair } from './blocks.js';
import { narrow, zoomable } from './figures.js';

/** One column's charts. */
export interface Card {
  name: string;
  unit?: string;
  description?: string;
  remark: string;
  trend?: TrendData;
  histogram?: Bins;
  levels?: Bar[];
}

export const MAX_CARDS = 61;
const OPEN_CARDS = 6;
const HEIGHT = 200;

function drawCard(
  { name, unit, description, remark, trend, histogram, levels }: Card,
  { clock, timeZone }: Timing,
): Markup {
  const options = { name, unit, clock, timeZone, height: HEIGHT };
  const charts = pair(
    trend && zoomable(TREND, trend, { ...options, isWide: false }),
    histogram && narrow((width) => histogramChart(histogram, { ...options, width })),
    levels && narrow((width) => countChart(levels, { name: 'Rows', width })),
  );
  return markup`<div class="column"><h4>${clipped(withUnit(name, unit))}</h4>${description && note(clipped(description, 200))}${note(clipped(remark, 400))}${charts}</div>\n`;
}

/** The first few columns' charts, and the others' behind a click. */
export function columnCards(cards: readonly Card[], timing: Timing): Content {
  const drawn = cards.slice(0, MAX_CARDS).map((card) => drawCard(card, timing));
  const rest = drawn.splice(OPEN_CARDS);
  return [
    drawn,
    rest.length > 0 && folded(`Charts of ${counted(rest.length, 'more column')}`, rest),
  ];
}
