import { check, HmError, readOptions, readVector } from '@hm/core';
import type { Column, Table } from '@hm/table';
import {
  clockOf,
  durationCheck,
  measureDuration,
  rowTimes,
  timesIn,
  type Clock,
  type Duration,
} from './clock.js';
import { cutoffsOf, isKnown, type CutoffRule, type Cutoffs } from './cutoff.js';
import { keyCheck, keyColumns, type Key } from './keys.js';
import { toTable, type TableLike } from './tables.js';

export interface EventOptions {
  /** The column of each event's time. Without one, row order is time, and durations count rows. */
  time?: string;
  /** What links an event to keyed sources, such as the cast number. */
  key?: Key;
  /** How long before its event a forecast is made. Default: 0. */
  horizon?: Duration;
  /** The column to forecast. Wherever it is linked, it comes from strictly earlier events only. */
  target?: string;
  /** How long after its event the target is known. Default: 0. */
  delay?: Duration;
  /** A column that says when each target came in. */
  availableAt?: string;
}

/** The rows of the target's source. */
export interface EventHistory {
  /** As they were given, and as a table. */
  readonly data: TableLike;
  readonly table: Table;
  readonly times: Float64Array;
  readonly keys: readonly Column[];
  readonly target?: Column;
  /** When each target came in, where a column says so. */
  readonly availableAt?: Column;
  /** The rule for the target, and for whatever arrives with it. */
  readonly rule: Required<CutoffRule>;
  readonly clock: Clock;
  readonly horizon: number;
}

/** The events to forecast, with their cut-offs, and the history that they belong to. */
export class Events implements Cutoffs {
  readonly cutoffs: Float64Array;

  constructor(
    readonly history: EventHistory,
    readonly times: Float64Array,
    readonly keys: readonly Column[],
  ) {
    this.cutoffs = cutoffsOf(times, history.horizon).cutoffs;
  }

  /**
   * Other events with the same history, such as the next cast. Linking gives them the values that
   * it would give rows of the history. Keyed events need their `keys`, a row each.
   */
  at(times: ArrayLike<number | Date>, keys?: TableLike): Events {
    const stamps = readVector(times, 'times');
    const names = this.history.keys.map(({ name }) => name);
    const table = keys && toTable(keys, 'keys');
    if (names.length > 0 && table?.rows !== stamps.length) {
      throw new HmError(
        'invalid-shape',
        `These events are keyed by ${names.join(' and ')}. Give one row of keys for each time.`,
      );
    }
    return new Events(this.history, stamps, table ? keyColumns(table, names) : []);
  }

  /** The rows of the history that a model for this event may learn from: those whose target is known. */
  knownRows(event: number): Int32Array {
    const { times, target, availableAt, rule } = this.history;
    const forecast = { time: this.times[event], cutoff: this.cutoffs[event] };
    return Int32Array.from(times.keys()).filter(
      (row) =>
        !Number.isNaN(target?.values[row]) &&
        isKnown(rule, { stamp: times[row], availableAt: availableAt?.values[row] }, forecast),
    );
  }
}

/**
 * Makes an event of each row of the target's source. Its cut-off is its time less the horizon.
 *
 * @example
 * const events = defineEvents(casts, { time: 'Tap start', key: 'Cast', target: 'Si', delay: '90m' });
 */
export function defineEvents(data: TableLike, options: EventOptions = {}): Events {
  const given = readOptions<EventOptions>('defineEvents', options, {
    time: check.string,
    key: keyCheck,
    horizon: durationCheck,
    target: check.string,
    delay: durationCheck,
    availableAt: check.string,
  });
  const table = toTable(data, 'The events');
  const named = (name?: string): Column | undefined =>
    name === undefined ? undefined : table.column(name);
  const time = named(given.time);
  const clock = time ? clockOf(time) : 'row';
  if (given.availableAt !== undefined) timesIn(table, given.availableAt, clock);
  const delay = measureDuration(given.delay ?? 0, clock, 'delay');
  const history: EventHistory = {
    data,
    table,
    times: time?.values ?? rowTimes(table.rows),
    keys: keyColumns(table, given.key),
    target: named(given.target),
    availableAt: named(given.availableAt),
    rule: { delay, stampToEnd: 0, earlierOnly: true },
    clock,
    horizon: measureDuration(given.horizon ?? 0, clock, 'horizon'),
  };
  return new Events(history, history.times, history.keys);
}
