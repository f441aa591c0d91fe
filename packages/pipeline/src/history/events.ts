import { createSensorFilter, type SensorFilter } from '@hm/anomaly';
import { timesIn } from '../link/clock.js';
import { hasArrived, isKnown, latestStamp, type CutoffRule, type Moment } from '../link/cutoff.js';
import { sideOf, usualWidthOf } from '../plan/outliers.js';
import { delayOf, horizonOf, type EventPlan } from '../plan/plan.js';
import type { KeyText, Rows } from './rows.js';
import { CELLS_BEFORE, isSample, waitOf, type Point } from './sampling.js';
import { countLeading } from './search.js';

/** A row of the target's source, or a moment to forecast that has no row yet. */
export interface Event extends Moment {
  readonly key: KeyText;
  /** Its index among the rows as they were given, or −1. */
  readonly row: number;
  /** Its place among the rows of its time, or −1 for the last of them. */
  readonly tie: number;
  /** The target's cell; and its result, or NaN if the cell is blank, impossible or no sample of its own. */
  readonly cell: number;
  readonly result: number;
  readonly isImpossible: boolean;
  /** When the result came in, if a column says so, or else the event's time. NaN for never. */
  readonly availableAt: number;
  readonly weight: number;
  /** The plan's signals at its cut-off, once they have been worked out. */
  signals?: Float64Array;
}

/** The latest cells are remembered for this many keys, which bounds a live sensor whose keys never return. */
const MAX_SERIES = 256;

export const hasResult = ({ result }: Event): boolean => !Number.isNaN(result);

/** The events in order of time, and what was known of them at any moment. */
export class EventLog {
  /** Every row of the target's source. An event whose past changes is replaced by a new object. */
  readonly rows: Event[] = [];
  /** The rows whose results come in at some time. */
  readonly results: Event[] = [];
  readonly horizon: number;
  readonly #rule: Required<CutoffRule>;
  readonly #filter: SensorFilter;

  constructor(readonly plan: EventPlan) {
    this.horizon = horizonOf(plan);
    this.#rule = { delay: delayOf(plan), stampToEnd: 0, earlierOnly: true };
    this.#filter = createSensorFilter(plan.target.rules);
  }

