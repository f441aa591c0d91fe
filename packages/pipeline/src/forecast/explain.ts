import { median } from '@hm/core';
import { CLOCK } from '../features/clock.js';
import type { Event, EventLog } from '../history/events.js';
import type { History } from '../history/history.js';
import { listOf, narrowTimeline, nthOf, withCopies, type Timeline } from '../history/timeline.js';
import { DAY } from '../link/clock.js';
import type { Plan } from '../plan/plan.js';
import type { Adaptive } from './adaptive.js';
import type { Forecast, Forecaster } from './forecaster.js';
import type { Model } from './model.js';

/** What one of the plant's columns adds to a forecast, in the target's units. */
export interface Contribution {
  /** The target's own name stands for its earlier results. */
  column: string;
  effect: number;
  /** How much more it adds than to the forecast before, if there was one. */
  change?: number;
}

/** Why a forecast is what it is: `base` and the effects add up to it. */
export interface Explanation {
  forecast: Forecast;
  /** What is usually forecast when every column is at its usual value. */
  base: number;
  /** The strongest first. */
  contributions: Contribution[];
}

/** What an explanation counts from. */
export interface Usual {
  readonly base: number;
  /** By signal, its median in training. */
  readonly signals: Readonly<Record<string, number>>;
}

/** With the present, these give three times of day that are evenly apart, on different days of the week. */
const CLOCK_SHIFTS = [(7 * DAY) / 3, (14 * DAY) / 3];

/** The previous event of the same key is looked for among so many. */
const MAX_ROWS_BACK = 64;

/** The event of the forecast before this one: the previous row or, for a moment ahead of the rows, the previous cut-off. */
export function previousOf(log: EventLog, { keysRepeat }: Plan, event: Event): Event | undefined {
  const time = event.row < 0 ? event.cutoff : event.time;
  const rows = log.rowsBefore({ time, cutoff: time }, keysRepeat ? MAX_ROWS_BACK : 1);
  const row = rows.find(({ key }) => key === event.key) ?? rows.at(0);
  return row && time < event.time ? log.eventAt(row.time + log.horizon, row.key) : row;
}

export const strongestFirst = (effects: ReadonlyMap<string, number>): Contribution[] =>
  Array.from(effects, ([column, effect]) => ({ column, effect })).sort(
    (a, b) => Math.abs(b.effect) - Math.abs(a.effect),
  );

/** The first event of a timeline, and the earlier ones whose values its last result does not yet show at this lag. */
function recentOf({ earlier, known, ownKnown, times }: Timeline, lag: number): number[] {
  const last = [ownKnown, known].map((lists) => nthOf(lists, 0, 1)).find((event) => event >= 0);
  const before = [...listOf(earlier, 0)];
  const unseen = before.filter((event) => last === undefined || times[event] > times[last]);
  return [0, ...before.slice(0, unseen.length + lag)];
}

/**
 * Explains forecasts by forecasting again. A column's effect is how far the forecast moves when its
 * recent values are set to the usual one. What the columns do only together is shared in proportion,
 * and what is left when all are usual comes from the earlier results.
 */
export class Explainer {
  readonly base: number;
  readonly #usual: Usual['signals'];
  readonly #read: ReadonlySet<string>;
  /** The tags that the model reads: their signals, the lag at which each acts, and the commonest level of text. */
  readonly #tags;
  readonly #shifts: readonly number[];

  constructor(
    private readonly model: Model,
    private readonly plan: Plan,
    usual: Usual | undefined,
  ) {
    const { features, base } = model.state.design;
    // A sensor of format 1 saved only the target's median. The signals' then come from its recent events.
    this.base = usual?.base ?? base.settings?.median ?? 0;
    this.#usual = usual?.signals ?? {};
    this.#read = new Set(model.signals);
    const signals = plan.signals.filter(({ name }) => this.#read.has(name));
    this.#tags = [...new Set(signals.map(({ tag }) => tag))].map((tag) => {
      const own = features.filter((feature) => feature.tag === tag);
      return {
        tag,
        names: signals.filter((signal) => signal.tag === tag).map(({ name }) => name),
        lag: own.find(({ of, minus }) => of.kind === 'lagged' && !minus)?.of.n ?? 0,
        level: own.find(({ levels }) => levels)?.levels?.[0],
      };
    });
    this.#shifts = features.some(({ tag }) => tag === CLOCK) ? CLOCK_SHIFTS : [];
  }

  explain(history: History, forecaster: Forecaster, event: Event, previous?: Event): Explanation {
    const effectsOf = (each: Event) => this.effectsAt(history, each, forecaster.adaptiveAt(each));
    const before = previous && effectsOf(previous);
    const contributions = strongestFirst(effectsOf(event)).map(({ column, effect }) => ({
      column,
      effect,
      ...(before && { change: effect - (before.get(column) ?? 0) }),
    }));
    return { forecast: forecaster.forecast([event])[0], base: this.base, contributions };
  }

  /** By column, its effect on an event's forecast. */
  effectsAt(history: History, event: Event, adaptive: Adaptive): Map<string, number> {
    const given = narrowTimeline(history.timeline([event], this.model.lookBack), this.#read);
    const { timeline, events } = this.#variantsOf(given);
    const assessed = this.model.assess(timeline, events);
    // The doubts stay those of the real event, so that a variant cannot abstain.
    const [value, allUsual, ...others] = assessed.map(
      ({ forecasts, rows, fallback }) =>
        adaptive.issue({ ...assessed[0], forecasts, rows, fallback }).record.band.forecast,
    );
    const alone = this.#tags.map((_, k) => value - others[k]);
    const shifted = others.slice(alone.length);
    const sum = (terms: number[]): number => terms.reduce((a, b) => a + b, 0);
    const together = (value - allUsual - sum(alone)) / (sum(alone.map(Math.abs)) || Infinity);
    const effects = new Map(
      alone.map((effect, k) => [this.#tags[k].tag, effect + together * Math.abs(effect)]),
    );
    if (shifted.length > 0) {
      effects.set(CLOCK, sum(shifted.map((each) => value - each)) / (shifted.length + 1));
    }
    return effects.set(this.plan.target.column, value - this.base - sum([...effects.values()]));
  }

  /** The event as it is, with all tags usual, with each alone usual, and at other times of day. */
  #variantsOf(given: Timeline): { timeline: Timeline; events: Int32Array } {
    const windows = this.#tags.map(({ lag }) => recentOf(given, lag));
    const widest = windows.reduce((a, b) => (b.length > a.length ? b : a), [0]);
    const groups = [widest, ...windows, ...this.#shifts.map(() => [0])];
    const { timeline, starts } = withCopies(given, groups);
    const signals = new Map(timeline.signals);
    this.#tags.forEach(({ names, level }, k) => {
      for (const name of names) {
        const signal = signals.get(name);
        if (!signal) continue;
        const { values, levels } = signal;
        let usual = Object.hasOwn(this.#usual, name)
          ? this.#usual[name]
          : median(values.subarray(0, given.size));
        if (levels) {
          if (level === undefined) continue;
          usual = levels.length;
          signals.set(name, { values, levels: [...levels, level] });
        }
        for (const start of [starts[0], starts[k + 1]]) {
          for (let i = start; i < start + windows[k].length; i++) {
            if (!Number.isNaN(values[i])) values[i] = usual;
          }
        }
      }
    });
    const clockShifts = new Float64Array(timeline.size);
    clockShifts.set(this.#shifts, timeline.size - this.#shifts.length);
    const events = Int32Array.of(0, ...starts);
    return { timeline: { ...timeline, signals, clockShifts }, events };
  }
}
