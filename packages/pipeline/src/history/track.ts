import {
  createSensorFilter,
  loadFilterStream,
  REASONS,
  type FilterStream,
  type Reason,
} from '@hm/anomaly';
import { pick } from '@hm/core';
import { Dictionary, recode } from '@hm/table/internal';
import { timeOrder } from '../link/order.js';
import { planColumn, type ColumnPlan } from '../link/plan.js';
import { roleIn, withLead, type EventPlan, type SourcePlan, type Tag } from '../plan/plan.js';
import { dateCells, type DatedCells } from './cells.js';
import type { Rows } from './rows.js';
import { Samples } from './samples.js';

/** Called for each cell that a filter flags. */
export type FlagListener = (reason: Reason, time: number, value: number) => void;

/** What is left of a track's samples before `floor`, which it no longer holds. */
export interface TrackStart {
  readonly floor: number;
  readonly since: number;
  /** The state of its filters after those samples. */
  readonly filter?: object;
}

/** An impossible cell is no sample at all. One that a series filter flags ends a hold. */
const isImpossible = (code: number): boolean =>
  REASONS[code] === 'sentinel' || REASONS[code] === 'limits';

/** One tag's samples: dated, cleaned, and in order of time. Rows go in a stretch at a time. */
export class Track {
  readonly plan: ColumnPlan;
  /** What the values of a tag of text stand for. */
  readonly dictionary = new Dictionary();
  start: TrackStart = { floor: -Infinity, since: Infinity };
  samples = new Samples();
  /** When the first sample became known. */
  since = Infinity;
  onFlag?: FlagListener;
  /** By time, the cells of the rows that share it with a later row of the target's source. */
  readonly #ties = new Map<number, number[]>();
  readonly #isOwn: boolean;
  #filter?: FilterStream;
  #lastTime = -Infinity;

  constructor(
    readonly tag: Tag,
    readonly source: SourcePlan,
    private readonly events: EventPlan,
  ) {
    const role = roleIn(events, source);
    const timing = { ...source.timing, ...tag.timing };
    this.plan = withLead(planColumn(role, { name: tag.column, type: 'number' }, timing), tag.lead);
    this.#isOwn = role.own;
  }

  /** Whether the events of its rows' keys decide when those rows count. */
  get isDatedByKey(): boolean {
    const { datedBy, rule } = this.plan;
    return !this.#isOwn && this.source.key.length > 0 && (datedBy === 'key' || rule.earlierOnly);
  }

  /** Drops all that was added since `start`. */
  restart(): void {
    this.samples = new Samples();
    this.#filter = undefined;
    this.since = this.start.since;
    this.#lastTime = -Infinity;
    this.#ties.clear();
  }

  /**
   * Takes in the samples before `until`. If any is older than one that it has had, it takes in none
   * and returns false: its filters must then start again.
   */
  append(rows: Rows, until = Infinity): boolean {
    const cells = dateCells(rows, this.plan, this.events, this.#isOwn);
    if (!cells) return true;
    const chosen = this.#samplesAmong(cells, until);
    if (chosen.length > 0 && cells.times[chosen[0]] < this.#lastTime) return false;
    const all = this.#numbersOf(cells);
    if (this.#isOwn) this.#noteTies(cells.times, all);
    if (chosen.length === 0) return true;

    const [times, values] = [pick(cells.times, chosen), pick(all, chosen)];
    const flags = this.#flags(values, times);
    const { delay, stampToEnd } = this.plan.rule;
    const wait = delay + stampToEnd;
    const keys = this.#isOwn ? undefined : rows.keys;
    const { samples } = this;
    samples.reserve(chosen.length, cells.availableAt !== undefined);
    for (let i = 0; i < chosen.length; i++) {
      const flag = flags ? flags[i] : 0;
      if (flag > 0) this.onFlag?.(REASONS[flag], times[i], values[i]);
      if (flag > 0 && isImpossible(flag)) continue;
      const availableAt = cells.availableAt ? cells.availableAt[chosen[i]] : -Infinity;
      samples.push(times[i], flag > 0 ? NaN : values[i], availableAt, keys?.[chosen[i]]);
      this.since = Math.min(this.since, Math.max(times[i] + wait, availableAt));
    }
    this.#lastTime = times[chosen.length - 1];
    return true;
  }

  /** The cell of a row of the target's source that is not the last of its time. */
  tiedCell(time: number, tie: number): number {
    return this.#ties.get(time)?.[tie] ?? NaN;
  }

  /** Lets go of the samples before a time. */
  forget(time: number): void {
    this.samples = this.samples.from(time);
    for (const tied of this.#ties.keys()) if (tied < time) this.#ties.delete(tied);
  }

  /** {@link forget}, such that a restart gives the same samples from rows that begin at `floor`. */
  settle(floor: number, rows: Rows): void {
    if (this.plan.datedBy === 'key' || floor <= this.start.floor) return;
    const past = new Track(this.tag, this.source, this.events);
    past.start = this.start;
    past.restart();
    past.append(rows, floor);
    this.start = { floor, since: past.since, filter: past.#filter?.toJSON() ?? this.start.filter };
    this.forget(floor);
  }

  /** The rows that are samples, in order of time. A blank says nothing, but a status word ends a hold. */
  #samplesAmong({ column, times, availableAt }: DatedCells, until: number): Int32Array {
    const { values } = column;
    // A lab result that failed does not void the one before it.
    const reasons = this.plan.rule.earlierOnly ? undefined : column.reasons?.codes;
    const { floor } = this.start;
    const order = timeOrder(times);
    const chosen = new Int32Array((order ?? times).length);
    let count = 0;
    for (let i = 0; i < chosen.length; i++) {
      const row = order ? order[i] : i;
      if (Number.isNaN(values[row]) && !reasons?.[row]) continue;
      if (availableAt && Number.isNaN(availableAt[row])) continue;
      if (times[row] >= floor && times[row] < until) chosen[count++] = row;
    }
    return count === chosen.length ? chosen : chosen.slice(0, count);
  }

  /** Each stretch of rows has levels of its own. */
  #numbersOf({ column: { values, levels } }: DatedCells): Float64Array {
    if (!levels) return values;
    return recode(
      values,
      levels.map((level) => this.dictionary.code(level)),
    );
  }

  #flags(values: Float64Array, times: Float64Array): ArrayLike<number> | undefined {
    const { rules, isText } = this.tag;
    if (isText || !(rules.sentinel ?? rules.limits ?? rules.frozen ?? rules.spike))
      return undefined;
    const { filter } = this.start;
    this.#filter ??= filter ? loadFilterStream(filter) : createSensorFilter(rules).stream();
    if (this.plan.datedBy === 'key') return this.#filter.mask(values);
    // A live sensor mostly brings one sample at a time, for which `push` is several times as quick.
    if (values.length > 1) return this.#filter.mask(values, times);
    return [REASONS.indexOf(this.#filter.push(values[0], times[0]))];
  }

  #noteTies(times: Float64Array, values: Float64Array): void {
    const { sentinel, limits } = this.tag.rules;
    let flags: Uint8Array | undefined;
    for (let row = 0; row + 1 < times.length; row++) {
      if (times[row + 1] !== times[row]) continue;
      flags ??= createSensorFilter(this.tag.isText ? {} : { sentinel, limits }).mask(values);
      const cells = this.#ties.get(times[row]) ?? [];
      cells.push(flags[row] > 0 ? NaN : values[row]);
      this.#ties.set(times[row], cells);
    }
  }
}
