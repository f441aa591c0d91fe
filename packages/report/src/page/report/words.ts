import type { ChartOptions } from '../../charts/chart.js';
import { clipped, formatNumber } from '../../text/format.js';
import type { Results } from './results.js';

/** A difference in the target: "4.2 °C". One of percentages must not read as a relative error. */
export function inUnits(value: number, { unit }: Results['target']): string {
  const name = unit === '%' ? '%\u00a0points' : unit;
  return name ? `${formatNumber(value)}\u00a0${clipped(name, 20)}` : formatNumber(value);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The options of a chart about the target. */
export const about = (
  { name, unit, clock, timeZone }: Results['target'],
  width: number,
): ChartOptions => ({
  name,
  unit,
  clock,
  timeZone,
  width,
});

const SPELLINGS: Record<string, string> = {
  'last-value': 'last value',
  'moving-average': 'moving average',
  huber: 'Huber',
  pls: 'PLS',
  arimax: 'ARIMAX',
  mars: 'MARS',
};

/** A learner's label as prose spells it: "recent huber" is "Recent Huber". */
export const methodName = (label: string): string =>
  capitalised(
    clipped(label).replace(/[\w-]+/g, (word) =>
      Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word,
    ),
  );

export const unitsOf = ({ columns }: Results['data']): Map<string, string | undefined> =>
  new Map(columns.map(({ name, unit }) => [name, unit]));
