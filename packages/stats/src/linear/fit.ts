import {
  check,
  readOptions,
  type Features,
  type NamesOf,
  type OptionalOf,
  type OptionShape,
  type Target,
} from '@hm/core';
import { inUserUnits, readRegressionData } from './data.js';
import { HuberSolver } from './huber.js';
import { LinearModel } from './model.js';
import { RidgeSystem } from './ridge.js';

export interface RidgeOptions {
  /**
   * The weight of the squared coefficients of the standardised inputs, as scikit-learn's `alpha`.
   * Default: chosen by cross-validation on five unbroken blocks of rows.
   */
  penalty?: number;
  /** How much each row counts. Default: 1. */
  weights?: Target;
  /** Whether predictions hold each input within its range in training. Default: false. */
  clamp?: boolean;
}

export interface HuberOptions extends RidgeOptions {
  /**
   * Where the loss turns from squared to absolute, in robust standard deviations of the residuals.
   * At 0.1 it is close to absolute loss. At least 0.001. Default: 1.345.
   */
  huberDelta?: number;
  /** The fit ends when a step gains less than this share of the loss. Default: 1e-7. */
  tolerance?: number;
}

/** Below this huberDelta too few rows lie within the cutoff to choose a penalty by. */
const PILOT_DELTA = 0.7;

const ridgeChecks = (): OptionShape<RidgeOptions> => ({
  penalty: check.number({ min: 0 }),
  weights: check.list(),
  clamp: check.boolean,
});

/**
 * Ridge regression. A missing input counts as its mean, and a row without a target is left out.
 *
 * @example
 * const ridge = fitRidge({ wind, coke }, silicon);
 * ridge.predictOne({ wind: 4100, coke: null });
 */
export function fitRidge<X extends Features>(
  x: X,
  y: Target,
  options: RidgeOptions = {},
): LinearModel<NamesOf<X>, OptionalOf<X>> {
  const { weights, clamp = false, ...given } = readOptions('fitRidge', options, ridgeChecks());
  const data = readRegressionData('fitRidge', x, y, weights);
  const system = new RidgeSystem(data);
  const penalty = given.penalty ?? system.choosePenalty(data.target);
  const beta = system.solve(data.target, penalty);
  return new LinearModel({ ...inUserUnits(data, beta), clamp, penalty, cutoff: null });
}

/**
 * {@link fitRidge} with Huber's loss, so that wild targets pull no harder than moderate ones.
 *
 * @example
 * const nearMedian = fitHuber(x, y, { huberDelta: 0.1 });
 */
export function fitHuber<X extends Features>(
  x: X,
  y: Target,
  options: HuberOptions = {},
): LinearModel<NamesOf<X>, OptionalOf<X>> {
  const given = readOptions<HuberOptions>('fitHuber', options, {
    ...ridgeChecks(),
    huberDelta: check.number({ min: 0.001 }),
    tolerance: check.number({ min: 0 }),
  });
  const { huberDelta = 1.345, tolerance = 1e-7, clamp = false } = given;
  const data = readRegressionData('fitHuber', x, y, given.weights);
  const system = new RidgeSystem(data);
  const light = (0.1 * (data.inputs.length + 1) * data.totalWeight) / data.target.length;
  const solver = new HuberSolver(data, system, given.penalty ?? light);
  let { penalty } = given;
  if (penalty === undefined) {
    const pilot = Math.max(huberDelta, PILOT_DELTA);
    solver.minimise(pilot, light, 1e-3);
    // The loss's curvature is the share of rows within the cutoff, and the penalty keeps pace.
    const curvature = (solver.insideShare * huberDelta) / pilot;
    penalty = curvature * system.choosePenalty(solver.pseudoTarget());
  }
  solver.minimise(huberDelta, penalty, tolerance);
  const { beta, cutoff } = solver;
  return new LinearModel({ ...inUserUnits(data, beta), clamp, penalty, cutoff });
}
