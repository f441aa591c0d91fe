import { HmError } from '@hm/core';
import { forwardFolds, shuffledFolds } from '@hm/stats';
import type { Settings } from '../config/types.js';
import type { TrainingData } from '../fit/data.js';
import { trainingRows, type FitRequest } from '../fit/fit.js';
import type { Event } from '../history/events.js';
import type { Split } from './split.js';

/** One fit, and the events that it forecasts. Both are places in the training timeline. */
export interface Fold extends FitRequest {
  readonly test: Int32Array;
}

/** The forward folds cover this share of the events before the test: the latest, which are most like it. */
const VALIDATED = 0.4;

/** Unless the config says otherwise, the test refits this many times. */
const REFITS = 10;

/** The folds that choose and tune. They hold only results that are known when the test begins. */
export function validationFolds(
  { validation, seed }: Settings,
  data: TrainingData,
  split: Split,
): Fold[] {
  const { stopped } = data.context.timeline;
  const early = data.placesOf(split.early).filter((event) => !stopped[event]);
  const testable = Math.floor(VALIDATED * early.length);
  if (testable < 2) {
    throw new HmError(
      'invalid-shape',
      'The plant runs in too few events to learn from. Check the operating rule.',
    );
  }
  const folds = Math.min(validation.folds, testable);
  const events = (positions: number[]): Int32Array =>
    Int32Array.from(positions, (position) => early[position]).sort();
  if (validation.method === 'shuffled') {
    return shuffledFolds(early.length, { folds, seed }).map(({ train, test }) => ({
      known: events(train),
      test: events(test),
    }));
  }
  return forwardFolds(early.length, { folds, testSize: Math.floor(testable / folds) }).map(
    ({ test }) => ({ known: data.knownTo(data.events[early[test[0]]]), test: events(test) }),
  );
}

/**
 * The test in steps, each forecast by a fit on what was known when it began. The first also forecasts
 * the events whose results were still awaited then, as a sensor that was fitted then would.
 */
export function testFolds(
  { test: { refitEvery } }: Settings,
  data: TrainingData,
  { test }: Split,
): { folds: Fold[]; refitEvery: number; trainedUntil: number } {
  const size = Math.min(test.length, refitEvery ?? Math.ceil(test.length / REFITS));
  const [lastRow] = trainingRows(data.context, data.knownTo(test[0])).slice(-1);
  const trainedUntil = data.events[lastRow].time;
  const isAwaited = (event: Event): boolean => event.time > trainedUntil && !inTest.has(event);
  const inTest = new Set(test);
  const folds = Array.from({ length: Math.ceil(test.length / size) }, (_, k) => {
    const events = test.slice(k * size, (k + 1) * size);
    const awaited = k === 0 ? data.history.log.results.filter(isAwaited) : [];
    return { known: data.knownTo(events[0]), test: data.placesOf([...awaited, ...events]) };
  });
  return { folds, refitEvery: size, trainedUntil };
}
