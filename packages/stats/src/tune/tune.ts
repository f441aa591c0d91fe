import {
  check,
  createRandom,
  executorCheck,
  HmError,
  inProcess,
  progressChecks,
  readOptions,
  seedCheck,
  type Executor,
  type ProgressOptions,
} from '@hm/core';
import { stepLossesOf, type Objective } from './objective.js';
import { Proposer, type TrialHistory } from './propose.js';
import {
  readSpace,
  type Axis,
  type Choice,
  type ParametersOf,
  type Position,
  type SearchSpace,
} from './space.js';
import { runBatch, type Trial } from './trials.js';

export interface TuneOptions<Parameters, Data = undefined> extends ProgressOptions {
  /** The budget of trials in all, up to 10,000. Default: 60. */
  trials?: number;
  /** Settings to try first, such as the defaults. They count in the budget and are never stopped. */
  initial?: readonly Parameters[];
  /** How many trials are random. Default: a fifth, and at least 4. */
  randomTrials?: number;
  /** How many trials, at the end, are on the narrow grid. Default: a fifth. */
  gridTrials?: number;
  /** The objective's steps, such as folds. A trial's loss is their mean. Default: 1. */
  steps?: number;
  /** Whether a trial stops after a step that leaves it worse than the median. Default: true. */
  stopEarly?: boolean;
  /** The trials proposed and run together. It changes the result, and threads do not. Default: 4. */
  batchSize?: number;
  /**
   * Plain data for the objective. A pool copies it for each job, unless it is in shared memory, so
   * a function may give each step its own part.
   */
  data?: Data | ((step: number) => Data);
  /** Runs an objective that is a job handler. Default: this thread. */
  executor?: Executor;
  /** Default: 0. */
  seed?: number;
}

export interface TuneResult<Parameters> {
  /** The parameters of the complete trial with the least loss. The earliest wins a tie. */
  best: Parameters;
  loss: number;
  history: Trial<Parameters>[];
}

/** The grid's steps shrink by this factor after a batch that finds nothing better. */
const GRID_SHRINK = 0.6;

type Values = Record<string, Choice>;

function readSettings(axes: readonly Axis[], options: unknown) {
  const values = check.object<Values>(
    Object.fromEntries(axes.map((axis) => [axis.name, axis.check])),
  );
  const given = readOptions<TuneOptions<Values, unknown>>('tune', options, {
    ...progressChecks(),
    trials: check.integer({ min: 1, max: 10_000 }),
    initial: check.array(values),
    randomTrials: check.integer({ min: 0 }),
    gridTrials: check.integer({ min: 0 }),
    steps: check.integer({ min: 1 }),
    stopEarly: check.boolean,
    batchSize: check.integer({ min: 1 }),
    data: (value) => value,
    executor: executorCheck,
    seed: seedCheck,
  });
  const { trials = 60, initial = [] } = given;
  const fifth = Math.floor(trials / 5);
  const open = trials - initial.length;
  const randomTrials =
    given.randomTrials ?? Math.max(0, Math.min(open - (given.gridTrials ?? 0), Math.max(4, fifth)));
  const gridTrials = given.gridTrials ?? Math.max(0, Math.min(open - randomTrials, fifth));
  if (randomTrials + gridTrials > open) {
    throw new HmError(
      'invalid-option',
      `Options of tune: ${initial.length} initial, ${randomTrials} random and ${gridTrials} grid trials are more than the budget of ${trials}. Raise trials.`,
    );
  }
  const defaults = { steps: 1, stopEarly: true, batchSize: 4, executor: inProcess, seed: 0 };
  return { ...defaults, ...given, trials, initial, randomTrials, gridTrials };
}

const rank = (history: Trial<Values>[]): (Trial<Values> & { loss: number })[] =>
  history
    .filter((trial): trial is Trial<Values> & { loss: number } => trial.loss !== null)
    .sort((a, b) => a.loss - b.loss);

