import { Worker } from 'node:worker_threads';
import {
  HmError,
  readForThread,
  readOptions,
  readVector,
  TaskThreads,
  trainingRules,
  type Features,
  type Label,
  type Labels,
  type NamesOf,
  type OptionalOf,
  type Progress,
  type Target,
} from '@hm/core';
import { MarsClassifier } from '../classify/classifier.js';
import { asLogisticFit, type ClassifierOn, type ClassifierOptionsFor } from '../classify/fit.js';
import { fitChecks } from '../fit/read.js';
import { MarsModel } from '../model/model.js';
import type { ModelState } from '../model/types.js';
import type { MarsOptions, MarsOptionsFor } from '../options.js';
import { WORKER_URL } from '../worker-url.js';

/** What the worker is sent: `y` for one model, or the `targets` of a classifier. */
export type Task = { readonly x: Features; readonly settings: MarsOptions } & Targets;

type Targets = { readonly y: Float64Array } | { readonly targets: readonly Float64Array[] };

const threads = /* @__PURE__ */ new TaskThreads<Task, Progress, ModelState[]>(
  () => new Worker(WORKER_URL, { execArgv: [] }),
  'Keep @hm/mars out of your bundle and check the free memory, or use fitMars.',
);

async function fitInWorker<X>(x: X, targets: Targets, options: MarsOptions) {
  const { onProgress, signal, allowed, ...settings } = options;
  if (allowed) {
    throw new HmError(
      'invalid-option',
      'The option allowed is a function, which a thread cannot be sent. Use additive or interactions.',
    );
  }
  const table = await readForThread(x, trainingRules(settings), signal);
  const states = await threads.run({ x: table, ...targets, settings }, options);
  return states.map((state) => new MarsModel<NamesOf<X>, OptionalOf<X>>(state));
}

/**
 * `fitMars` on a worker thread, with the same model as the result, while the calling thread stays
 * free. `signal` stops it at once. Leave the input as it is meanwhile.
 */
export async function fitMarsInWorker<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options?: MarsOptionsFor<X, Used> & { allowed?: undefined },
): Promise<MarsModel<NamesOf<X>, OptionalOf<X>>> {
  const settings = readOptions('fitMarsInWorker', options, fitChecks());
  const [model] = await fitInWorker(x, { y: readVector(y, 'y', { missing: true }) }, settings);
  return model;
}

/** `fitMarsClassifier` on a worker thread, as {@link fitMarsInWorker} fits. */
export async function fitMarsClassifierInWorker<
  X extends Features,
  L extends Label,
  Used extends string = never,
>(
  x: X,
  labels: Labels<L>,
  options?: ClassifierOptionsFor<X, L, Used> & { allowed?: undefined },
): Promise<ClassifierOn<X, L>> {
  const { classes, targets, settings } = asLogisticFit(
    'fitMarsClassifierInWorker',
    labels,
    options,
  );
  return new MarsClassifier(classes as L[], await fitInWorker(x, { targets }, settings));
}
