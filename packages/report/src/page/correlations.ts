import {
  correlationChart,
  MAX_CORRELATED,
  twoDecimals,
  type Correlations,
} from '../charts/correlation.js';
import type { Content } from '../text/markup.js';
import { prose, topic } from './blocks.js';
import { figure, wide } from './figures.js';
import { NARROW } from './style.js';
import { barsFor, table } from './tables.js';

const PAIRS = 10;
/** A narrow map has room for this many names. */
const NARROW_NAMES = 16;

/** The most correlated pairs of columns, and the map of them all. */
export function correlationBlocks(correlations: Correlations, remark?: string): Content {
  const { names, values } = correlations;
  if (names.length < 2) return false;
  const pairs = names
    .flatMap((second, j) =>
      names.slice(0, j).map((first, i) => ({ first, second, value: values[i][j] ?? NaN })),
    )
    .filter(({ value }) => !Number.isNaN(value))
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
    .slice(0, PAIRS);
  const bar = barsFor([-1, 1], twoDecimals);
  const map = (width: number): string => {
    const count = width > NARROW ? MAX_CORRELATED : NARROW_NAMES;
    const rows = values.slice(0, count).map((row) => Array.from(row).slice(0, count));
    return correlationChart({ names: names.slice(0, count), values: rows }, { width });
  };
  return [
    topic(
      'The most correlated pairs',
      prose('Near 1 or −1, one column says little that the other does not.', remark),
    ),
    table(pairs, [
      ['Column', ({ first }) => first],
      ['Moves with', ({ second }) => second],
      ['Correlation', ({ value }) => bar(value), 'figure'],
    ]),
    figure(
      names.length > MAX_CORRELATED ? `Every pair of the first ${MAX_CORRELATED}` : 'Every pair',
      prose(
        'Orange pairs rise and fall together; blue pairs move opposite ways.',
        names.length > NARROW_NAMES && `A narrow screen shows the first ${NARROW_NAMES} columns.`,
      ),
      wide(map),
    ),
  ];
}