  /** Adds rows that are in order, and later than all before. */
  append({ table, times = new Float64Array(0), keys, order }: Rows): void {
    const { clock, target } = this.plan;
    const cells = table.column(target.column).values;
    const flags = this.#filter.mask(cells);
    const arrivals =
      target.availableAt === undefined ? times : timesIn(table, target.availableAt, clock);
    const weights = target.weight === undefined ? undefined : table.find(target.weight)?.values;
    const isCopy = this.#copiesAmong(times, cells, keys);
    const wait = waitOf(target.sampling);
    for (let row = 0, tie = 0; row < times.length; row++) {
      const isTied = times[row + 1] === times[row];
      const isImpossible = flags[row] > 0 && !this.#isLevel(cells[row], arrivals[row]);
      this.push({
        time: times[row],
        cutoff: times[row] - this.horizon,
        key: keys?.[row],
        row: order ? order[row] : row,
        tie: isTied ? tie : -1,
        cell: cells[row],
        result: isImpossible || isCopy[row] ? NaN : cells[row],
        isImpossible: isImpossible && !isCopy[row],
        availableAt: arrivals[row] + (wait && wait + this.#rule.delay),
        weight: weights ? weights[row] : NaN,
        signals: undefined,
      });
      tie = isTied ? tie + 1 : 0;
    }
  }

  push(event: Event): void {
    this.rows.push(event);
    if (!Number.isNaN(event.result + event.availableAt)) this.results.push(event);
  }

  /** Takes out the events from a time on, and returns them. */
  cut(time: number): Event[] {
    const isEarlier = (event: Event): boolean => event.time < time;
    this.results.length = countLeading(this.results, isEarlier);
    return this.rows.splice(countLeading(this.rows, isEarlier));
  }

  /** A moment as an event without a row. */
  eventAt(time: number, key?: KeyText): Event {
    return {
      time,
      cutoff: time - this.horizon,
      key,
      row: -1,
      tie: -1,
      cell: NaN,
      result: NaN,
      isImpossible: false,
      availableAt: NaN,
      weight: NaN,
      signals: undefined,
    };
  }

  /** The last row of this time, and of this key if one is given. */
  rowAt(time: number, key?: KeyText): Event | undefined {
    const { rows } = this;
    for (let i = countLeading(rows, (row) => row.time <= time) - 1; rows[i]?.time === time; i--) {
      if (key === undefined || rows[i].key === key) return rows[i];
    }
    return undefined;
  }

  /** When an event's result becomes known. */
  arrivalOf({ time, availableAt }: Pick<Event, 'time' | 'availableAt'>): number {
    return Math.max(time + this.#rule.delay, availableAt);
  }

  /** Whether an event's result is known at a moment. */
  isKnown({ time, availableAt }: Pick<Event, 'time' | 'availableAt'>, moment: Moment): boolean {
    return isKnown(this.#rule, { stamp: time, availableAt }, moment);
  }

  /** The events whose results are known at a moment, the latest first, and none before `earliest`. */
  knownAt({ time, cutoff }: Moment, most = Infinity, earliest = -Infinity): Event[] {
    const { results } = this;
    const latest = latestStamp(this.#rule, time, cutoff);
    const known: Event[] = [];
    let i = countLeading(results, (result) => result.time <= latest);
    while (--i >= 0 && known.length < most && results[i].time >= earliest) {
      if (hasArrived(results[i].availableAt, cutoff)) known.push(results[i]);
    }
    return known;
  }

  /** The earlier rows that have happened by a moment's cut-off, the latest first. */
  rowsBefore({ time, cutoff }: Moment, most: number): Event[] {
    const latest = latestStamp({ earlierOnly: true }, time, cutoff);
    const end = countLeading(this.rows, (row) => row.time <= latest);
    return this.rows.slice(Math.max(0, end - most), end).reverse();
  }

  /** By series, the latest filled cells of a held or interpolated target, the latest first. */
  latestCells(): Map<KeyText, Event[]> {
    const latest = new Map<KeyText, Event[]>();
    const { sampling } = this.plan.target;
    for (const row of sampling ? this.rows.toReversed() : []) {
      const series = sampling?.byKey ? row.key : undefined;
      const own = latest.get(series) ?? [];
      if (Number.isNaN(row.cell) || own.length === CELLS_BEFORE) continue;
      if (own.length > 0 || latest.size < MAX_SERIES) latest.set(series, [...own, row]);
    }
    return latest;
  }

  /** Marks the cells, of rows that follow the log's, that are no samples of their own. */
  #copiesAmong(times: Float64Array, cells: Float64Array, keys: Rows['keys']): Uint8Array {
    const isCopy = new Uint8Array(times.length);
    const { sampling } = this.plan.target;
    if (!sampling) return isCopy;
    const seriesOf = (row: number): KeyText => (sampling.byKey ? keys?.[row] : undefined);
    const points = Array.from(times, (time, row): Point => ({ time, cell: cells[row] }));
    const later = new Map<KeyText, Point>();
    const next = new Array<Point | undefined>(times.length);
    for (let row = times.length - 1; row >= 0; row--) {
      next[row] = later.get(seriesOf(row));
      later.set(seriesOf(row), points[row]);
    }
    const earlier: Map<KeyText, Point[]> = this.latestCells();
    points.forEach((point, row) => {
      if (Number.isNaN(point.cell)) return;
      const before = earlier.get(seriesOf(row)) ?? [];
      isCopy[row] = Number(!isSample(sampling, point, before, next[row]));
      earlier.set(seriesOf(row), [point, ...before].slice(0, CELLS_BEFORE));
    });
    return isCopy;
  }

  /** An outlying code is real if the result before it was close by: a level can fall to 0, or pass through 999. */
  #isLevel(value: number, availableAt: number): boolean {
    const { target } = this.plan;
    const { min = -Infinity, max = Infinity } = target.rules.limits ?? {};
    if (value < min || value > max || sideOf(value, target) === 0) return false;
    if (Number.isNaN(availableAt)) return false;
    const before = this.results.findLast((earlier) => earlier.availableAt <= availableAt);
    return before !== undefined && Math.abs(value - before.result) <= usualWidthOf(target);
  }
}
