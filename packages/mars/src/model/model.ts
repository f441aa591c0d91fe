import {
  check,
  HmError,
  matchFeatures,
  readOptions,
  rowReader,
  wantsMargin,
  type FeaturesFor,
  type MarginOptions,
  type Model,
  type RowFor,
  type RowReader,
  type Settled,
} from '@hm/core';
import { equationOf } from './equation/text.js';
import { productsOf, type Product } from './factor.js';
import { gcv } from './gcv.js';
import { importanceByName } from './importance.js';
import { intervalsAround, noiseScales, type Intervals } from './interval.js';
import { meanOf, toMeans } from './link.js';
import { INPUT_RULES } from './names.js';
import { predictColumns, predictRow } from './predict.js';
import { rangesOf, rowsOutside, type OutsideRow } from './range.js';
import { rescale, type ScaleLimits } from './rescale.js';
import { MODEL_ENVELOPE, readModelState, type SavedMars } from './saved.js';
import { sharesOf, type ShareOptions } from './shares.js';
import { summaryOf } from './summary.js';
import type {
  Factor,
  Family,
  InputRange,
  Likelihood,
  ModelState,
  PruningStep,
  StopReason,
  StoredFactor,
  Term,
  TermCost,
} from './types.js';

/** A fitted MARS model: a sum of terms, in the user's units. Make one with {@link fitMars}. */
export class MarsModel<
  Name extends string = string,
  Optional extends string = never,
