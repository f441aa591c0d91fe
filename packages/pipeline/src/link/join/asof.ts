import { check, HmError, readOptions } from '@hm/core';
import { hasValues } from '@hm/table/internal';
import { clockOf, durationCheck, measureDuration, timesIn, type Duration } from '../clock.js';
import { keyCheck, keyColumns, shareKeys, type Key } from '../keys.js';
import { LinkedTable, matchReport, type MatchReport } from '../report.js';
import { toTable, type TableLike } from '../tables.js';
import { arrivalChecks, ruleOf, type Arrival } from '../timing.js';
import { rightColumns } from './columns.js';
import { matchArrived, matchBackward, matchForward, matchNearest } from './sweep.js';

/** The options of {@link Arrival} describe the right table, and need the direction `backward`. */
export interface AsofJoinOptions extends Arrival {
  /** The time column. It may also hold plain numbers. */
  on: string;
  /** The right table's name for it. Default: the same. */
  rightOn?: string;
  /** Columns that must be equal too, such as the furnace. */
  by?: Key;
  /** The right table's names for them. Default: the same. */
  rightBy?: Key;
  /** The most that the two times may differ, inclusive. Beside dates, a number is milliseconds. Default: no limit. */
  tolerance?: Duration;
  /** Default: `backward`. The others look into the future, so they are for offline use only. */
  direction?: 'backward' | 'forward' | 'nearest';
  /** Whether a right row at the very same time matches. Default: true. */
  allowExactMatches?: boolean;
  /** Added to a right column's name that the left table has too. Default: `_right`. */
  suffix?: string;
}

const MATCHERS = { backward: matchBackward, forward: matchForward, nearest: matchNearest };

function readAsofOptions(options: AsofJoinOptions): AsofJoinOptions {
  const { on, ...given } = readOptions<AsofJoinOptions>('asofJoin', options, {
    ...arrivalChecks,
    on: check.string,
    rightOn: check.string,
    by: keyCheck,
    rightBy: keyCheck,
    tolerance: durationCheck,
    direction: check.oneOf('backward', 'forward', 'nearest'),
    allowExactMatches: check.boolean,
    suffix: check.string,
  });
  if (on === undefined) throw new HmError('invalid-option', 'asofJoin needs the option "on".');
  const timing = Object.keys(arrivalChecks).find((name) => name in given);
  if (timing && given.direction && given.direction !== 'backward') {
    throw new HmError(
      'invalid-option',
      `${timing} keeps a join from looking ahead, which the direction "${given.direction}" does. Leave one of them out.`,
    );
  }
  return { on, ...given };
}

function dropDistant(rows: Int32Array, left: Float64Array, right: Float64Array, most: number) {
  for (let row = 0; row < rows.length; row++) {
    if (rows[row] >= 0 && Math.abs(left[row] - right[rows[row]]) > most) rows[row] = -1;
  }
}

/**
 * Adds to each left row the latest right row at or before its time: the silicon paper's closest
 * backward proximity, with the conventions of `pandas.merge_asof`. Neither table need be sorted, and
 * the left rows keep their order. A row with a missing time or group never matches.
 *
 * @example
 * const joined = asofJoin(minutes, hourly, { on: 'Time', by: 'Furnace', tolerance: '2h' });
 * joined.report.ages.median;
 */
export function asofJoin(
  leftData: TableLike,
  rightData: TableLike,
  options: AsofJoinOptions,
): LinkedTable<MatchReport> {
  const given = readAsofOptions(options);
  const { on, rightOn = on, by, rightBy = by, tolerance, direction = 'backward' } = given;
  const [left, right] = [toTable(leftData, 'left'), toTable(rightData, 'right')];
  const clock = clockOf(hasValues(left.column(on)) ? left.column(on) : right.column(rightOn));
  const [leftTimes, rightTimes] = [timesIn(left, on, clock), timesIn(right, rightOn, clock)];
  const rightKeys = keyColumns(right, rightBy);
  const keys = rightBy === undefined ? undefined : shareKeys([keyColumns(left, by), rightKeys]);
  const sides = [
    { times: leftTimes, ids: keys?.ids[0] },
    { times: rightTimes, ids: keys?.ids[1] },
    keys?.count ?? 1,
    { ...ruleOf(given, clock), earlierOnly: given.allowExactMatches === false },
  ] as const;
  const rows =
    given.availableAt === undefined
      ? MATCHERS[direction](...sides)
      : matchArrived(...sides, timesIn(right, given.availableAt, clock));
  if (tolerance !== undefined) {
    const most =
      typeof tolerance === 'number' ? tolerance : measureDuration(tolerance, clock, 'tolerance');
    dropDistant(rows, leftTimes, rightTimes, most);
  }
  // As in pandas, the right time is kept only under a name of its own.
  const shared = left.find(rightOn) === left.column(on) ? [right.column(rightOn)] : [];
  const added = rightColumns(left, right, [...rightKeys, ...shared], rows, given.suffix);
  return new LinkedTable([...left.columns, ...added], () =>
    matchReport(leftTimes.map((time, row) => (rows[row] < 0 ? NaN : time - rightTimes[rows[row]]))),
  );
}
