import {
  check,
  progressChecks,
  seedCheck,
  type Features,
  type Progress,
  type ProgressOptions,
  type Target,
} from '@hm/core';
import { binChecks, type BinOptions } from './bin/binned.js';
import { GbtreeModel, type Prediction } from './model.js';
import { DEPTH_LIMIT, OUTPUT_LIMIT } from './model/tree.js';
import { METRIC_NAMES, type CustomMetric, type MetricName } from './objectives/metrics.js';
import { OBJECTIVE_NAMES, type ObjectiveName } from './objectives/objectives.js';

/**
 * A loss of your own: its first and second derivatives by each margin. All three lists are
 * row-major. Row weights are applied for you, and the model predicts margins.
 */
export type CustomObjective = (
  margins: Float64Array,
  labels: Float64Array,
) => { gradient: ArrayLike<number>; hessian: ArrayLike<number> };

/** Rows that are scored after each round. */
export interface EvalSet {
  x: Features;
  y: Target;
  /** Its key in `history`. Default `eval0`, `eval1`, … */
  name?: string;
  weights?: ArrayLike<number>;
  baseMargin?: ArrayLike<number>;
}

export interface GbtreeProgress extends Progress {
  /** For each evaluation set and metric, the score after this round. */
  scores: Record<string, Record<string, number>>;
}

/** XGBoost's parameters, in camel case and with its defaults. */
export interface GbtreeOptions<Name extends string = string>
  extends BinOptions<Name>, ProgressOptions<GbtreeProgress> {
  /** Default `reg:squarederror`, or that of `initialModel`. */
  objective?: ObjectiveName | CustomObjective;
  /** How many rounds to add. Each has one tree an output. Default 100. */
  rounds?: number;
  /** Each leaf is multiplied by this. Default 0.3. */
  learningRate?: number;
  /** 0 for no limit. Default 6. */
  maxDepth?: number;
  /** 0 for no limit. Default 0. */
  maxLeaves?: number;
  /** Under `maxLeaves`, which leaf is split next: the shallowest (default) or the one that gains most. */
  growPolicy?: 'depthwise' | 'lossguide';
  /** The L2 penalty on leaf weights. Default 1. */
  lambda?: number;
  /** The L1 penalty on leaf weights. Default 0. */
  alpha?: number;
  /** The least gain of a split. Default 0. */
  gamma?: number;
  /** The least sum of hessians in a child. Default 1. */
  minChildWeight?: number;
  /** The largest leaf weight, or 0 for no limit. Default 0, and 0.7 for `count:poisson`. */
  maxDeltaStep?: number;
  /** The share of rows that each tree learns from. Default 1. */
  subsample?: number;
  /** The share of features that each tree may use. Default 1. */
  colsampleBytree?: number;
  /** The share of the tree's features that each level may use. Default 1. */
  colsampleBylevel?: number;
  /** The share of the level's features that each node may use. Default 1. */
  colsampleBynode?: number;
  /** With fewer levels than this, a split sets one level against the rest. Default 4. */
  maxCatToOnehot?: number;
  /** The most levels that a split sets against the rest. Default 64. */
  maxCatThreshold?: number;
  /** By name or position: 1 where the margin may only rise with a feature, −1 where it may only fall. */
  monotoneConstraints?: Partial<Record<Name, number>> | readonly number[];
  /** Groups of features, by name or position. The features on one path come from one group. */
  interactionConstraints?: readonly (readonly (Name | number)[])[];
  /** The prediction before the first tree. By default it is estimated from the labels. */
  baseScore?: number;
  /** Margins to start from in place of `baseScore`, row-major. Pass the like to `predict`. */
  baseMargin?: ArrayLike<number>;
  /** The number of classes, or of a custom objective's outputs. Default the largest label plus 1. */
  numClass?: number;
  /** The level, or rising levels, for `reg:quantileerror`. Default 0.5. */
  quantileAlpha?: number | readonly number[];
  /**
   * The residual at which `reg:pseudohubererror` turns from squared to absolute. By default it is
   * the typical residual of each round, and at least 1.
   */
  huberSlope?: number;
  /** For `reg:tweedie`: between 1 (Poisson) and 2 (gamma). Default 1.5. */
  tweedieVariancePower?: number;
  /** For the logistic objectives: multiplies the weight of rows labelled 1. Default 1. */
  scalePosWeight?: number;
  evalSets?: readonly EvalSet[];
  /** Default the objective's own. */
  evalMetric?: MetricName | CustomMetric | readonly (MetricName | CustomMetric)[];
  /**
   * Stop once the last metric on the last of `evalSets` has not improved for this many rounds.
   * The model keeps the rounds up to the best.
   */
  earlyStoppingRounds?: number;
  /** A model to add trees to. It is left as it is. */
  initialModel?: GbtreeModel<string, Prediction>;
  /** Seeds row and column sampling. Default 0. */
  seed?: number;
}

