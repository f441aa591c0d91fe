import {
  HmError,
  matchFeatures,
  readFeatures,
  readTarget,
  trainingRules,
  type FeatureTable,
} from '@hm/core';
import { DEFAULT_MAX_BIN, isBinned, type BinnedFeatures } from '../bin/binned.js';
import { binTable, type Allocate, type BinMatrix } from '../bin/lanes.js';
import type { GrowData } from '../grow/grower.js';
import { wordsFor } from '../grow/lane-view.js';
import type { GrowSettings } from '../grow/settings.js';
import { ensembleOf } from '../model.js';
import { startingMargins } from '../model/margins.js';
import { Predictor } from '../model/predictor.js';
import { INPUT_RULES, type Ensemble } from '../model/tree.js';
import {
  checkLabels,
  createObjective,
  marginOfScore,
  type ObjectiveSpec,
} from '../objectives/objectives.js';
import { DEFAULTS, type GbtreeOptions } from '../options.js';
import { checkHuberSlope } from './huber-slope.js';
import { badOption, checkCategorical, resolveGrowth, resolveObjective } from './resolve.js';

/** All that a thread needs to take part in a fit, as plain data. */
export interface Job extends GrowData {
  readonly labels: Float64Array;
  readonly objective: ObjectiveSpec;
  readonly settings: GrowSettings;
  readonly seed: number;
  /** The number of the first round to grow, and how many to grow at most. */
  readonly firstRound: number;
  readonly rounds: number;
  /** An array of one value a row, for each output. */
  readonly margins: readonly Float64Array[];
  readonly gradients: readonly Float64Array[];
  readonly hessians: readonly Float64Array[];
  readonly packed: Float64Array;
  /** The hessian of every row of positive weight, where it is the same in every round. Else 0. */
  readonly commonHessian: number;
}

function readTable(
  x: unknown,
  options: GbtreeOptions,
  initial: Ensemble | undefined,
): FeatureTable {
  if (isBinned(x)) {
    if (!initial || JSON.stringify(initial.schema) === JSON.stringify(x.schema)) return x.table;
    throw badOption('initialModel has other columns or levels than the bins. Pass x itself.');
  }
  if (!initial) return readFeatures(x, trainingRules(options));
  const table = matchFeatures(x, initial.schema, INPUT_RULES);
  if (table.rows > 0) return table;
  throw new HmError('invalid-shape', 'x has no rows. Give at least one.');
}

function reusedBins(bins: BinnedFeatures, maxBin = bins.maxBin): BinMatrix {
  if (maxBin === bins.maxBin) return bins.matrix;
  throw badOption(
    `maxBin is ${maxBin}, but x was binned with ${bins.maxBin}. Set it in binFeatures.`,
  );
}

/** The model before this fit's first round. */
function startingEnsemble(
  { schema }: FeatureTable,
  spec: ObjectiveSpec,
  estimate: () => number[],
  baseScore: number | undefined,
  initial: Ensemble | undefined,
): Ensemble {
  const own = { objective: spec.name, objectiveParameters: spec.parameters, float32: false };
  if (initial)
    return spec.name === 'custom' ? { ...initial, float32: false } : { ...initial, ...own };
  const { link } = createObjective(spec);
  const given = baseScore === undefined ? undefined : marginOfScore(baseScore, link);
  if (given !== undefined && !Number.isFinite(given)) {
    const range = link === 'exp' ? 'above 0' : 'between 0 and 1';
    throw badOption(`baseScore must be ${range} for ${spec.name}, but is ${String(baseScore)}.`);
  }
  const margins = given === undefined ? estimate() : new Array<number>(spec.outputs).fill(given);
  const intercepts = margins.map((margin) => margin + 0);
  return { schema, ...own, link, linkScale: 1, integerLevels: [], intercepts, rounds: [] };
}

/** The row-major margins that `start` gives a table. */
export function marginsOf(
  start: Ensemble,
  table: FeatureTable,
  baseMargin: unknown,
  label?: string,
) {
  const margins = startingMargins(start.intercepts, table.rows, baseMargin, label);
  const trees = start.rounds.flat().length;
  if (trees > 0) new Predictor(start).addTable(table.columns, trees, margins);
  return margins;
}

function commonWeight(weights: Float64Array | undefined): number {
  const first = weights?.find((weight) => weight > 0) ?? 1;
  return weights?.some((weight) => weight > 0 && weight !== first) ? 0 : first;
}

/** Checks and bins the data of a fit. Returns the job, and the model that it adds to. */
export function prepareJob(x: unknown, y: unknown, options: GbtreeOptions, allocate: Allocate) {
  const initial = options.initialModel && ensembleOf(options.initialModel);
  const table = readTable(x, options, initial);
  const { rows, schema } = table;
  if (initial || isBinned(x)) checkCategorical(options, schema);
  const { y: labels, weights } = readTarget(y, options.weights, rows);
  const objective = resolveObjective(options, labels, initial);
  checkLabels(labels, 'y', objective);
  const settings = resolveGrowth(options, schema, objective, labels);
  // Trees that start from given margins hold the whole level, so an estimate would count it twice.
  const estimate = () =>
    options.baseMargin === undefined
      ? createObjective(objective).intercepts(labels, weights)
      : new Array<number>(objective.outputs).fill(0);
  const start = startingEnsemble(table, objective, estimate, options.baseScore, initial);

  const { outputs } = objective;
  if (rows * outputs > 2 ** 28 || rows * (schema.length + 3) >= 2 ** 31) {
    throw new HmError(
      'limit-exceeded',
      `${rows} rows of ${schema.length} features and ${outputs} outputs are too many: a fit takes 2³¹ cells and 2²⁸ margins.`,
    );
  }
  const byOutput = () => start.intercepts.map(() => new Float64Array(allocate(8 * rows)));
  const [margins, gradients, hessians] = [byOutput(), byOutput(), byOutput()];
  const rowMajor = marginsOf(start, table, options.baseMargin);
  margins.forEach((column, output) => {
    for (let row = 0; row < rows; row++) column[row] = rowMajor[row * outputs + output];
  });
  checkHuberSlope(objective, labels, margins[0], weights, settings.minChildWeight);
  const isSquared = objective.name === 'reg:squarederror';
  if (isSquared && weights) hessians[0].set(weights);
  else if (isSquared) hessians[0].fill(1);

  const matrix = isBinned(x)
    ? reusedBins(x, options.maxBin)
    : binTable(table, options.maxBin ?? DEFAULT_MAX_BIN, weights, allocate);
  const job: Job = {
    matrix,
    viewRoom: new Int32Array(allocate(4 * matrix.height * wordsFor(matrix.bundles))),
    packed: new Float64Array(allocate(8 * rows)),
    levelCounts: schema.map(({ levels }) => levels?.length ?? 0),
    weights,
    labels,
    objective,
    settings,
    seed: options.seed ?? DEFAULTS.seed,
    firstRound: start.rounds.length,
    rounds: options.rounds ?? DEFAULTS.rounds,
    margins,
    gradients,
    hessians,
    commonHessian: isSquared ? commonWeight(weights) : 0,
  };
  return { job, start };
}
