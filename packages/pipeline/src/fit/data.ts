import { describeValue, HmError } from '@hm/core';
import { summariseInputs } from '@hm/stats';
import type { Adaptation } from '../forecast/adaptive.js';
import { bookmarkAt } from '../forecast/bookmark.js';
import type { Guard } from '../forecast/guard.js';
import type { SensorState } from '../forecast/saved.js';
import type { Sensor } from '../forecast/sensor.js';
import type { Event } from '../history/events.js';
import type { History } from '../history/history.js';
import { textAt, valuesOf, type Timeline } from '../history/timeline.js';
import { withEffects } from './effects.js';
import { asSaved, type Fit } from './fit.js';
import { longestLookBack, type FitSettings } from './settings.js';
import type { TrainingContext } from './stages.js';
import { withUsual } from './usual.js';

/** Each event's weight, where the plan names a column of them. A blank counts as 1. */
function weightsOf(column: string | undefined, events: readonly Event[]): Float64Array | undefined {
  if (column === undefined) return undefined;
  const weights = Float64Array.from(events, ({ weight }) => (Number.isNaN(weight) ? 1 : weight));
  if (weights.every((weight) => weight >= 0)) return weights;
  throw new HmError(
    'invalid-value',
    `The weights in ${describeValue(column)} must be numbers of 0 or more.`,
  );
}

/** A history's events as fits take them, and the way from an event to its place among them. */
export class TrainingData {
  readonly events: readonly Event[];
  readonly context: TrainingContext;
  readonly #places: ReadonlyMap<Event, number>;

  constructor(
    readonly history: History,
    settings: FitSettings,
  ) {
    const { plan, events } = history;
    const timeline = history.timeline(events, longestLookBack(settings));
    this.events = events;
    this.context = { plan, timeline, weights: weightsOf(plan.target.weight, events), settings };
    this.#places = new Map(events.map((event, place) => [event, place]));
  }

  placesOf(events: readonly Event[]): Int32Array {
    return Int32Array.from(events, (event) => this.#places.get(event) ?? -1);
  }

  /** The places of the events whose results are known to an event, in order. */
  knownTo(event: Event): Int32Array {
    return this.placesOf(this.history.log.knownAt(event)).reverse();
  }

  /** A sensor of a fit. It is the same before and after it is saved. */
  sensorOf(
    fit: Omit<Fit, 'selection'>,
    { weights, recentErrors, intervals, baselineIntervals, calibrations }: Adaptation,
    rest: Pick<
      SensorState,
      'config' | 'schemas' | 'policy' | 'errors' | 'baselineErrors' | 'response'
    >,
  ): Sensor {
    const { plan, timeline } = this.context;
    const { config, schemas, policy, errors, baselineErrors, response } = rest;
    const watched = fit.guard.watched.map(({ tag }) => tag);
    const { design, guard, members, rows } = withEffects(fit, this.context, watched);
    const state: SensorState = {
      config,
      schemas,
      plan,
      design,
      guard,
      members: members.map((member, k) => ({ ...member, weight: weights[k] })),
      policy,
      intervals,
      baselineIntervals,
      recentErrors,
      calibrations,
      response,
      trained: bookmarkAt(this.history.log, timeline.times[rows[rows.length - 1]]),
      trainedOn: rows.length,
      errors,
      baselineErrors,
      inputs: watched.length > 0 ? summariseInputs(watchedInputs(guard, timeline, rows)) : [],
    };
    return withUsual(asSaved(state) as SensorState, this, rows);
  }
}

/** The tags that a monitor watches, at some events. */
export function watchedInputs(
  { watched }: Guard,
  timeline: Timeline,
  events: Int32Array,
): Record<string, Float64Array | (string | null)[]> {
  const column = (tag: string) => {
    const signal = timeline.signals.get(tag);
    const values = valuesOf(timeline, tag);
    return signal?.levels
      ? Array.from(events, (event) => textAt(signal, event))
      : Float64Array.from(events, (event) => values[event]);
  };
  return Object.fromEntries(watched.map(({ tag }) => [tag, column(tag)]));
}
