import { median, pick } from '@hm/core';
import { lengthOf, nthOf, type Timeline } from '../history/timeline.js';
import { averageOver, LONG, SHORT } from './averages.js';
import { at, eachEvent, type Family, type Feature, type Reading } from './family.js';

/** The first event of a key starts from an average of the other keys' results, with a half-life of 7. */
const BASE_DECAY = 0.9;

export const resultOf = (n: number): Reading => ({ kind: 'result', n });

/** What a change is counted from, for a model that learns from these events. */
export const baseFor = ({ results }: Timeline, rows: Int32Array): Reading => ({
  kind: 'base',
  settings: { decay: BASE_DECAY, median: median(pick(results, rows)) },
});

/** The n-th latest known result of an event's own key or, without an `n`, the earliest. */
const ownResult = ({ ownKnown }: Timeline, event: number, n = lengthOf(ownKnown, event)): number =>
  nthOf(ownKnown, event, n);

function derivedFeatures(target: string, lags: number, base: Reading, byKey: boolean): Feature[] {
  const feature = (label: string, of: Reading, minus?: Reading): Feature => ({
    name: `${target}: ${label}`,
    tag: target,
    of,
    minus,
  });
  const average = (n: number): Reading => ({ kind: 'resultAverage', n });
  const features = [
    feature('last known', base),
    ...Array.from({ length: lags - 1 }, (_, k) =>
      feature(
        k === 0 ? 'last change' : `change ${k} before the last`,
        resultOf(k + 1),
        resultOf(k + 2),
      ),
    ),
    feature('last minus short average', base, average(SHORT)),
    feature('last minus long average', base, average(LONG)),
    feature('last minus longest average', base, average(0.98)),
    feature('steps since last known', { kind: 'age', n: 1 }),
    feature('recent swing', { kind: 'swing', n: 4 }),
    feature('usual swing', { kind: 'swing', n: 24 }),
  ];
  if (!byKey) return features;
  return [
    ...features,
    feature('known in this key', { kind: 'position' }),
    feature('steps since first in this key', { kind: 'age' }),
    feature('steps since last but one', { kind: 'age', n: 2 }),
    feature('last minus first in this key', base, { kind: 'result' }),
  ];
}

/** The earlier results: as they are, as in the temperature paper, or as a level, steps, ages and unrest. */
export const results: Family = {
  readers: {
    result: {
      reach: ({ n = 1 }) => ({ results: n }),
      read: ({ n }, timeline, events) =>
        eachEvent(events, (event) => at(timeline.results, ownResult(timeline, event, n))),
    },
    resultAverage: {
      read: ({ n = SHORT }, { results, known }, events) => averageOver(results, known, events, n),
    },
    /** The last known result of the event's key; else an average of the others; else the median. */
    base: {
      read({ settings = {} }, timeline, events) {
        const { results, known } = timeline;
        const last = eachEvent(events, (event) => at(results, ownResult(timeline, event, 1)));
        if (!last.includes(NaN)) return last;
        const usual = averageOver(results, known, events, settings.decay);
        return last.map((own, i) => [own, usual[i]].find(Number.isFinite) ?? settings.median);
      },
    },
    /** The time since a result of the event's key, in usual steps. */
    age: {
      isUnitless: true,
      read: ({ n }, timeline, events) =>
        eachEvent(events, (event) => {
          const { times, step } = timeline;
          return (times[event] - at(times, ownResult(timeline, event, n))) / step;
        }),
    },
    position: {
      isUnitless: true,
      read: (_, { ownKnown }, events) => eachEvent(events, (event) => lengthOf(ownKnown, event)),
    },
    /** The mean absolute step among the last n + 1 known results. */
    swing: {
      read: ({ n = 1 }, { results, known }, events) =>
        eachEvent(events, (event) => {
          const count = Math.max(0, Math.min(n, lengthOf(known, event) - 1));
          let sum = 0;
          for (let k = 1; k <= count; k++) {
            sum += Math.abs(results[nthOf(known, event, k)] - results[nthOf(known, event, k + 1)]);
          }
          return sum / count;
        }),
    },
  },
  propose({ plan, timeline, rows, derived, targetLags }) {
    const tag = plan.target.column;
    if (derived && targetLags > 0) {
      return derivedFeatures(tag, targetLags, baseFor(timeline, rows), plan.keysRepeat);
    }
    return Array.from({ length: targetLags }, (_, k) => ({
      name: `${tag}[t-${k + 1}]`,
      tag,
      of: resultOf(k + 1),
    }));
  },
};
