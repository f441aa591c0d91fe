import { matchFeatures, rowReader, type FeaturesFor, type RowFor, type RowReader } from '@hm/core';
import { equationOf, summaryOf } from '../explain/summary.js';
import { gcv } from '../prune/gcv.js';
import { predictColumns, predictRow } from './predict.js';
import { rescale, type ScaleLimits } from './rescale.js';
import { MODEL_ENVELOPE, readModelState, type SavedMars } from './saved.js';
import type { Factor, ModelState, PruningStep, StopReason, Term, TermCost } from './types.js';

/** A fitted MARS model: a sum of terms, in the user's units. Make one with {@link fitMars}. */
export class MarsModel<Name extends string = string> {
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
  readonly #state: ModelState;
  /** The terms again, since the engine reads frozen arrays more slowly. */
  readonly #terms: readonly Term<Name>[];
  #readRow: RowReader | undefined;

  /** @internal */
  constructor(state: ModelState) {
    const { kept, path } = state;
    this.#state = state;
    this.inputs = Object.freeze(state.inputs.map(({ name }) => name as Name));
    this.#terms = kept.map(({ term, coefficient }) => ({
      coefficient,
      factors: this.#factorsOf(term),
    }));
    this.terms = Object.freeze(
      this.#terms.map(({ coefficient, factors }) =>
        Object.freeze({ coefficient, factors: Object.freeze([...factors]) }),
      ),
    );
    this.rows = state.rows;
    this.rss = path[kept.length - 1].rss;
    this.gcv = this.#gcv(this.rss, kept.length);
    const total = path[0].rss;
    this.r2 = total > 0 ? 1 - this.rss / total : 1;
    this.generalisedR2 = total > 0 ? 1 - this.gcv / this.#gcv(total, 1) : 1;
    this.stopReason = state.stopReason;
    Object.freeze(this);
  }

  /** The factors of every term that the forward pass found, in its order. */
  get forwardTerms(): Factor<Name>[][] {
    return this.#state.forwardTerms.map((_, term) => this.#factorsOf(term));
  }

  /** The best model of each size, from the intercept alone up. */
  get pruningPath(): PruningStep[] {
    return this.#state.path.map(({ terms, rss }) => ({
      terms: [...terms],
      rss,
      gcv: this.#gcv(rss, terms.length),
    }));
  }

  /** One prediction a row. Named columns are matched by name, and others are ignored. */
  predict(x: FeaturesFor<Name>): Float64Array {
    const { columns, rows } = matchFeatures(x, this.#state.inputs);
    return predictColumns(this.#terms, columns, rows);
  }

  /** The prediction for one row: the same bits as in a batch. */
  predictOne(row: RowFor<Name>): number {
    this.#readRow ??= rowReader(this.#state.inputs);
    return predictRow(this.#terms, this.#readRow(row));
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
    return equationOf(this.terms, target);
  }

  /** The terms with their costs, the quality of the fit and why it stopped, as text. */
  summary(): string {
    return summaryOf(this);
  }

  /** The same model for min-max scaled values, as the paper shows its equations. */
  scaled(limits: ScaleLimits<Name>): MarsModel<Name> {
    return new MarsModel(rescale(this.#state, limits));
  }

  toJSON(): SavedMars {
    return { ...MODEL_ENVELOPE, ...structuredClone(this.#state) };
  }

  #gcv(rss: number, terms: number): number {
    return gcv(rss, this.#state.rows, terms, this.#state.penalty);
  }

  #factorsOf(term: number): Factor<Name>[] {
    return this.#state.forwardTerms[term].map(({ index, kind, knot }) =>
      Object.freeze({ variable: this.inputs[index], index, kind, knot }),
    );
  }
}

/**
 * Opens a model that `JSON.stringify` wrote, from its text or the parsed object.
 *
 * @example
 * const mars = loadMars<'wind' | 'coke'>(text);
 */
export function loadMars<Name extends string = string>(saved: string | object): MarsModel<Name> {
  return new MarsModel(readModelState(saved));
}
