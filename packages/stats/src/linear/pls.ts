import {
  check,
  dot,
  readOptions,
  type Features,
  type NamesOf,
  type OptionalOf,
  type Target,
} from '@hm/core';
import { plus, project, rowsOf } from '../numeric/algebra.js';
import { inUserUnits, readRegressionData, type RegressionData } from './data.js';
import type { RidgeOptions } from './fit.js';
import { LinearModel } from './model.js';
import { PlsModel } from './pls-model.js';
import { CrossProducts, type Split } from './products.js';

export interface PlsOptions extends Omit<RidgeOptions, 'penalty'> {
  /**
   * The number of components, of which the data may hold fewer.
   * Default: chosen, up to 30, by cross-validation on five unbroken blocks of rows.
   */
  components?: number;
}

/** The most components that cross-validation tries. */
const MAX_COMPONENTS = 30;

/** Cross-products hold a variance to about 1e-15 of an input's, so one below this share is rounding. */
const NEGLIGIBLE = 1e-12;

interface Component {
  /** The direction, of length 1, in which the inputs covary most with the residuals before it. */
  weight: Float64Array;
  /** The sum of squares of the target that it explains. */
  explained: number;
  /** The coefficients of the fit that ends with it. */
  beta: Float64Array;
}

/**
 * Dayal and MacGregor's second kernel algorithm (1997), which needs only XᵀWX and XᵀWy. The
 * intercept goes first, as component 0, which centres all that follow.
 */
function extract(products: Float64Array, right: Float64Array, count: number): Component[] {
  const rows = rowsOf(products, right.length);
  const found: (Component & { rotation: Float64Array; loading: Float64Array })[] = [];
  let beta: Float64Array = new Float64Array(right.length);
  let covariances = right;
  let weight: Float64Array = beta.map((_, j) => Number(j === 0));
  let total = 0;
  while (found.length <= count) {
    const rotation = found.reduce(
      (rest, earlier) => plus(rest, earlier.rotation, -dot(earlier.loading, rest)),
      weight,
    );
    const image = project(rows, rotation);
    const squares = dot(rotation, image);
    const slope = dot(rotation, covariances) / squares;
    const explained = slope * slope * squares;
    const varies = squares > NEGLIGIBLE * products[0] * dot(rotation, rotation);
    if (!varies || explained < NEGLIGIBLE ** 2 * total) break;
    total += explained;
    beta = plus(beta, rotation, slope);
    found.push({ weight, explained, beta, rotation, loading: image.map((v) => v / squares) });
    covariances = plus(covariances, image, -slope);
    const length = Math.hypot(...covariances);
    weight = covariances.map((value) => value / length);
  }
  return found;
}

/** The number of components with the least squared error on each fold when fitted on the others. */
function chooseComponents(splits: Split[]): number {
  const errors = new Float64Array(MAX_COMPONENTS);
  for (const { products, right, errorOf } of splits) {
    const path = extract(products, right, MAX_COMPONENTS).map(({ beta }) => errorOf(beta));
    for (let k = 0; k < errors.length; k++) errors[k] += path[Math.min(k + 1, path.length - 1)];
  }
  return 1 + errors.indexOf(errors.reduce((a, b) => (b < a ? b : a)));
}

/** Wold's variable importance in projection: each input's squared weights, by what they explain. */
function vipOf(components: Component[], { inputs, widen }: RegressionData): number[] {
  const total = components.reduce((sum, { explained }) => sum + explained, 0);
  const shares = components.reduce<Float64Array>(
    (sums, { weight, explained }) =>
      plus(
        sums,
        widen(weight.subarray(1)).map((value) => value * value),
        explained / (total || 1),
      ),
    new Float64Array(inputs.length),
  );
  return Array.from(shares, (share) => Math.sqrt(inputs.length * share));
}

/**
 * Partial least squares for one target, on standardised inputs, as scikit-learn's `PLSRegression`.
 * A missing input counts as its mean, and a row without a target is left out.
 *
 * @example
 * const pls = fitPls({ wind, coke, oxygen }, silicon);
 * pls.importance().wind; // its VIP: above 1 where an input matters more than most
 */
export function fitPls<X extends Features>(
  x: X,
  y: Target,
  options: PlsOptions = {},
): PlsModel<NamesOf<X>, OptionalOf<X>> {
  const {
    components,
    weights,
    clamp = false,
  } = readOptions<PlsOptions>('fitPls', options, {
    components: check.integer({ min: 1 }),
    weights: check.list(),
    clamp: check.boolean,
  });
  const data = readRegressionData('fitPls', x, y, weights);
  const system = new CrossProducts(data);
  const count = components ?? chooseComponents(system.splits(data.target));
  const found = extract(system.products, system.right(data.target), count);
  const last = found.length - 1;
  const terms = inUserUnits(data, found[last].beta);
  const linear = new LinearModel({ ...terms, clamp, penalty: 0, cutoff: null });
  return new PlsModel(linear, last, vipOf(found.slice(1), data));
}
