import { createIntervals } from '@hm/stats';
import type { TrainingData } from '../fit/data.js';
import type { Adaptation, Issued, Rules } from '../forecast/adaptive.js';
import { Forecaster } from '../forecast/forecaster.js';
import type { Assessed } from '../forecast/model.js';
import type { Policy } from '../forecast/policy.js';
import type { Event } from '../history/events.js';
import { findRuntime } from '../learners/registry.js';
import type { Fold } from './folds.js';
import type { FoldResult } from './run-folds.js';

/** A fold with what its fit makes of each event. */
interface Leg {
  /** The events that are scored. */
  readonly events: readonly Event[];
  readonly trainedUntil: number;
  readonly members: Rules['members'];
  readonly assessed: ReadonlyMap<Event, Assessed>;
}

/** Folds in which every member's forecasts are worked out, so that a walk only has to blend them. */
export interface Course {
  readonly legs: readonly Leg[];
  /** The events that are scored, and what the fits make of them. */
  readonly events: readonly Event[];
  readonly assessed: readonly Assessed[];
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
  /** As it stood at the start of each fold, and as it stands at the end. */
  readonly starts: readonly Adaptation[];
  readonly adaptation: Adaptation;
}

/** Some members with equal weights, and intervals that know nothing yet. */
export function evenly(members: number[], policy: Policy, groups = 1): Lineup {
  const intervals = Array.from({ length: groups }, () => createIntervals([1]).toJSON());
  const weights = members.map(() => 1 / members.length);
  const beliefs = members.map(() => null);
  return { members, policy, adaptation: { intervals, baselineIntervals: [], weights, beliefs } };
}

const assessedAt = ({ assessed }: Leg, event: Event): Assessed => assessed.get(event) as Assessed;

function forecasterOf({ history }: TrainingData, leg: Leg, lineup: Lineup): Forecaster {
  const chosen = <T>(all: readonly T[]): T[] => lineup.members.map((k) => all[k]);
  const assess = (event: Event): Assessed => {
    const all = assessedAt(leg, event);
    return { ...all, forecasts: chosen(all.forecasts) };
  };
  return new Forecaster(
    history.log,
    { target: history.plan.target, policy: lineup.policy, members: chosen(leg.members) },
    (events) => events.map(assess),
    { adaptation: lineup.adaptation, issuedUntil: leg.trainedUntil, awaited: [] },
  );
}

/** Runs a fold's online members. What they forecast depends on no blend, so once is enough. */
function legOf(data: TrainingData, fold: Fold, result: FoldResult): Leg {
  const eventsAt = (places: Int32Array): Event[] => Array.from(places, (at) => data.events[at]);
  const leg: Leg = {
    events: eventsAt(fold.test),
    trainedUntil: fold.trainedUntil,
    members: result.members.map(({ learner, state, on, effects }) => {
      const online = state === undefined ? undefined : findRuntime(learner).load(state).online;
      return { on, effects, online };
    }),
    assessed: new Map(eventsAt(fold.events).map((event, i) => [event, result.assessed[i]])),
  };
  const all = eventsAt(fold.events.toSorted());
  const issued = forecasterOf(data, leg, evenly([...leg.members.keys()], {})).issue(all);
  return {
    ...leg,
    members: leg.members.map(({ online, ...rest }) => ({
      ...rest,
      allowsForAge: online?.allowsForAge,
    })),
    assessed: new Map(
      all.map((event, i) => [event, { ...assessedAt(leg, event), forecasts: issued[i].members }]),
    ),
  };
}

export function courseOf(
  data: TrainingData,
  folds: readonly Fold[],
  results: readonly FoldResult[],
  end = Infinity,
): Course {
  const legs = folds.map((fold, k) => legOf(data, fold, results[k]));
  return {
    legs,
    events: legs.flatMap(({ events }) => events),
    assessed: legs.flatMap((leg) => leg.events.map((event) => assessedAt(leg, event))),
    end,
  };
}

/** Runs a sensor over some folds, as production would: refitted at each, and learning from each result in between. */
export function walk(data: TrainingData, { legs, events, end }: Course, lineup: Lineup): Walk {
  let { adaptation } = lineup;
  const starts: Adaptation[] = [];
  const issued = legs.flatMap((leg, k) => {
    starts.push(adaptation);
    const forecaster = forecasterOf(data, leg, { ...lineup, adaptation });
    const own = forecaster.issue(leg.events);
    ({ adaptation } = forecaster.checkpointAt(legs.at(k + 1)?.events[0].time ?? end));
    return own;
  });
  return { events, issued, starts, adaptation };
}
