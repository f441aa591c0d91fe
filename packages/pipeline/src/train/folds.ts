import { HmError } from '@hm/core';
import { forwardFolds, shuffledFolds } from '@hm/stats';
import type { Settings } from '../config/types.js';
import type { TrainingData } from '../fit/data.js';
import { trainingRows, type FitRequest } from '../fit/fit.js';
import type { Event } from '../history/events.js';
import { countLeading } from '../history/search.js';
import type { Split } from './split.js';

/** One fit, and the events that it forecasts. Events are places in the training timeline. */
export interface Fold extends FitRequest {
  /** The events that are scored. */
  readonly test: Int32Array;
  /** Those, and the others that a sensor made of this fit would issue on its way to the next fold. */
  readonly events: Int32Array;
  /** The time of the last event that it learns from, or infinity if it is not to learn on. */
  readonly trainedUntil: number;
  /** Whether its fit is kept, to explain its forecasts with. */
  readonly keepsModel?: boolean;
}

/** The forward folds cover at most this share of the events before the test: the latest, which are most like it. */
const VALIDATED = 0.4;

/** A longer fold would tell no more: the weights and the intervals have forgotten its start. */
const MAX_FOLD = 2000;

/** Tuning, and a choice of one learner, need several folds. A blend only needs a run-up to its test. */
const foldCountOf = ({ validation, tuning, combine }: Settings): number =>
  validation.folds ??
  (tuning.trials > 0 || combine === 'best' || validation.method === 'shuffled' ? 4 : 1);

/**
 * Unless the config says otherwise, the test has this many steps. The online members learn in between:
 * on the benchmark's tasks, one step made the error 1% larger, and four made it 0.1% smaller.
 */
const STEPS = 2;

/** With more steps than this, fitting a few again costs less than holding them all. */
const MAX_KEPT = 20;

/** A fold for each stretch of events, fitted on what was known at its first cut-off, and run until the next. */
function walkForward(
  data: TrainingData,
  stretches: readonly (readonly Event[])[],
  end: number,
): Fold[] {
  const { results } = data.history.log;
  return stretches.map((events, k) => {
    const known = data.knownTo(events[0]);
    const [lastRow] = trainingRows(data.context, known).slice(-1);
    const trainedUntil = data.events[lastRow].time;
    const next = stretches.at(k + 1)?.[0].time ?? end;
    const passed = results.slice(
      countLeading(results, ({ time }) => time <= trainedUntil),
      countLeading(results, ({ time }) => time < next),
    );
    const all = data.placesOf([...new Set([...passed, ...events])]);
    return { known, test: data.placesOf(events), events: all, trainedUntil };
  });
}

/** The folds that choose and tune. They score only results that are known when the test begins. */
export function validationFolds(settings: Settings, data: TrainingData, split: Split): Fold[] {
  const { validation, seed } = settings;
  const { stopped } = data.context.timeline;
  const early = data.placesOf(split.early).filter((event) => !stopped[event]);
  const testable = Math.floor(VALIDATED * early.length);
  if (testable < 2) {
    throw new HmError(
      'invalid-shape',
      'The plant runs in too few events to learn from. Check the operating rule.',
    );
  }
  const folds = Math.min(foldCountOf(settings), testable);
  const placesAt = (positions: number[]): Int32Array =>
    Int32Array.from(positions, (position) => early[position]).sort();
  if (validation.method === 'shuffled') {
    return shuffledFolds(early.length, { folds, seed }).map(({ train, test }) => {
      const events = placesAt(test);
      return { known: placesAt(train), test: events, events, trainedUntil: Infinity };
    });
  }
  const stretches = forwardFolds(early.length, {
    folds,
    testSize: Math.min(MAX_FOLD, Math.floor(testable / folds)),
  }).map(({ test }) => Array.from(placesAt(test), (place) => data.events[place]));
  return walkForward(data, stretches, split.test[0].time);
}

/** The test in steps, each with a refit. */
export function testFolds(
  data: TrainingData,
  { test }: Split,
  refitEvery: number | undefined,
): Fold[] {
  const size = refitEvery ?? Math.ceil(test.length / STEPS);
  const stretches = Array.from({ length: Math.ceil(test.length / size) }, (_, k) =>
    test.slice(k * size, (k + 1) * size),
  );
  const keepsModel = stretches.length <= MAX_KEPT;
  return walkForward(data, stretches, Infinity).map((fold) => ({ ...fold, keepsModel }));
}
