import { median } from '@hm/core';
import { createIntervals } from '@hm/stats';
import { meanOf } from '@hm/stats/internal';
import type { Settings } from '../config/types.js';
import type { TrainingData } from '../fit/data.js';
import type { DoubtPolicy, Policy } from '../forecast/policy.js';
import type { Event } from '../history/events.js';
import { walk, type Course, type Lineup, type Walk } from './walk.js';

/** These were chosen on the folds of the benchmark's tasks. */
const BLEND = { rate: 0.04, memory: 1000, reach: 2, widthShare: 0.3 };

/**
 * Half an error more makes the error 12% larger. A tag beyond its range is several times as far from
 * its centre as a usual value is, but a model is often right to follow it.
 */
const DOUBT: Pick<DoubtPolicy, 'matters' | 'sizes'> = {
  matters: 0.5,
  sizes: { missing: 1, frozen: 1, outside: 3, unseen: 3 },
};

/** The first events of keys get intervals of their own if the folds have this many of each kind, for a 90% quantile. */
const MIN_IN_GROUP = 30;

const maeOf = (events: readonly Event[], forecasts: readonly number[]): number =>
  meanOf(events.map(({ result }, i) => Math.abs(forecasts[i] - result)));

/** The standard deviation of normal errors with a mean absolute value of 1. */
const ROOT_MEAN_SQUARE = /* @__PURE__ */ Math.sqrt(Math.PI / 2);

/** How many further results are usually forecast before one comes in. */
function usualWait({ history: { log } }: TrainingData, early: readonly Event[]): number {
  const ranks = new Map(early.map((event, rank) => [event, rank]));
  const waits = early.slice(-500).map((event) => {
    const last = ranks.get(log.knownAt(event, 1)[0]);
    return last === undefined ? NaN : (ranks.get(event) as number) - last - 1;
  });
  return Math.max(0, Math.round(median(waits)) || 0);
}

/** The intervals of the blend and of the last value, from their errors on the folds. */
function intervalsFrom(
  { events, issued, assessed }: Walk,
  options: { level: number; delay: number },
) {
  const order = [...events.keys()].sort((a, b) => events[a].time - events[b].time);
  const groups = [false, true].map((isFirst) =>
    order.filter((i) => assessed[i].isFirstOfKey === isFirst),
  );
  const start = (errors: number[]): object => createIntervals(errors, options).toJSON();
  const errorOf = (i: number): number => {
    const { forecast, widening } = issued[i].record.band;
    return (forecast - events[i].result) / widening;
  };
  const isApart = groups.every(({ length }) => length >= MIN_IN_GROUP);
  return {
    intervals: (isApart ? groups : [order]).map((group) => start(group.map(errorOf))),
    baselineIntervals: [start(order.map((i) => issued[i].last - events[i].result))],
  };
}

/** Some members with equal weights, and intervals that know nothing yet. */
function evenly(members: number[], policy: Policy, groups = 1): Lineup {
  const intervals = Array.from({ length: groups }, () => createIntervals([1]).toJSON());
  const weights = members.map(() => 1 / members.length);
  const beliefs = members.map(() => null);
  return { members, policy, adaptation: { intervals, baselineIntervals: [], weights, beliefs } };
}

/** All candidates side by side, for the sake of their own forecasts. */
export const plainLineup = (count: number): Lineup =>
  evenly([...new Array<number>(count).keys()], {});

/** What the folds decide: the members, their policy, and the weights and intervals that the test begins with. */
export function chooseLineup(
  { combine, level }: Settings,
  data: TrainingData,
  course: Course,
  early: readonly Event[],
): { lineup: Lineup; trial: Walk; maes: number[] } {
  const options = { level, delay: usualWait(data, early) };
  const all = [...course.results[0].members.keys()];
  const plain = walk(data, course, plainLineup(all.length));
  const { events, issued } = plain;
  const maes = all.map((k) =>
    maeOf(
      events,
      issued.map(({ members }) => members[k]),
    ),
  );
  const members = { blend: all, best: [maes.indexOf(Math.min(...maes))], first: [0] }[combine];

  const error = Math.min(...members.map((k) => maes[k]));
  const baselineError =
    ROOT_MEAN_SQUARE *
    maeOf(
      events,
      issued.map(({ last }) => last),
    );
  const doubt = { ...DOUBT, error: ROOT_MEAN_SQUARE * error, baselineError };
  const groups = intervalsFrom(plain, options).intervals.length;
  let policy: Policy = { doubt };
  if (members.length > 1 && error > 0) {
    const learning = walk(
      data,
      course,
      evenly(members, { blend: { ...BLEND, error, disagreement: 0 } }),
    );
    const disagreement = meanOf(learning.issued.map((each) => each.disagreement));
    policy = { doubt, blend: { ...BLEND, error, disagreement } };
  }
  const trial = walk(data, course, evenly(members, policy, groups));
  const adaptation = { ...trial.adaptation, ...intervalsFrom(trial, options) };
  return { lineup: { members, policy, adaptation }, trial, maes };
}
