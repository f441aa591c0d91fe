import { check, readOptions, type Check } from '@hm/core';
import { jointOptionChecks, type JointOptions } from '../joint/detector.js';

/**
 * The form of the covariances: any for each component (`full`), one for all (`tied`), without
 * correlations (`diagonal`), or one variance for each component (`spherical`).
 */
export type CovarianceType = 'full' | 'tied' | 'diagonal' | 'spherical';

export const covarianceTypeCheck: Check<CovarianceType> = (value, path) =>
  check.oneOf('full', 'tied', 'diagonal', 'spherical')(value, path);

export function isDiagonal(type: CovarianceType): boolean {
  return type === 'diagonal' || type === 'spherical';
}

/** Where EM starts, in the data's own units. A fitted mixture's three properties will do. */
export interface MixtureStart {
  /** For each component, one number a column. */
  readonly means: readonly (readonly number[])[];
  /** Default: equal. */
  readonly weights?: readonly number[];
  /** For each component, a whole matrix. Default: the spread of the rows about their nearest mean. */
  readonly covariances?: readonly (readonly (readonly number[])[])[];
}

/** Options of {@link fitGaussianMixture}. Progress counts iterations, of the most there could be. */
export interface MixtureOptions extends JointOptions {
  /** At most 256. By default, as many as `start` has, or else the number with the lowest BIC. */
  components?: number;
  /** The most components that the choice by BIC tries. Default 8. */
  maxComponents?: number;
  /** Default `full`. */
  covariance?: CovarianceType;
  /** Default 100. */
  maxIterations?: number;
  /** EM stops once the mean log likelihood of a row changes by less. Default 0.001. */
  tolerance?: number;
  /** How many more times to fit from a new k-means++ start. The likeliest fit is kept. Default 0. */
  restarts?: number;
  /** The first start. Default: k-means++. */
  start?: MixtureStart;
  /** Whether the columns are brought to one scale first. Default `true`. */
  standardize?: boolean;
  /** The least variance of a component in any direction, as a share of the columns'. Default 1e-6. */
  floor?: number;
  /** In place of `floor`, a number added to every variance: scikit-learn's `reg_covar`. */
  absoluteFloor?: number;
}

/** A block's densities are multiplied together, and 256¹²⁰ is near the largest number. */
export const MAX_COMPONENTS = 256;
/** Each component holds a matrix of columns by columns. */
export const MAX_COLUMNS = 256;

const DEFAULTS = {
  maxComponents: 8,
  covariance: 'full' as CovarianceType,
  maxIterations: 100,
  tolerance: 1e-3,
  restarts: 0,
  standardize: true,
  floor: 1e-6,
  seed: 0,
};

export type MixtureSettings = MixtureOptions & typeof DEFAULTS;

function startCheck(width: number): Check<MixtureStart> {
  return (value, path) => {
    const vector = check.array(check.number(), width);
    const start = check.object<MixtureStart>({
      means: check.array(vector),
      weights: check.optional(check.array(check.number({ above: 0, max: 1e100 }))),
      covariances: check.optional(check.array(check.array(vector, width))),
    })(value, path);
    const count = start.means.length;
    check.integer({ min: 1, max: MAX_COMPONENTS })(count, `the length of ${path}.means`);
    for (const key of ['weights', 'covariances'] as const) {
      check.oneOf(count)(start[key]?.length ?? count, `the length of ${path}.${key}`);
    }
    return start;
  };
}

/** Checks the options for data of `width` columns, and fills in the defaults. */
export function resolveSettings(
  options: MixtureOptions | undefined,
  width: number,
): MixtureSettings {
  const count = check.integer({ min: 1, max: MAX_COMPONENTS });
  const given = readOptions<MixtureOptions>('fitGaussianMixture', options, {
    ...jointOptionChecks(),
    components: count,
    maxComponents: count,
    covariance: covarianceTypeCheck,
    maxIterations: check.integer({ min: 1 }),
    tolerance: check.number({ min: 0 }),
    restarts: check.integer({ min: 0 }),
    start: startCheck(width),
    standardize: check.boolean,
    floor: check.number({ min: 1e-12, max: 1 }),
    absoluteFloor: check.number({ min: 0 }),
  });
  const components = given.components ?? given.start?.means.length;
  check.validate('invalid-option', 'Options of fitGaussianMixture', () =>
    check.oneOf(components)(given.start?.means.length ?? components, 'the length of start.means'),
  );
  return { ...DEFAULTS, ...given, components };
}
