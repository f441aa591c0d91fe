import type { ChartOptions } from '../../charts/chart.js';
import { clipped, counted, DAY, formatNumber, formatPeriod } from '../../text/format.js';
import type { Results } from './results.js';

type Target = Results['target'];

const followedBy = (figure: string, unit?: string): string =>
  unit ? `${figure}\u00a0${clipped(unit, 20)}` : figure;

/** A value of the target: "1,482 °C". */
export const asLevel = (value: number, { unit }: Target): string =>
  followedBy(formatNumber(value, Math.abs(value) < 100 ? 3 : 4), unit);

/** A difference in the target: "4.2 °C". One of percentages must not read as a relative error. */
export const inUnits = (value: number, { unit }: Target): string =>
  followedBy(formatNumber(value), unit === '%' ? '%\u00a0points' : unit);

/** A length on the target's clock: "1.5 hours", "8 rows". */
export function asLength(length: number, { clock }: Target): string {
  if (clock === 'time') return formatPeriod(length);
  return clock === 'row' ? counted(length, 'row') : formatNumber(length);
}

/** The unit in which lags are told, and its length on the target's clock. It is the hour unless events are far closer or further apart. */
export function lagUnitOf({ clock, step }: Target): { noun: string; length: number } {
  if (clock !== 'time') return { noun: clock === 'row' ? 'row' : 'time unit', length: 1 };
  if (step < 6e5) return { noun: 'minute', length: 6e4 };
  return step < DAY ? { noun: 'hour', length: 36e5 } : { noun: 'day', length: DAY };
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The options of a chart about the target. */
export const about = ({ name, unit, clock, timeZone }: Target, width?: number): ChartOptions => ({
  name,
  unit,
  clock,
  timeZone,
  width,
});

const SPELLINGS: Record<string, string> = {
  'last-value': 'last value',
  'moving-average': 'moving average',
  'online-ridge': 'online ridge',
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