function trialHistoryOf(axes: readonly Axis[], history: Trial<Values>[]): TrialHistory {
  const place = ({ parameters }: Trial<Values>): Position => positionOf(axes, parameters);
  return {
    ranked: rank(history).map(place),
    others: history.filter(({ loss }) => loss === null).map(place),
  };
}

const positionOf = (axes: readonly Axis[], values: Values): Position =>
  axes.map((axis) => axis.positionOf(values[axis.name]));

const valuesAt = (axes: readonly Axis[], position: Position): Values =>
  Object.fromEntries(axes.map((axis, j) => [axis.name, axis.valueAt(position[j])]));

/**
 * Minimises an objective as the silicon paper does (section 2.3): random search, then Bayesian
 * search, then a narrow grid around the best. No setting is proposed twice, so a small space may
 * take fewer trials than the budget.
 *
 * The Bayesian search is a multivariate tree-structured Parzen estimator. The grid has three values
 * for each number; it moves with the best trial, and shrinks when it finds nothing. A trial stops
 * early if it is behind both the median and the best trial at a step. Idle threads run a batch's
 * later steps early, so a handler may be called for a step whose result is then dropped.
 *
 * @example
 * const { best } = await tune(
 *   { rate: { type: 'log', min: 0.01, max: 0.3 }, depth: { type: 'integer', min: 2, max: 8 } },
 *   ({ rate, depth }, fold) => errorOnFold(fold, rate, depth),
 *   { trials: 40, steps: 5 },
 * );
 */
export async function tune<const Space extends SearchSpace, Data = undefined>(
  space: Space,
  objective: Objective<ParametersOf<Space>, Data>,
  options: TuneOptions<ParametersOf<Space>, Data> = {},
): Promise<TuneResult<ParametersOf<Space>>> {
  const axes = readSpace(space);
  const settings = readSettings(axes, options);
  const { trials, initial, randomTrials, gridTrials, batchSize, onProgress } = settings;
  const lossesAt = stepLossesOf(objective as Objective<Values, unknown>, settings);
  const proposer = new Proposer(axes, createRandom(settings.seed));
  const history: Trial<Values>[] = [];

  const run = async (proposals: Pick<Trial<Values>, 'phase' | 'parameters'>[]): Promise<void> => {
    const batch = proposals.map((proposal, i): Trial<Values> => ({
      index: history.length + i,
      ...proposal,
      status: 'complete',
      losses: [],
      loss: null,
    }));
    await runBatch(batch, history, settings, lossesAt);
    history.push(...batch);
    onProgress?.({ done: history.length, total: trials });
  };
  const proposed = (phase: Trial['phase'], positions: Position[]) =>
    positions.map((position) => ({ phase, parameters: valuesAt(axes, position) }));

  for (const values of initial) proposer.claim(positionOf(axes, values));
  const opening = [
    ...initial.map((parameters) => ({ phase: 'given' as const, parameters })),
    ...proposed('random', proposer.random(randomTrials)),
  ];
  while (opening.length > 0) await run(opening.splice(0, batchSize));

  for (let zoom = 1; history.length < trials;) {
    const isGrid = history.length >= trials - gridTrials;
    const done = history.length;
    const count = Math.min(batchSize, (isGrid ? trials : trials - gridTrials) - done);
    const past = trialHistoryOf(axes, history);
    const positions = isGrid ? proposer.grid(count, past, zoom) : proposer.tpe(count, past);
    if (positions.length === 0) break;
    await run(proposed(isGrid ? 'grid' : 'tpe', positions));
    if (isGrid && (rank(history).at(0)?.index ?? 0) < done) zoom *= GRID_SHRINK;
  }

  const best = rank(history).at(0);
  if (!best) {
    throw new HmError(
      'invalid-value',
      `None of the ${history.length} trials gave a finite loss at every step. Check the objective and the ranges.`,
    );
  }
  return { best: { ...best.parameters }, loss: best.loss, history } as TuneResult<
    ParametersOf<Space>
  >;
}
