import { describeValue, HmError, pick } from '@hm/core';
import { read } from '../features/columns.js';
import type { Design } from '../features/design.js';
import { eachEvent } from '../features/family.js';
import { listOf, nthOf, type Timeline } from '../history/timeline.js';
import type { LearnerQuery, Predictor } from '../learners/learner.js';
import { overdue, type Guard } from './guard.js';

/** A learner with its settings. */
export interface MemberSpec {
  readonly label: string;
  readonly learner: string;
  readonly on: 'change' | 'level';
  readonly window?: number;
  readonly halfLife?: number;
  readonly options: Readonly<Record<string, unknown>>;
}

/** A fitted learner and its share of the forecast. */
export interface Member extends MemberSpec {
  readonly weight: number;
  readonly state: unknown;
  /** By tag, how far its loss moves this member's forecasts. */
  readonly effects?: Readonly<Record<string, number>>;
}

/** The learners' view of some events, and what a change is counted from at each. */
export interface Query extends LearnerQuery {
  readonly base: Float64Array;
}

/** A learner is not asked to look further ahead than this many events. */
const MAX_STEPS = 1000;

/** @param timeline - As the design prepared it. */
export function queryOf(
  design: Design,
  guard: Guard,
  timeline: Timeline,
  events: Int32Array,
): Query {
  const { results, known, ownKnown, times, step } = timeline;
  const base = read(design.state.base, timeline, events);
  // The last result of the event's own key, or of any once all are stale.
  const last = eachEvent(events, (event) => {
    const own = overdue(timeline, event, guard) > 0 ? -1 : nthOf(ownKnown, event, 1);
    return results[own < 0 ? nthOf(known, event, 1) : own];
  });
  return {
    x: design.inputs(timeline, events),
    rows: events.length,
    times: eachEvent(events, (event) => times[event] / step),
    base,
    last: last.map((value, i) => (Number.isNaN(value) ? base[i] : value)),
    targetsBefore: (row) => pick(results, listOf(known, events[row])),
    inputsBefore(row) {
      const before = listOf(known, events[row]);
      const steps = Math.round((times[events[row]] - times[before[0]]) / step) || 1;
      return { x: design.inputs(timeline, before), steps: Math.min(MAX_STEPS, steps) };
    },
  };
}

/** One learner's forecasts of the target itself. */
export function forecastsOf(
  { on, label }: MemberSpec,
  predictor: Predictor,
  query: Query,
): Float64Array {
  const predicted = predictor.predict(query);
  if (predicted.length !== query.rows || !predicted.every(Number.isFinite)) {
    throw new HmError(
      'invalid-value',
      `The learner ${describeValue(label)} must give one finite number for each of the ${query.rows} rows.`,
    );
  }
  const forecasts = new Float64Array(predicted);
  if (on === 'change') for (let row = 0; row < query.rows; row++) forecasts[row] += query.base[row];
  return forecasts;
}
