import { check, readSaved, type Check, type FeaturesFor } from '@hm/core';
import {
  checkedWidth,
  JointDetector,
  jointStateChecks,
  type JointState,
} from '../joint/detector.js';
import type { Points } from '../joint/points.js';
import type { FitWarning } from '../joint/scaling.js';
import { parameterCount } from './em.js';
import { Expectation, type Outputs } from './expect.js';
import { factor, gaussianOf, type Component, type Gaussian } from './gaussian.js';
import { patternsOf } from './missing.js';
import {
  covarianceTypeCheck,
  isDiagonal,
  MAX_COLUMNS,
  MAX_COMPONENTS,
  type CovarianceType,
} from './options.js';
import { mixtureScorer } from './score.js';
import { inDataUnits } from './units.js';

const ENVELOPE = { format: 'hm-gaussian-mixture', version: 1 };

/** A number of components that was tried. */
export interface Candidate {
  readonly components: number;
  readonly bic: number;
}

/** How the fit went. Likelihoods are in the data's own units. */
export interface MixtureTraining {
  /** The rows that had a value. */
  readonly rows: number;
  /** The mean log density of those rows. */
  readonly logLikelihood: number;
  /** That mean before each iteration. */
  readonly history: readonly number[];
  readonly converged: boolean;
  /** The indices of the components whose covariance rests on the floor. */
  readonly collapsed: readonly number[];
  readonly candidates: readonly Candidate[];
}

interface MixtureState extends JointState {
  readonly covariance: CovarianceType;
  readonly training: MixtureTraining;
}

function mixtureWarnings({ collapsed, converged, history }: MixtureTraining): FitWarning[] {
  const warnings = collapsed.map((k): FitWarning => ({
    code: 'collapsed-component',
    message: `The component at index ${k} collapsed, and its variance was held at the floor. Look for repeated values such as false zeros, dependent columns, or too many components.`,
  }));
  if (!converged) {
    const message = `EM had not converged after ${history.length} iterations. Raise maxIterations or tolerance.`;
    warnings.push({ code: 'not-converged', message });
  }
  return warnings;
}

/**
 * A fitted Gaussian mixture. Its parameters and densities are in the data's own units.
 *
 * `score` is minus the log density in standardised units, with two changes. Missing values count as
 * typical ones, so that one threshold serves every row. And components that outliers drew to
 * themselves are left out: those with too few rows for a shape, the lightest 0.5%, and light ones
 * far more diffuse than the rest.
 */
export class GaussianMixture<Name extends string = string> extends JointDetector<Name> {
  /** How many components it has. */
  readonly components: number;
  readonly covariance: CovarianceType;
  readonly weights: readonly number[];
  /** For each component, one number a column. */
  readonly means: readonly (readonly number[])[];
  /** For each component, a whole matrix, whatever the covariance type. */
  readonly covariances: readonly (readonly (readonly number[])[])[];
  /** How many free parameters it has. */
  readonly parameters: number;
  /** The Bayesian information criterion on the training rows. Lower is better. */
  readonly bic: number;
  /** Akaike's. */
  readonly aic: number;
  readonly training: MixtureTraining;
  readonly #state: MixtureState;
  readonly #gaussians: readonly Gaussian[];

  constructor(state: MixtureState, gaussians: readonly Gaussian[]) {
    const { covariance, training, scales } = state;
    const { rows, logLikelihood } = training;
    super(state, mixtureScorer(gaussians, rows, isDiagonal(covariance)), mixtureWarnings(training));
    this.#state = state;
    this.#gaussians = gaussians;
    const components = gaussians.map((gaussian) => inDataUnits(gaussian, scales));
    this.components = components.length;
    this.covariance = covariance;
    this.weights = components.map(({ weight }) => weight);
    this.means = components.map(({ mean }) => mean);
    this.covariances = components.map((component) => component.covariance);
    this.parameters = parameterCount(gaussians.length, gaussians[0].mean.length, covariance);
    this.bic = this.parameters * Math.log(rows) - 2 * rows * logLikelihood;
    this.aic = 2 * this.parameters - 2 * rows * logLikelihood;
    this.training = structuredClone(training);
    Object.freeze(this);
  }

  /** The log density of each row's values, with those that are missing integrated out. */
  logDensity(x: FeaturesFor<Name>): Float64Array {
    const points = this.points(x);
    const logDensities = new Float64Array(points.rows).fill(NaN);
    this.#evaluate(points, { logDensities });
    const scales = this.#state.scales.filter(({ scale }) => scale > 0);
    points.columns.forEach((values, j) => {
      const logScale = Math.log(scales[j].scale);
      for (let i = 0; i < values.length; i++) {
        if (!Number.isNaN(values[i])) logDensities[i] -= logScale;
      }
    });
    return logDensities;
  }

  /** The chance that each component gave each row: row by row, `components` numbers each. */
  responsibilities(x: FeaturesFor<Name>): Float64Array {
    const points = this.points(x);
    const responsibilities = new Float64Array(points.rows * this.components);
    // A row with no values keeps the weights.
    for (let at = 0; at < responsibilities.length; at++) {
      responsibilities[at] = this.#gaussians[at % this.components].weight;
    }
    this.#evaluate(points, { responsibilities });
    return responsibilities;
  }

  toJSON(): object {
    const components = this.#gaussians.map(({ weight, mean, covariance }) => ({
      weight,
      mean,
      covariance,
    }));
    return { ...ENVELOPE, ...structuredClone({ ...this.#state, components }) };
  }

  #evaluate(points: Points, outputs: Outputs): void {
    const expectation = new Expectation(this.components, isDiagonal(this.covariance));
    expectation.run(this.#gaussians, points, patternsOf(points), outputs);
  }
}

function gaussianCheck(width: number): Check<Gaussian> {
  return (value, path) => {
    const vector = check.array(check.number(), width);
    const component = check.object<Component>({
      weight: check.number({ above: 0, max: 1 }),
      mean: vector,
      covariance: check.array(vector, width),
    })(value, path);
    const factored =
      factor(component.covariance) ??
      check.refuse(`${path}.covariance`, 'symmetric and positive definite', component.covariance);
    return gaussianOf(component, factored);
  };
}

function mixtureCheck<Name extends string>(value: unknown, path: string): GaussianMixture<Name> {
  const { components, ...state } = check.object<MixtureState & { components: ArrayLike<unknown> }>({
    ...jointStateChecks(),
    covariance: covarianceTypeCheck,
    training: check.object<MixtureTraining>({
      rows: check.integer({ min: 1 }),
      logLikelihood: check.number(),
      history: check.array(check.number()),
      converged: check.boolean,
      collapsed: check.array(check.integer({ min: 0, below: MAX_COMPONENTS })),
      candidates: check.array(
        check.object<Candidate>({ components: check.integer({ min: 1 }), bic: check.number() }),
      ),
    }),
    components: check.list(),
  })(value, path);
  check.integer({ min: 1, max: MAX_COMPONENTS })(components.length, 'the length of components');
  const gaussians = check.array(gaussianCheck(checkedWidth(state, MAX_COLUMNS)))(
    components,
    'components',
  );
  return new GaussianMixture(state, gaussians);
}

/** Opens a mixture that `JSON.stringify` saved, from the text or the parsed object. */
export function loadGaussianMixture<Name extends string = string>(
  saved: unknown,
): GaussianMixture<Name> {
  return readSaved(saved, ENVELOPE, mixtureCheck<Name>);
}
