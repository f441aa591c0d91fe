import { rect, ruleX } from '@observablehq/plot';
import { fields, requireLength, series, verified, type Series } from '../checks.js';
import { BLUE, INK } from '../svg/colours.js';
import { stack, type Part } from '../svg/layout.js';
import { DASH, legend } from '../svg/legend.js';
import { panel } from '../svg/panel.js';
import { extentOf, fromZero, padded } from '../svg/scales.js';
import { formatNumber, withUnit } from '../text/format.js';
import { chart, type ChartOptions, type Settings } from './chart.js';

/** Bin `i` runs from `edges[i]` to `edges[i + 1]`. What `histogram` of `@hm/pipeline` gives fits. */
export interface Bins {
  edges: Series;
  counts: Series;
}

export const binsCheck = verified(fields({ edges: series, counts: series }), (bins, path) => {
  requireLength(bins.edges, bins.counts.length + 1, `${path}.edges`);
});

type Checked = ReturnType<typeof binsCheck>;

/** A bin is never drawn lower than this share of the axis, so that a lone outlier shows. */
const LEAST = 0.008;

function binPanel({ edges, counts }: Checked, settings: Settings, zero?: 0): Part | undefined {
  const { width, height = 240, title } = settings;
  const merged = Math.ceil(counts.length / (width / 5));
  const bins = Array.from({ length: Math.ceil(counts.length / merged) }, (_, k) => ({
    x1: edges[k * merged],
    x2: edges[Math.min(counts.length, (k + 1) * merged)],
    count: counts.slice(k * merged, (k + 1) * merged).reduce((sum, count) => sum + count),
  })).filter(({ count }) => count > 0);
  if (bins.length === 0) return undefined;
  const extent = fromZero(bins.map(({ count }) => count));
  const y2 = bins.map(({ count }) => Math.max(count, LEAST * extent[1]));
  return panel({
    width,
    height,
    x: { title, extent: padded(extentOf(edges, [zero ?? NaN]), 0.02) },
    y: { title: 'Count', extent, kind: 'whole' },
    marks: [
      rect(bins, { x1: 'x1', x2: 'x2', y1: 0, y2, fill: BLUE, insetRight: 0.6 }),
      ruleX([zero ?? NaN], { stroke: INK, strokeDasharray: DASH }),
    ],
    tips: bins.map(({ x1, x2, count }) => [
      (x1 + x2) / 2,
      count,
      `${formatNumber(count)} from ${formatNumber(x1, 4)} to ${formatNumber(x2, 4)}`,
    ]),
  });
}

/** How often a column takes each value. */
export function histogramChart(bins: Bins, options: ChartOptions = {}): string {
  return chart(bins, options, {
    owner: 'histogramChart',
    shows: 'Histogram',
    check: binsCheck,
    draw: binPanel,
  });
}

/** The histogram of forecast minus actual, with zero marked. */
export function residualChart(bins: Bins, options: ChartOptions = {}): string {
  return chart(bins, options, {
    owner: 'residualChart',
    shows: 'Histogram of errors',
    check: binsCheck,
    draw(data, settings) {
      const title = withUnit('Forecast minus actual', settings.unit);
      const drawn = binPanel(data, { ...settings, title }, 0);
      return (
        drawn &&
        stack(legend([{ text: 'No error', colour: INK, shape: 'dash' }], settings.width), drawn)
      );
    },
  });
}
