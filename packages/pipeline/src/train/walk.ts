import type { TrainingData } from '../fit/data.js';
import type { Adaptation, Issued } from '../forecast/adaptive.js';
import { Forecaster } from '../forecast/forecaster.js';
import type { Assessed } from '../forecast/model.js';
import type { Policy } from '../forecast/policy.js';
import type { Event } from '../history/events.js';
import { findRuntime } from '../learners/registry.js';
import type { Fold } from './folds.js';
import type { FoldResult } from './run-folds.js';

/** Folds with their fits. */
export interface Course {
  readonly folds: readonly Fold[];
  readonly results: readonly FoldResult[];
  /** The time at which it ends. */
  readonly end: number;
}

/** Some candidates as a sensor would run them. */
export interface Lineup {
  /** Their places among all candidates. */
  readonly members: readonly number[];
  readonly policy: Policy;
  readonly adaptation: Adaptation;
}

export interface Walk {
  /** The events that were scored, and their forecasts. */
  readonly events: readonly Event[];
  readonly issued: readonly Issued[];
  readonly assessed: readonly Assessed[];
  /** As it stands at the end. */
  readonly adaptation: Adaptation;
}

/** Runs a sensor over some folds, as production would: refitted at each, and learning from each result in between. */
export function walk(data: TrainingData, { folds, results, end }: Course, lineup: Lineup): Walk {
  const { log, plan } = data.history;
  const chosen = <T>(all: readonly T[]): T[] => lineup.members.map((k) => all[k]);
  let { adaptation } = lineup;
  const parts = folds.map(({ test, events: places, trainedUntil }, k) => {
    const members = chosen(results[k].members).map(({ learner, state, on, effects }) => {
      const online = state === undefined ? undefined : findRuntime(learner).load(state).online;
      return { on, effects, online };
    });
    const byEvent = new Map(
      results[k].assessed.map(({ forecasts, rows, ...rest }, i) => [
        data.events[places[i]],
        { ...rest, forecasts: chosen(forecasts), rows: chosen(rows) },
      ]),
    );
    const assess = (events: readonly Event[]) =>
      events.map((event) => byEvent.get(event) as Assessed);
    const rules = { target: plan.target.column, policy: lineup.policy, members };
    const forecaster = new Forecaster(log, rules, assess, {
      adaptation,
      issuedUntil: trainedUntil,
      awaited: [],
    });
    const events = Array.from(test, (place) => data.events[place]);
    const issued = forecaster.issue(events);
    const next = k + 1 < folds.length ? data.events[folds[k + 1].test[0]].time : end;
    // A refit has learned from these results itself.
    adaptation = { ...forecaster.checkpointAt(next).adaptation, beliefs: members.map(() => null) };
    return { events, issued, assessed: assess(events) };
  });
  return {
    events: parts.flatMap(({ events }) => events),
    issued: parts.flatMap(({ issued }) => issued),
    assessed: parts.flatMap(({ assessed }) => assessed),
    adaptation,
  };
}
