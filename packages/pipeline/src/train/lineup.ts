import { median } from '@hm/core';
import { createIntervals } from '@hm/stats';
import { meanOf } from '@hm/stats/internal';
import type { Settings } from '../config/types.js';
import type { TrainingData } from '../fit/data.js';
import type { Assessed } from '../forecast/model.js';
import type { DoubtPolicy, Policy } from '../forecast/policy.js';
import type { Event } from '../history/events.js';
import { evenly, walk, type Course, type Lineup, type Walk } from './walk.js';

/** These were chosen on the folds of the benchmark's tasks. */
const BLEND = { rate: 0.05, memory: 1000, recent: 10, reach: 1.4, widthShare: 0.3 };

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

const inOrder = ({ events }: Course): number[] =>
  [...events.keys()].sort((a, b) => events[a].time - events[b].time);

/** The places of the events that share an interval. */
function groupsOf(course: Course): number[][] {
  const order = inOrder(course);
  const groups = [false, true].map((isFirst) =>
    order.filter((i) => course.assessed[i].isFirstOfKey === isFirst),
  );
  return groups.every(({ length }) => length >= MIN_IN_GROUP) ? groups : [order];
}

/** The intervals of the blend and of the last value, from their errors on the folds. */
function intervalsFrom(
  course: Course,
  { events, issued }: Walk,
  options: { level: number; delay: number },
) {
  const start = (errors: number[]): object => createIntervals(errors, options).toJSON();
  const errorOf = (i: number): number => {
    const { forecast, widening } = issued[i].record.band;
    return (forecast - events[i].result) / widening;
  };
  return {
    intervals: groupsOf(course).map((group) => start(group.map(errorOf))),
    baselineIntervals: [start(inOrder(course).map((i) => issued[i].last - events[i].result))],
  };
}

/** What the folds decide: the members, their policy, and the weights and intervals that the test begins with. */
export function chooseLineup(
  { combine, level, target }: Settings,
  data: TrainingData,
  course: Course,
  early: readonly Event[],
): { lineup: Lineup; trial: Walk; maes: number[] } {
  const options = { level, delay: usualWait(data, early) };
  const { events, assessed, legs } = course;
  const maeOf = (forecast: (each: Assessed) => number): number =>
    meanOf(events.map(({ result }, i) => Math.abs(forecast(assessed[i]) - result)));
  const all = [...legs[0].members.keys()];
  const maes = all.map((k) => maeOf(({ forecasts }) => forecasts[k]));
  const members = { blend: all, best: [maes.indexOf(Math.min(...maes))], first: [0] }[combine];

  const error = Math.min(...members.map((k) => maes[k]));
  const baselineError = ROOT_MEAN_SQUARE * maeOf(({ last }) => last);
  const doubt = { ...DOUBT, error: ROOT_MEAN_SQUARE * error, baselineError };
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
  const start = evenly(members, policy, groupsOf(course).length);
  const trial = walk(data, course, start);
  const intervals = intervalsFrom(course, trial, options);
  // Chances are read off the intervals, so they are calibrated once those have their widths.
  const sized = { ...start, adaptation: { ...start.adaptation, ...intervals } };
  const calibrations = target.spec && walk(data, course, sized).adaptation.calibrations;
  const adaptation = { ...trial.adaptation, ...intervals, calibrations };
  return { lineup: { members, policy, adaptation }, trial, maes };
}
