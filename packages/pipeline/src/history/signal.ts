import { measureUnit } from '../link/between.js';
import { measureDuration, measureLength } from '../link/clock.js';
import { computedAs, inTimeUnit } from '../link/results.js';
import { Cursor } from '../link/window/cursor.js';
import { WIDTHS, type Statistic } from '../link/window/summary.js';
import { windowEnd, windowStart } from '../link/window/windows.js';
import type { Plan, Signal } from '../plan/plan.js';
import type { Event, EventLog } from './events.js';
import { begunKeys, endedKeys } from './key-dates.js';
import type { Samples } from './samples.js';
import type { Track } from './track.js';

/** Works out one signal for any event, from the samples of its tag that were known at the cut-off. */
export class SignalReader {
  readonly #statistic: Statistic;
  readonly #length: number;
  readonly #lag: number;
  readonly #timeUnit: number;
  #cursor?: Cursor;

  /** @param index - The signal's place in the plan, and so in an event's signals. */
  constructor(
    readonly signal: Signal,
    readonly index: number,
    readonly track: Track,
    private readonly plan: Plan,
  ) {
    const { statistic, window, lag = 0 } = signal;
    this.#statistic = computedAs(statistic, track.plan.timing);
    this.#length = window === 'sinceTarget' ? NaN : measureLength(window, plan.clock, 'window');
    this.#lag = measureDuration(lag, plan.clock, 'lag');
    this.#timeUnit = measureUnit(undefined, plan.clock);
  }

  /** @param lag - How much earlier the window lies. */
  read(event: Event, log: EventLog, lag = this.#lag): number {
    const { track, signal } = this;
    if (signal.ownRow && event.tie >= 0) return track.tiedCell(event.time, event.tie);
    const { rule, maxHold } = track.plan;
    const { time, cutoff } = event;
    const earliest = cutoff - track.tag.reach;
    const since = signal.window === 'sinceTarget' ? lastResultOf(event, log, earliest) : undefined;
    const from = windowStart(rule, cutoff, lag, this.#length, since);
    const to = windowEnd(rule, time, cutoff, lag);
    const samples = this.#inScope(event, log, from, to);
    if (samples === undefined) return NaN;

    if (this.#cursor?.series !== samples) {
      this.#cursor = new Cursor(samples, WIDTHS[this.#statistic], { maxHold }, rule.stampToEnd);
    }
    const first = samples.indexFrom(earliest);
    const end = Math.max(first, samples.indexAbove(to));
    const start = Math.min(end, Math.max(first, samples.indexAbove(from)));
    this.#cursor.moveTo(from, to, cutoff, first, start, end);
    return inTimeUnit(this.#statistic, this.#cursor.get(this.#statistic), this.#timeUnit);
  }

  /** The samples of the keys that the signal looks at. Undefined if there is no such key. */
  #inScope(event: Event, log: EventLog, from: number, to: number): Samples | undefined {
    const { track } = this;
    const { scope = 'anyKey' } = this.signal;
    const earliest = event.cutoff - track.tag.reach;
    let { samples } = track;
    if (track.isDatedByKey) {
      const dates = track.plan.rule.earlierOnly
        ? endedKeys(log, event, earliest, this.plan)
        : begunKeys(log, event, earliest, to);
      samples = samples.dated(dates, track.plan.datedBy === 'key' ? -Infinity : earliest);
    }
    if (scope === 'anyKey') return samples;
    const key = scope === 'sameKey' ? event.key : samples.latestKey(from, to, event.cutoff);
    return key === undefined ? undefined : samples.ofKey(key, earliest, to);
  }
}

/** The time of the latest known result of an event's key, or −∞ if there is none from `earliest` on. */
function lastResultOf(event: Event, log: EventLog, earliest: number): number {
  return (
    log.knownAt(event, Infinity, earliest).find(({ key }) => key === event.key)?.time ?? -Infinity
  );
}