> implements Model<Name, Optional> {
  /** The input columns, in the order of input without names. */
  readonly inputs: readonly Name[];
  /** The terms that pruning kept, the intercept first. */
  readonly terms: readonly Term<Name>[];
  /** The training rows with a weight above 0. */
  readonly rows: number;
  /** The residual sum of squares in training, weighted if the rows were. */
  readonly rss: number;
  /** An estimate of the mean squared error on new rows. Infinite for a single row. */
  readonly gcv: number;
  /** The share of the target's variance explained in training; 1 for a constant target. */
  readonly r2: number;
  /** R² from GCV, earth's GRSq: an estimate of R² on new rows. */
  readonly generalisedR2: number;
  /** Why the forward pass ended. */
  readonly stopReason: StopReason;
  /** For `'binomial'` the terms sum to the log odds, and for `'poisson'` to the log of the rate. */
  readonly family: Family;
  /** How a logistic or Poisson model fits. Its `rss`, `gcv` and `r2` are those of least squares. */
  readonly likelihood: Likelihood | undefined;
  /** With the Huber loss, a standard deviation of the residuals that outliers do not move. */
  readonly robustScale: number | undefined;
  readonly #state: ModelState;
  readonly #products: readonly Product[];
  #readRow: RowReader | undefined;

  /** @internal */
  constructor(state: ModelState) {
    const { kept, path } = state;
    this.#state = state;
    this.#products = productsOf(state);
    this.inputs = Object.freeze(state.inputs.map(({ name }) => name as Name));
    this.terms = Object.freeze(
      kept.map(({ coefficient, factors }) =>
        Object.freeze({ coefficient, factors: Object.freeze(this.#named(factors)) }),
      ),
    );
    this.rows = state.rows;
    this.rss = state.rss;
    this.gcv = this.#gcv(this.rss, kept.length);
    const total = path[0].rss;
    this.r2 = total > 0 ? 1 - this.rss / total : 1;
    this.generalisedR2 = total > 0 ? 1 - this.gcv / this.#gcv(total, 1) : 1;
    this.stopReason = state.stopReason;
    this.family = state.family;
    this.likelihood = Object.freeze(state.likelihood);
    this.robustScale = state.robustScale;
    Object.freeze(this);
  }

  /**
   * What explaining and export work on. They are functions, so that a bundle holds only those it calls.
   * @internal
   */
  static open(model: unknown): { state: ModelState; products: readonly Product[] } {
    if (!(model instanceof MarsModel)) {
      throw new HmError('invalid-value', 'Pass a model that fitMars or loadMars returned.');
    }
    return { state: model.#state, products: model.#products };
  }

  /** What training saw of each input. */
  get ranges(): InputRange<Name>[] {
    return rangesOf(this.#state) as InputRange<Name>[];
  }

  /** The factors of every term that the forward pass found, in its order. */
  get forwardTerms(): Factor<Name>[][] {
    return this.#state.forwardTerms.map((factors) => this.#named(factors));
  }

  /** The best model of each size, from the intercept alone up. */
  get pruningPath(): PruningStep[] {
    return this.#state.path.map((step) => ({
      ...step,
      terms: [...step.terms],
      gcv: this.#gcv(step.rss, step.terms.length),
    }));
  }

  /**
   * One prediction a row. Named columns are matched by name, and others are ignored. The margin is
   * the sum of the terms: the log odds or log rate, or else the prediction itself.
   */
  predict(x: FeaturesFor<Name, Optional>, options?: MarginOptions): Float64Array {
    const { columns, rows } = matchFeatures(x, this.#state.inputs, INPUT_RULES);
    const sums = predictColumns(this.#products, columns, rows);
    return wantsMargin('predict', options) ? sums : toMeans(this.family, sums);
  }

  /** The prediction for one row: the same bits as in a batch. */
  predictOne(row: RowFor<Name, Optional>, options?: MarginOptions): number {
    this.#readRow ??= rowReader(this.#state.inputs, INPUT_RULES);
    const sum = predictRow(this.#products, this.#readRow(row));
    return wantsMargin('predictOne', options) ? sum : meanOf(this.family, sum);
  }

  /**
   * Each input's share of each prediction: exact Shapley values against a baseline row. Row by row,
   * one value an input and then the baseline's own; they add up to the margin.
   */
  contributions(
    x: FeaturesFor<Name, Optional>,
    options: ShareOptions<Name, Optional> = {},
  ): Float64Array {
    return sharesOf(this.#state, this.#products, x, options);
  }

  /** By name, the `rss` of {@link variableImportance}: up to 100, and 0 for an input in no term. */
  importance(): Record<Name, number> {
    return importanceByName(this);
  }

  /** Where each row's result will lie with the chance `level`, by default 0.9. Needs `intervals: true`. */
  predictInterval(x: FeaturesFor<Name, Optional>, options: { level?: number } = {}): Intervals {
    const { level = 0.9 } = readOptions<{ level?: number }>('predictInterval', options, {
      level: check.number({ above: 0, below: 1 }),
    });
    const { inputs, domains, noise, family } = this.#state;
    if (!noise) {
      throw new HmError(
        'invalid-option',
        'This model has no intervals. Fit it with { intervals: true }, on two rows or more.',
      );
    }
    const { columns, rows } = matchFeatures(x, inputs, INPUT_RULES);
    const predicted = toMeans(family, predictColumns(this.#products, columns, rows));
    const scales = noiseScales(noise, domains, columns, predicted);
    return intervalsAround(predicted, scales, noise, family, level);
  }

  /** The rows with an input outside its training range, and those inputs. */
  outsideRange(x: FeaturesFor<Name, Optional>): OutsideRow<Name>[] {
    const { inputs, domains } = this.#state;
    return rowsOutside(matchFeatures(x, inputs, INPUT_RULES), domains) as OutsideRow<Name>[];
  }

  /** The same model with every input held at the edge of its training range, as `clamp: true` gives. */
  clamped(): MarsModel<Name, Optional> {
    return new MarsModel({ ...this.#state, clamp: true });
  }

  /** What removing each term and refitting would cost, the dearest first (the paper's Table 3). */
  termCosts(): TermCost<Name>[] {
    return this.#state.kept
      .map(({ cost }, position) => {
        const rss = this.rss + cost;
        const gcv = this.#gcv(rss, this.terms.length - 1);
        return { term: this.terms[position], rss, mse: rss / this.rows, gcv };
      })
      .slice(1)
      .sort((a, b) => b.rss - a.rss);
  }

  /** The model as an equation, one term a line, rounded for reading. */
  equation(target = 'y'): string {
    return equationOf(this.#state, target);
  }

  /** The terms with their costs, the quality of the fit and why it stopped, as text. */
  summary(): string {
    return summaryOf(this, this.#state);
  }

  /** The same model for min-max scaled values, as the paper shows its equations. */
  scaled(limits: ScaleLimits<Name>): MarsModel<Name, Optional> {
    return new MarsModel(rescale(this.#state, limits));
  }

  toJSON(): SavedMars {
    return { ...MODEL_ENVELOPE, ...structuredClone(this.#state) };
  }

  #gcv(rss: number, terms: number): number {
    return gcv(rss, this.#state.rows, terms, this.#state.penalty);
  }

  #named(factors: readonly StoredFactor[]): Factor<Name>[] {
    return factors.map((factor) => {
      const { index, kind } = factor;
      const variable = this.inputs[index];
      if ('sides' in factor) Object.freeze(factor.sides);
      if (kind !== 'in') return Object.freeze({ variable, ...factor });
      const { levels: all = [] } = this.#state.inputs[index];
      const levels = Object.freeze(factor.codes.map((code) => all[code]));
      return Object.freeze({ variable, index, kind, levels, otherwise: factor.otherwise });
    });
  }
}

/**
 * Opens a model that `JSON.stringify` wrote, from its text or the parsed object.
 *
 * @example
 * const mars = loadMars<'wind' | 'coke'>(text);
 */
export function loadMars<Name extends string = string, Optional extends string = never>(
  saved: string | Settled,
): MarsModel<Name, Optional> {
  return new MarsModel(readModelState(saved));
}
