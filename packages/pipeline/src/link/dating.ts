import type { Column, Table } from '@hm/table';
import type { Groups } from '@hm/table/internal';
import { timesIn, type Clock } from './clock.js';
import type { Events } from './events.js';
import { keyColumns, shareKeys, type Key } from './keys.js';
import { holdsEvents, type ColumnPlan } from './plan.js';
import type { Samples } from './window/series.js';

/** The keys of a source's rows, of the history's and of the events, as shared numbers. */
export interface LinkKeys {
  readonly source: Groups;
  readonly history: Groups;
  readonly events: Int32Array;
}

/** For each row of a source: when its key's first and last events are, and the last target came in. */
type KeySpans = Record<'first' | 'last' | 'arrived', Float64Array>;

function keySpans(events: Events, keys: LinkKeys): KeySpans {
  const { history } = events;
  const fold = (times: Float64Array, ids: Int32Array, sign: 1 | -1, into: Float64Array) => {
    ids.forEach((id, row) => {
      if (id >= 0 && sign * times[row] > sign * into[id]) into[id] = times[row];
    });
    return into;
  };
  // The events being forecast count too: a heat that is still going on has not ended.
  const extreme = (sign: 1 | -1): Float64Array => {
    const start = new Float64Array(keys.source.count).fill(-sign * Infinity);
    return fold(
      events.times,
      keys.events,
      sign,
      fold(history.times, keys.history.ids, sign, start),
    );
  };
  const arrived = new Float64Array(keys.source.count).fill(-Infinity);
  if (history.availableAt) fold(history.availableAt.values, keys.history.ids, 1, arrived);
  const byRow = (times: Float64Array): Float64Array =>
    Float64Array.from(keys.source.ids, (id) => (Number.isFinite(times[id]) ? times[id] : NaN));
  return { first: byRow(extreme(-1)), last: byRow(extreme(1)), arrived: byRow(arrived) };
}

/** The later of two times, a row each. A blank in either gives a blank. */
export const later = (a: Float64Array | undefined, b: Float64Array, delay = 0): Float64Array =>
  b.map((time, row) => Math.max(time + delay, a ? a[row] : -Infinity));

/** When each cell of a column came in, as far as its own row says. */
export function arrivalsIn(
  table: Table,
  { timing, rule }: ColumnPlan,
  column: Column,
  clock: Clock,
): Float64Array | undefined {
  let at = timing.availableAt === undefined ? undefined : timesIn(table, timing.availableAt, clock);
  // A time, or the duration up to one, is not known before that time has come.
  for (const end of timing.between ?? []) at = later(at, timesIn(table, end, clock), rule.delay);
  return column.type === 'time' ? later(at, column.values, rule.delay) : at;
}

/** Stamps, each moved on to its floor if it is earlier. A blank stamp stays blank. */
export const noEarlierThan = (stamps: Float64Array, floor: Float64Array): Float64Array =>
  stamps.map((stamp, row) => (floor[row] > stamp ? floor[row] : stamp));

/** Says when each value of a table was true and when it came in, as its column's plan directs. */
export class Dating {
  readonly keys?: LinkKeys;
  readonly #own: boolean;
  #spans?: KeySpans;

  constructor(
    readonly events: Events,
    readonly table: Table,
    key: Key | undefined,
  ) {
    const { history } = events;
    this.#own = holdsEvents(table, history);
    if (key === undefined) return;
    const { ids, count } = shareKeys([history.keys, keyColumns(table, key), events.keys]);
    this.keys = { history: { ids: ids[0], count }, source: { ids: ids[1], count }, events: ids[2] };
  }

  samples(plan: ColumnPlan, column: Column): Samples {
    return {
      times: this.#times(plan),
      values: column.values,
      // A lab result that failed does not void the one before it.
      reasons: plan.rule.earlierOnly ? undefined : column.reasons?.codes,
      availableAt: this.#availableAt(plan, column),
    };
  }

  #column(name: string): Float64Array {
    return timesIn(this.table, name, this.events.history.clock);
  }

  #keySpans(): KeySpans | undefined {
    return this.keys && (this.#spans ??= keySpans(this.events, this.keys));
  }

  /** What arrives with the target is dated no earlier than the event that it belongs to. */
  #times({ timing, datedBy, rule }: ColumnPlan): Float64Array {
    const eventTimes = this.events.history.times;
    const name = datedBy === 'time' ? (timing.time ?? timing.availableAt) : undefined;
    if (name === undefined) {
      const spans = datedBy === 'key' ? this.#keySpans() : undefined;
      return spans?.[rule.earlierOnly ? 'last' : 'first'] ?? eventTimes;
    }
    const stamps = this.#column(name);
    if (!rule.earlierOnly || stamps === eventTimes) return stamps;
    const floor = this.#own ? eventTimes : this.#keySpans()?.last;
    return floor ? noEarlierThan(stamps, floor) : stamps;
  }

  #availableAt(plan: ColumnPlan, column: Column): Float64Array | undefined {
    const { clock, availableAt } = this.events.history;
    const at = arrivalsIn(this.table, plan, column, clock);
    if (!availableAt || !plan.rule.earlierOnly) return at;
    const arrived = this.#own
      ? availableAt.values
      : (this.#keySpans()?.arrived ?? this.#column(availableAt.name));
    return later(at, arrived);
  }
}
