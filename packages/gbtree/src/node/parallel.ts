import { Worker } from 'node:worker_threads';
import {
  check,
  readForThread,
  readOptions,
  readVector,
  TaskThreads,
  trainingRules,
  type Features,
  type Label,
  type Labels,
  type Schema,
  type Target,
} from '@hm/core';
import { isBinned } from '../bin/binned.js';
import { inEvalSet } from '../boost/evaluator.js';
import { GbtreeClassifier } from '../classify/classifier.js';
import { asTreeFit, type ClassifierOn, type ClassifierOptionsFor } from '../classify/fit.js';
import type { FittedOn, OneOutput, OptionsFor, SeveralOutputs } from '../fit.js';
import { GbtreeModel, type Prediction } from '../model.js';
import { readEnsemble } from '../model/saved.js';
import { INPUT_RULES } from '../model/tree.js';
import { optionChecks, type EvalSet, type GbtreeProgress } from '../options.js';
import { WORKER_URL } from '../worker-url.js';
import { leadFit, type Outcome, type ParallelOptions, type Task, type Threads } from './lead.js';

const threadChecks = (): check.OptionShape<Threads> => ({
  threads: check.integer({ min: 1, max: 64 }),
});

const leaders = /* @__PURE__ */ new TaskThreads<Task, GbtreeProgress, Outcome>(
  () => new Worker(WORKER_URL, { execArgv: [] }),
  'Keep @hm/gbtree out of your bundle and check the free memory, or use fitGbtree.',
);

const readY = (y: unknown): Float64Array => readVector(y, 'y', { missing: true });

async function readEvalSets({ evalSets = [], signal }: ParallelOptions, schema: Schema) {
  const sets: EvalSet[] = [];
  for (const { x, y, ...set } of evalSets) {
    try {
      sets.push({ ...set, x: await readForThread(x, INPUT_RULES, signal, schema), y: readY(y) });
    } catch (error) {
      throw inEvalSet(sets.length, error);
    }
  }
  return sets;
}

async function fitInWorker(x: unknown, y: unknown, given: ParallelOptions) {
  const { onProgress, signal, initialModel, ...options } = given;
  const features = isBinned(x)
    ? x
    : await readForThread(x, trainingRules(given), signal, initialModel?.schema);
  const task: Task = {
    x: features,
    y: readY(y),
    options: { ...options, evalSets: await readEvalSets(given, features.schema) },
    initialModel: initialModel?.toJSON(),
  };
  const { saved, history } = await leaders.run(task, given);
  const { bestRounds, ...ensemble } = readEnsemble(saved);
  return new GbtreeModel<string, Prediction>(ensemble, { bestRounds, history });
}

/**
 * `fitGbtree` on worker threads, with the same trees as the result, while the calling thread stays
 * free. Leave the input as it is meanwhile. A function cannot be sent to a thread, so with an
 * objective or a metric of your own the calling thread takes part, and is free only between rounds.
 */
export function fitGbtreeParallel<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options: OptionsFor<X, Used> & Threads & SeveralOutputs,
): Promise<FittedOn<X, Float64Array>>;
export function fitGbtreeParallel<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options?: OptionsFor<X, Used> & Threads & OneOutput,
): Promise<FittedOn<X, number>>;
export function fitGbtreeParallel<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options?: OptionsFor<X, Used> & Threads,
): Promise<FittedOn<X, Prediction>>;
export async function fitGbtreeParallel(
  x: Features,
  y: Target,
  options?: unknown,
): Promise<GbtreeModel<string, Prediction>> {
  const checks = { ...optionChecks(), ...threadChecks() };
  const given = readOptions<ParallelOptions>('fitGbtreeParallel', options, checks);
  const areNames = [given.objective ?? [], given.evalMetric ?? []]
    .flat()
    .every((choice) => typeof choice === 'string');
  return areNames ? fitInWorker(x, y, given) : leadFit(x, y, given);
}

/** `fitGbtreeClassifier` on worker threads, as {@link fitGbtreeParallel} fits. */
export async function fitGbtreeClassifierParallel<
  X extends Features,
  L extends Label,
  Used extends string = never,
>(
  x: X,
  labels: Labels<L>,
  options?: ClassifierOptionsFor<X, L, Used> & Threads,
): Promise<ClassifierOn<X, L>> {
  const owner = 'fitGbtreeClassifierParallel';
  const { classes, codes, treeOptions } = asTreeFit(owner, labels, options, threadChecks());
  return new GbtreeClassifier(classes as L[], await fitGbtreeParallel(x, codes, treeOptions));
}