export const DEFAULTS = {
  rounds: 100,
  learningRate: 0.3,
  maxDepth: 6,
  maxLeaves: 0,
  growPolicy: 'depthwise',
  lambda: 1,
  alpha: 0,
  gamma: 0,
  minChildWeight: 1,
  subsample: 1,
  colsampleBytree: 1,
  colsampleBylevel: 1,
  colsampleBynode: 1,
  maxCatToOnehot: 4,
  maxCatThreshold: 64,
  seed: 0,
} as const satisfies GbtreeOptions;

/** One check where `test` holds for the value, and another where it does not. */
function either<A, B>(
  test: (value: unknown) => boolean,
  ifSo: check.Check<A>,
  ifNot: check.Check<B>,
): check.Check<A | B> {
  return (value, path) => (test(value) ? ifSo : ifNot)(value, path);
}

const isText = (value: unknown): boolean => typeof value === 'string';

export function optionChecks(): check.OptionShape<GbtreeOptions> {
  const count = check.integer({ min: 0 });
  const size = check.number({ min: 0, max: 1e100 });
  const positive = check.number({ above: 0, max: 1e100 });
  const share = check.number({ above: 0, max: 1 });
  const level = check.number({ above: 0, below: 1 });
  const direction = check.oneOf(-1, 0, 1);
  const metric = either(
    isText,
    check.oneOf(...METRIC_NAMES),
    check.object<CustomMetric>({
      name: check.string,
      evaluate: check.callback(),
      maximize: check.optional(check.boolean),
    }),
  );
  const evalSet = check.object<EvalSet>({
    x: check.matching('rows or columns', (value) => typeof value === 'object' && value !== null),
    y: check.list(),
    name: check.optional(check.string),
    weights: check.optional(check.list()),
    baseMargin: check.optional(check.list()),
  });
  return {
    ...binChecks(),
    ...progressChecks(),
    objective: either(
      (value) => typeof value === 'function',
      check.callback<CustomObjective>(),
      check.oneOf(...OBJECTIVE_NAMES),
    ),
    rounds: count,
    learningRate: positive,
    maxDepth: check.integer({ min: 0, max: DEPTH_LIMIT }),
    maxLeaves: count,
    growPolicy: check.oneOf('depthwise', 'lossguide'),
    lambda: size,
    alpha: size,
    gamma: size,
    minChildWeight: size,
    maxDeltaStep: size,
    subsample: share,
    colsampleBytree: share,
    colsampleBylevel: share,
    colsampleBynode: share,
    maxCatToOnehot: check.integer({ min: 1 }),
    maxCatThreshold: check.integer({ min: 1 }),
    monotoneConstraints: either(check.isList, check.array(direction), check.record(direction)),
    interactionConstraints: check.array(check.array(either(isText, check.string, count))),
    baseScore: check.number(),
    baseMargin: check.list(),
    numClass: check.integer({ min: 2, max: OUTPUT_LIMIT }),
    quantileAlpha: either(check.isList, check.array(level), level),
    huberSlope: positive,
    tweedieVariancePower: check.number({ above: 1, below: 2 }),
    scalePosWeight: positive,
    evalSets: check.array(evalSet),
    evalMetric: either(check.isList, check.array(metric), metric),
    earlyStoppingRounds: check.integer({ min: 1 }),
    initialModel: check.matching(
      'a boosted-tree model',
      (value): value is GbtreeModel<string, Prediction> => value instanceof GbtreeModel,
    ),
    seed: seedCheck,
  };
}
