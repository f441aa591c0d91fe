import {
  check,
  matchFeatures,
  readSaved,
  rowReader,
  schemaCheck,
  toFloat64,
  wantsMargin,
  type Envelope,
  type FeaturesFor,
  type MarginOptions,
  type Model,
  type RowFor,
  type RowReader,
  type Schema,
  type Settled,
} from '@hm/core';
import { byName } from '../numeric/named.js';

const ENVELOPE = { format: 'hm-linear', version: 1 } as const;

/** What a linear model learned about one input, in that input's units. */
export interface LinearTerm {
  coefficient: number;
  /** The mean in training, which stands in for a missing value. */
  centre: number;
  /** The standard deviation in training. */
  spread: number;
  min: number;
  max: number;
}

/** All that a linear model holds. */
export interface LinearState {
  inputs: Schema;
  terms: LinearTerm[];
  baseline: number;
  clamp: boolean;
  penalty: number;
  cutoff: number | null;
}

export type SavedLinear = Envelope<typeof ENVELOPE.format> & LinearState;

/** A fitted linear model. Make one with {@link fitRidge} or {@link fitHuber}. */
export class LinearModel<
  Name extends string = string,
  Optional extends string = never,
> implements Model<Name, Optional> {
  /** The input columns, in the order of input without names. */
  readonly inputs: readonly Name[];
  /** One for each input: the target's units per unit of that input. */
  readonly coefficients: readonly number[];
  /** The prediction where every input is 0. */
  readonly intercept: number;
  /** The prediction where every input is at its training centre. */
  readonly baseline: number;
  /** The penalty that was given, or chosen from the data. */
  readonly penalty: number;
  /** The residual, in the target's units, beyond which Huber's loss is linear. `null` for ridge. */
  readonly cutoff: number | null;
  readonly #state: LinearState;
  #readRow: RowReader | undefined;

  /** @internal */
  constructor(state: LinearState) {
    this.#state = state;
    this.inputs = Object.freeze(state.inputs.map(({ name }) => name as Name));
    this.coefficients = Object.freeze(state.terms.map(({ coefficient }) => coefficient));
    this.intercept = state.terms.reduce(
      (sum, { coefficient, centre }) => sum - coefficient * centre,
      state.baseline,
    );
    this.baseline = state.baseline;
    this.penalty = state.penalty;
    this.cutoff = state.cutoff;
    Object.freeze(this);
  }

  /** One prediction a row. Named columns are matched by name, and others are ignored. */
  predict(x: FeaturesFor<Name, Optional>, options?: MarginOptions): Float64Array {
    // With no link, the margin is the prediction: the options are only checked.
    wantsMargin('predict', options);
    const { inputs, terms, clamp } = this.#state;
    const { columns, rows } = matchFeatures(x, inputs, { missing: true });
    const predicted = new Float64Array(rows).fill(this.baseline);
    columns.forEach((column, j) => {
      addShares(predicted, toFloat64(column), terms[j], clamp);
    });
    return predicted;
  }

  /** The prediction for one row: the same bits as in a batch. */
  predictOne(row: RowFor<Name, Optional>, options?: MarginOptions): number {
    wantsMargin('predictOne', options);
    const { inputs, terms, clamp } = this.#state;
    this.#readRow ??= rowReader(inputs, { missing: true });
    const values = this.#readRow(row);
    let sum = this.baseline;
    for (let j = 0; j < terms.length; j++) sum += shareOf(terms[j], values[j], clamp);
    return sum;
  }

  /**
   * Each input's share of each prediction, laid out as the trees' `shap`: row-major, the inputs
   * and then the baseline. A row sums to its prediction.
   */
  contributions(x: FeaturesFor<Name, Optional>): Float64Array {
    const { inputs, terms, clamp } = this.#state;
    const { columns, rows } = matchFeatures(x, inputs, { missing: true });
    const stride = terms.length + 1;
    const shares = new Float64Array(rows * stride).fill(this.baseline);
    columns.forEach((column, j) => {
      for (let i = 0; i < rows; i++) shares[i * stride + j] = shareOf(terms[j], column[i], clamp);
    });
    return shares;
  }

  /** For each input, how far one standard deviation of it moves the prediction. */
  importance(): Record<Name, number> {
    const sizes = this.#state.terms.map(
      ({ coefficient, spread }) => Math.abs(coefficient) * spread,
    );
    return byName(this.inputs, sizes);
  }

  toJSON(): SavedLinear {
    return { ...ENVELOPE, ...structuredClone(this.#state) };
  }
}

function shareOf(term: LinearTerm, value: number, clamp: boolean): number {
  if (Number.isNaN(value)) return 0;
  const held = clamp ? Math.min(term.max, Math.max(term.min, value)) : value;
  return term.coefficient * (held - term.centre);
}

function addShares(
  sums: Float64Array,
  column: Float64Array,
  term: LinearTerm,
  clamp: boolean,
): void {
  const { coefficient, centre } = term;
  for (let i = 0; i < sums.length; i++) {
    const value = column[i];
    sums[i] +=
      clamp || Number.isNaN(value) ? shareOf(term, value, clamp) : coefficient * (value - centre);
  }
}

/** Opens a ridge or Huber model that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadLinear<Name extends string = string, Optional extends string = never>(
  saved: string | Settled,
): LinearModel<Name, Optional> {
  const number = check.number();
  const size = check.number({ min: 0 });
  const body = check.object<LinearState>({
    inputs: schemaCheck,
    terms: check.array(
      check.object({ coefficient: number, centre: number, spread: size, min: number, max: number }),
    ),
    baseline: number,
    clamp: check.boolean,
    penalty: size,
    cutoff: check.nullable(size),
  });
  return new LinearModel(
    readSaved(saved, ENVELOPE, (value, path) => {
      const state = body(value, path);
      if (state.terms.length === state.inputs.length) return state;
      return check.refuse('the length of terms', String(state.inputs.length), state.terms.length);
    }),
  );
}
