import { check, describeValue, HmError, type Check } from '@hm/core';
import type { Table } from '@hm/table';
import { hasValues, type Column, type ColumnInfo } from '@hm/table/internal';

/**
 * A length of time, such as `"90m"`, `"1h 30m"` or `"2 hours"` (units: ms, s, m or min, h, d, w, or
 * their words). Where row order or a column of numbers is the time, it is a plain number.
 */
export type Duration = string | number;

/** What time is measured by: dates and times, a column of numbers, or row order. */
export type Clock = 'time' | 'number' | 'row';

export const DAY = 864e5;

const UNITS = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: DAY, w: 7 * DAY };
const PART = /(\d+(?:\.\d+)?) ?(ms|seconds?|s|minutes?|mins?|m|hours?|h|days?|d|weeks?|w) ?/gy;
const PLAIN = /^\d+(\.\d+)?$/;

/** The milliseconds of a duration with units, or NaN. */
function millisecondsOf(text: string): number {
  let total = 0;
  let read = 0;
  for (const [part, amount, unit] of text.matchAll(PART)) {
    total += Number(amount) * UNITS[(unit === 'ms' ? unit : unit[0]) as keyof typeof UNITS];
    read += part.length;
  }
  return read > 0 && read === text.length ? Math.round(total) : NaN;
}

export const isDuration = (value: unknown): value is Duration =>
  typeof value === 'string'
    ? PLAIN.test(value) || millisecondsOf(value) < Infinity
    : typeof value === 'number' && value >= 0 && value < Infinity;

export const durationCheck: Check<Duration> = /* @__PURE__ */ check.matching(
  'a duration such as "90m", "1.5h" or "2d", or a count of rows',
  isDuration,
);

/**
 * A duration in a clock's units. A bare number beside dates and times is refused: `delay: 8`, read
 * as 8 ms, would look into the future. `option` names the duration in an error.
 *
 * @example
 * measureDuration('90m', 'time'); // 5400000
 */
export function measureDuration(duration: Duration, clock: Clock, option = 'duration'): number {
  check.validate('invalid-option', 'Duration', () => durationCheck(duration, option));
  const isPlain = typeof duration === 'number' || PLAIN.test(duration);
  const length = isPlain ? Number(duration) : millisecondsOf(duration);
  if (length === 0 || isPlain === (clock !== 'time')) return length;
  const advice = {
    time: `the times are dates and times. Give it a unit, such as "${duration}m" or "${duration}h"`,
    number: 'the time column holds plain numbers. Give a number in its units',
    row: 'there is no time column. Give a count of rows, or name the time column',
  };
  throw new HmError(
    'invalid-option',
    `${option} is ${describeValue(duration)}, but ${advice[clock]}.`,
  );
}

/** A length as the options take it, in the largest unit that holds it exactly. */
export function asDuration(length: number, clock: Clock): Duration {
  if (clock !== 'time') return length;
  const unit = (['d', 'h', 'm', 's'] as const).find((each) => length % UNITS[each] === 0) ?? 'ms';
  return `${Math.ceil(length / UNITS[unit])}${unit}`;
}

/** Checks a `Date` or a number, and gives it as a time on a clock. */
export function timeCheck(clock: Clock): Check<number> {
  const number = clock === 'row' ? check.integer({ min: 0 }) : check.number();
  return (value, path) => number(value instanceof Date ? value.getTime() : value, path);
}

/** {@link measureDuration}, for a length that cannot be zero. */
export function measureLength(duration: Duration, clock: Clock, option: string): number {
  const length = measureDuration(duration, clock, option);
  if (length > 0) return length;
  throw new HmError('invalid-option', `${option} must be longer than zero.`);
}

/** The clock that a time column keeps. */
export function clockOf({ name, type, levels }: ColumnInfo & Pick<Column, 'levels'>): Clock {
  if (type !== 'text' && !levels) return type === 'time' ? 'time' : 'number';
  throw new HmError(
    'invalid-value',
    `Column ${describeValue(name)} holds text, but must hold times or numbers. Read it with the type "time".`,
  );
}

/** Refuses a time column that does not keep `clock`. */
export function requireClock(column: ColumnInfo, clock: Clock): void {
  const own = clockOf(column);
  if (own === clock) return;
  const words = { time: 'dates and times', number: 'plain numbers', row: 'row order' };
  throw new HmError(
    'invalid-value',
    `Column ${describeValue(column.name)} holds ${words[own]}, but is linked to ${words[clock]}. Give both sides the same kind of time column.`,
  );
}

/** The values of a time column that keeps `clock`. One without values keeps any. */
export function timesIn(table: Table, name: string, clock: Clock): Float64Array {
  const column = table.column(name);
  if (hasValues(column)) requireClock(column, clock);
  return column.values;
}

/** Row order as time: 0, 1, 2, … */
export function rowTimes(rows: number): Float64Array {
  const times = new Float64Array(rows);
  for (let row = 0; row < rows; row++) times[row] = row;
  return times;
}
