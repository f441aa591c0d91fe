import {
  check,
  HmError,
  matchFeatures,
  readOptions,
  readVector,
  type FeaturesFor,
  type Target,
} from '@hm/core';
import { ArimaFilter } from './filter.js';
import { holdLast } from './inputs.js';
import {
  ENVELOPE,
  readArimaxState,
  type ArimaxState,
  type SavedArimax,
  type SeriesEnd,
} from './saved.js';

/** Rows in time order, the oldest first. A model without inputs takes `null` for `x`. */
export interface ArimaxHistory<Name extends string = string> {
  x: FeaturesFor<Name> | null;
  y: Target;
}

/** One value for each step ahead. */
export interface ArimaxForecast {
  mean: number[];
  /** Takes the parameters and the future inputs as exact. */
  standardError: number[];
}

const MAX_STEPS = 100_000;

/** A regression with ARIMA errors. Make one with {@link fitArimax}. */
export class ArimaxModel<Name extends string = string> {
  readonly inputs: readonly Name[];
  /** One for each input: the target's units per unit of that input. */
  readonly coefficients: readonly number[];
  /** The regression's constant, or 0 without one. */
  readonly intercept: number;
  /** The numbers of AR terms, differences and MA terms. */
  readonly order: readonly [number, number, number];
  readonly ar: readonly number[];
  /** With a plus sign, as in statsmodels and R. */
  readonly ma: readonly number[];
  /** The variance of the shocks. */
  readonly variance: number;
  /** The known targets in the likelihood: all but those that differencing uses up. */
  readonly rows: number;
  readonly logLikelihood: number;
  readonly aic: number;
  readonly bic: number;
  /** False if the search ran out of steps while it still gained. */
  readonly converged: boolean;
  readonly #state: ArimaxState;
  readonly #filter: ArimaFilter;

  /** @internal */
  constructor(state: ArimaxState) {
    const { ar, differences, ma, inputs, intercept } = state;
    this.#state = state;
    this.#filter = new ArimaFilter(state);
    this.inputs = Object.freeze(inputs.map(({ name }) => name as Name));
    this.coefficients = Object.freeze([...state.coefficients]);
    this.intercept = intercept ?? 0;
    this.order = Object.freeze([ar.length, differences, ma.length] as const);
    this.ar = Object.freeze([...ar]);
    this.ma = Object.freeze([...ma]);
    this.variance = state.variance;
    this.rows = state.rows;
    this.logLikelihood = state.logLikelihood;
    const parameters = inputs.length + Number(intercept !== null) + ar.length + ma.length + 1;
    this.aic = 2 * parameters - 2 * state.logLikelihood;
    this.bic = Math.log(state.rows) * parameters - 2 * state.logLikelihood;
    this.converged = state.converged;
    Object.freeze(this);
  }

  /**
   * Forecasts the rows that follow the training data, or that follow `history`. The model does
   * not change. `future` holds their inputs, or is a number of steps with the inputs held.
   *
   * @example
   * model.forecast([{ wind: 4100 }], { x: recentRows, y: recentTargets }).mean[0];
   */
  forecast(future: FeaturesFor<Name> | number, history?: ArimaxHistory<Name>): ArimaxForecast {
    const { state, covariance, held } = history ? this.#endOf(history) : this.#state.end;
    const { fitted } =
      typeof future === 'number'
        ? this.#regression(null, held, readSteps('forecast', { steps: future }))
        : this.#regression(future, held, 0);
    const errors = this.#filter.ahead(state, covariance, fitted.length);
    return {
      mean: errors.map(({ mean }, step) => fitted[step] + mean),
      standardError: errors.map(({ variance }) => Math.sqrt(variance * this.variance)),
    };
  }

  /**
   * Forecasts each row of a series from its own inputs and the targets at least `steps` rows
   * earlier (default: 1). A differenced model gives NaN until it has seen a level.
   */
  forecastAlong(
    x: FeaturesFor<Name> | null,
    y: Target,
    options: { steps?: number } = {},
  ): Float64Array {
    const lead = readSteps('forecastAlong', options) - 1;
    const { fitted, errors } = this.#errorsOf({ x, y });
    const gains = this.#filter.gains(errors);
    const predicted =
      this.#state.differences === 0 ? fitted.slice() : new Float64Array(fitted.length).fill(NaN);
    const ahead = new Float64Array(this.#state.end.state.length);
    this.#filter.run(errors, gains, new Float64Array(errors.length), (row, state) => {
      if (row + lead >= predicted.length) return;
      ahead.set(state);
      for (let step = 0; step < lead; step++) this.#filter.advance(ahead);
      predicted[row + lead] = fitted[row + lead] + ahead[0];
    });
    return predicted;
  }

  toJSON(): SavedArimax {
    return { ...ENVELOPE, ...structuredClone(this.#state) };
  }

  /** The regression's part of each row. Without `x`, `steps` rows of the inputs `before`. */
  #regression(
    x: FeaturesFor<Name> | null,
    before: number[],
    steps: number,
  ): { fitted: Float64Array; held: number[] } {
    const { inputs, coefficients } = this.#state;
    const table = x && matchFeatures(x, inputs, { missing: true });
    const rows = table && (inputs.length > 0 || Array.isArray(x)) ? table.rows : steps;
    const fitted = new Float64Array(rows).fill(this.intercept);
    const held = coefficients.map((coefficient, j) => {
      const column = holdLast(table?.columns[j] ?? new Float64Array(rows).fill(NaN), before[j]);
      for (let i = 0; i < rows; i++) fitted[i] += coefficient * column[i];
      return column.at(-1) ?? before[j];
    });
    return { fitted, held };
  }

  #errorsOf({ x, y }: ArimaxHistory<Name>): {
    fitted: Float64Array;
    errors: Float64Array;
    held: number[];
  } {
    if (!x && this.inputs.length > 0) {
      throw new HmError('missing-column', 'This model has inputs, so the series needs its x.');
    }
    const { length } = readVector(y, 'y', { missing: true });
    const { fitted, held } = this.#regression(x, this.#state.centres, length);
    const target = readVector(y, 'y', { rows: fitted.length, missing: true });
    return { fitted, held, errors: target.map((value, i) => value - fitted[i]) };
  }

  #endOf(history: ArimaxHistory<Name>): SeriesEnd {
    const { errors, held } = this.#errorsOf(history);
    const gains = this.#filter.gains(errors);
    if (gains.start > errors.length) {
      throw new HmError(
        'missing-value',
        `A differenced model needs a history with ${this.#state.differences} known target(s) in a row. Give more rows.`,
      );
    }
    const state = this.#filter.run(errors, gains, new Float64Array(errors.length));
    return { state: [...state], covariance: [...gains.covariance], held };
  }
}

function readSteps(owner: string, options: { steps?: number }): number {
  const checks = { steps: check.integer({ min: 1, max: MAX_STEPS }) };
  return readOptions<{ steps?: number }>(owner, options, checks).steps ?? 1;
}

/** Opens an ARIMAX model that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadArimax<Name extends string = string>(
  saved: string | object,
): ArimaxModel<Name> {
  return new ArimaxModel(readArimaxState(saved));
}
