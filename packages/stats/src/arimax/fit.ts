import {
  check,
  dot,
  HmError,
  readFeatures,
  readOptions,
  readVector,
  toFloat64,
  type Features,
  type NamesOf,
  type Target,
} from '@hm/core';
import { refuseTooLarge, refuseTooWide } from '../numeric/limits.js';
import { scaleOf } from '../numeric/moments.js';
import { ArimaFilter } from './filter.js';
import { holdLast } from './inputs.js';
import { Likelihood, type Order } from './likelihood.js';
import { ArimaxModel } from './model.js';
import { MAX_DIFFERENCES, MAX_TERMS } from './saved.js';

export interface ArimaxOptions {
  /** The numbers of AR terms (to 24), differences (to 2) and MA terms (to 24). Default: [1, 0, 1]. */
  order?: readonly [number, number, number];
  /** Whether the regression has a constant. Differencing removes it. Default: true. */
  constant?: boolean;
}

function readSettings(options: ArimaxOptions): { order: Order; constant: boolean } {
  const { order = [1, 0, 1], constant = true } = readOptions<ArimaxOptions>('fitArimax', options, {
    order(value, path) {
      const [ar, d, ma] = check.array(check.integer({ min: 0, max: MAX_TERMS }), 3)(value, path);
      return [ar, check.integer({ max: MAX_DIFFERENCES })(d, `${path}[1]`), ma];
    },
    constant: check.boolean,
  });
  return { order, constant: constant && order[1] === 0 };
}

function refuseTooShort(target: Float64Array, order: Order, coefficients: number): void {
  const needed = coefficients + order[0] + order[2] + 1;
  const { count } = new ArimaFilter({ ar: [], differences: order[1], ma: [] }).gains(target);
  if (count >= needed) return;
  throw new HmError(
    'invalid-shape',
    `This ARIMAX model has ${needed} parameters, but only ${count} known targets are left to fit them. Give more rows, fewer inputs or a lower order.`,
  );
}

/**
 * Fits a regression with ARIMA errors by exact maximum likelihood, as statsmodels' `ARIMA` with
 * `exog` does. Rows are equal steps in time. Targets may be missing, and a missing input keeps its
 * last known value. For plain ARIMA, pass `null` for `x`.
 *
 * Until its first value, an input is its training mean. A differenced model starts at the first
 * known target, or the first two in a row for two differences; until then `forecastAlong` gives
 * NaN. The likelihood can have several peaks, so the fit tries two starts. `bic` counts known
 * targets only, where statsmodels counts missing ones too.
 *
 * @example
 * const model = fitArimax({ wind, coke }, temperature, { order: [1, 0, 1] });
 * model.forecast([{ wind: 4100, coke: 380 }]).mean[0];
 */
export function fitArimax<X extends Features>(
  x: X | null,
  y: Target,
  options: ArimaxOptions = {},
): ArimaxModel<NamesOf<X>> {
  const { order, constant } = readSettings(options);
  const table = x && readFeatures(x, { missing: true });
  const target = readVector(y, 'y', { rows: table?.rows, missing: true });
  const given = table?.columns.map(toFloat64) ?? [];
  refuseTooWide('fitArimax', given.length);
  [target, ...given].forEach(refuseTooLarge);
  refuseTooShort(target, order, given.length + Number(constant));

  const ones = new Float64Array(target.length).fill(1);
  const scales = given.map((column) => scaleOf(column));
  const centres = scales.map(({ centre }) => centre);
  const filled = given.map((column, j) => holdLast(column, centres[j]));
  // Centring keeps the equations well conditioned, where a constant or differencing absorbs it.
  const columns =
    constant || order[1] > 0
      ? filled.map((column, j) => column.map((value) => scales[j].spread && value - centres[j]))
      : filled;
  const likelihood = new Likelihood(constant ? [...columns, ones] : columns, target, order);
  const { best, converged } = likelihood.maximise();

  const { filter, gains, squares } = best;
  const beta = best.beta.subarray(0, given.length);
  const shift = columns === filled ? 0 : dot(beta, Float64Array.from(centres));
  const errors = constant ? best.errors : best.errors.map((error) => error - shift);
  const state = filter.run(errors, gains, new Float64Array(errors.length));
  const meanSquare = Math.max(squares / gains.count, Number.MIN_VALUE);
  return new ArimaxModel({
    inputs: table?.schema ?? [],
    coefficients: [...beta],
    centres,
    intercept: constant ? best.beta[given.length] - shift : null,
    ...best.process,
    variance: meanSquare * Math.exp(-gains.logVariance / gains.count),
    logLikelihood: (-gains.count / 2) * (Math.log(2 * Math.PI * meanSquare) + 1),
    rows: gains.count,
    converged,
    end: {
      state: [...state],
      covariance: [...gains.covariance],
      held: filled.map((column) => column[column.length - 1]),
    },
  });
}
