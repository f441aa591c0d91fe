import {
  check,
  HmError,
  matchFeatures,
  readOptions,
  rowReader,
  type FeaturesFor,
  type MarginOptions,
  type Model,
  type RowFor,
  type RowReader,
  type Schema,
  type Settled,
} from '@hm/core';
import { dumpTree } from './explain/dump.js';
import { importanceOf, IMPORTANCE_KINDS, type ImportanceKind } from './explain/importance.js';
import { shapInteractions, shapValues } from './explain/shap.js';
import { applyLink } from './model/links.js';
import { startingMargins } from './model/margins.js';
import { Predictor } from './model/predictor.js';
import { readEnsemble, saveEnsemble, type SavedGbtree } from './model/saved.js';
import { INPUT_RULES, type Ensemble } from './model/tree.js';

export interface PredictOptions extends MarginOptions {
  /** Margins to start from in place of the intercepts, row-major. */
  baseMargin?: ArrayLike<number>;
  /** Use only the first so many rounds. Default all. */
  rounds?: number;
}

/** For each evaluation set and metric, the score after each round of a fit. */
export type History = Readonly<Record<string, Readonly<Record<string, readonly number[]>>>>;

/** What `predictOne` returns: a number, or an array where the model has several outputs. */
export type Prediction = number | Float64Array;

/** What is known of a model's training, beside its trees. */
interface TrainingRecord {
  readonly history?: History;
  readonly bestRounds?: number;
}

const ensembles = /* @__PURE__ */ new WeakMap<object, Ensemble>();

/** The trees behind a model. */
export function ensembleOf(model: unknown): Ensemble {
  const ensemble = ensembles.get(model as object);
  if (ensemble) return ensemble;
  throw new HmError(
    'invalid-value',
    'This is not a boosted-tree model. Pass what fitGbtree or loadGbtree returned.',
  );
}

/** Boosted trees, fitted or loaded. A model never changes. */
export class GbtreeModel<
  Name extends string = string,
  Output extends Prediction = number,
  Optional extends string = never,
> implements Model<Name, Optional, Output> {
  /** The input columns, in the order of input without names. */
  readonly inputs: readonly Name[];
  /** The inputs with their levels. */
  readonly schema: Schema;
  /** XGBoost's name for the objective, or `custom`. */
  readonly objective: string;
  /** How many margins a row has: classes, quantiles, or else 1. */
  readonly outputs: number;
  readonly rounds: number;
  /** How many trees there are, usually `rounds × outputs`. */
  readonly treeCount: number;
  /** How many rounds scored best, where early stopping was used. */
  readonly bestRounds: number | undefined;
  /** The evaluation scores of the fit that made this model. They are not saved. */
  readonly history: History;
  readonly #ensemble: Ensemble;
  #predictor: Predictor | undefined;
  #readRow: RowReader | undefined;

  /** @internal */
  constructor(ensemble: Ensemble, { history = {}, bestRounds }: TrainingRecord = {}) {
    this.#ensemble = ensemble;
    this.inputs = Object.freeze(ensemble.schema.map(({ name }) => name as Name));
    this.schema = ensemble.schema;
    this.objective = ensemble.objective;
    this.outputs = ensemble.intercepts.length;
    this.rounds = ensemble.rounds.length;
    this.treeCount = this.#treesIn(this.rounds);
    this.bestRounds = bestRounds;
    this.history = history;
    ensembles.set(this, ensemble);
    Object.freeze(this);
  }

  /** One prediction a row, or `outputs` of them, row-major. `multi:softmax` gives the class. */
  predict(x: FeaturesFor<Name, Optional>, options?: PredictOptions): Float64Array {
    const { margin, baseMargin, trees } = this.#settings('predict', options);
    const { rows, columns } = matchFeatures(x, this.schema, INPUT_RULES);
    const margins = this.#start(rows, baseMargin);
    (this.#predictor ??= new Predictor(this.#ensemble)).addTable(columns, trees, margins);
    return margin ? margins : this.#link(margins);
  }

  /** {@link predict} for one row. */
  predictOne(row: RowFor<Name, Optional>, options?: PredictOptions): Output {
    const { margin, baseMargin, trees } = this.#settings('predictOne', options);
    const values = (this.#readRow ??= rowReader(this.schema, INPUT_RULES))(row);
    const margins = this.#start(1, baseMargin);
    (this.#predictor ??= new Predictor(this.#ensemble)).addRow(values, trees, margins);
    const result = margin ? margins : this.#link(margins);
    return (result.length === 1 ? result[0] : result) as Output;
  }

  /** How much the trees use each input. One that no split uses has 0. */
  importance(kind: ImportanceKind = 'gain'): Record<Name, number> {
    check.validate('invalid-option', 'importance', () =>
      check.oneOf(...IMPORTANCE_KINDS)(kind, 'the kind'),
    );
    return importanceOf(this.#ensemble, kind);
  }

  /**
   * Exact TreeSHAP values, which sum to the margin. Row-major: for each row and output, a value
   * for each feature and then the bias.
   */
  shap(x: FeaturesFor<Name, Optional>): Float64Array {
    return shapValues(this.#ensemble, matchFeatures(x, this.schema, INPUT_RULES));
  }

  /** The {@link shap} values, by the name that every model gives its shares of the margin. */
  contributions(x: FeaturesFor<Name, Optional>): Float64Array {
    return this.shap(x);
  }

  /**
   * SHAP interaction values: for each row and output, a symmetric matrix over the features and the
   * bias, whose rows sum to the {@link shap} values.
   */
  shapInteractions(x: FeaturesFor<Name, Optional>): Float64Array {
    return shapInteractions(this.#ensemble, matchFeatures(x, this.schema, INPUT_RULES));
  }

  /** One tree as indented text. */
  dump(tree = 0): string {
    check.validate('invalid-option', 'dump', () =>
      check.integer({ min: 0, below: this.treeCount })(tree, 'the tree'),
    );
    return dumpTree(this.#ensemble.rounds.flat()[tree].root, this.schema);
  }

  /** The model as it stood after its first `rounds` rounds. */
  truncate(rounds: number): GbtreeModel<Name, Output, Optional> {
    check.validate('invalid-option', 'truncate', () => this.#roundsCheck()(rounds, 'rounds'));
    return new GbtreeModel({ ...this.#ensemble, rounds: this.#ensemble.rounds.slice(0, rounds) });
  }

  /** What `JSON.stringify` writes and {@link loadGbtree} reads. */
  toJSON(): SavedGbtree {
    return saveEnsemble(this.#ensemble, this.bestRounds);
  }

  #roundsCheck(): check.Check<number> {
    return check.integer({ min: 0, max: this.rounds });
  }

  #treesIn(rounds: number): number {
    return this.#ensemble.rounds.slice(0, rounds).reduce((total, trees) => total + trees.length, 0);
  }

  #settings(owner: string, options: unknown): PredictOptions & { trees: number } {
    if (options === undefined) return { trees: this.treeCount };
    const given = readOptions<PredictOptions>(owner, options, {
      margin: check.boolean,
      baseMargin: check.list(),
      rounds: this.#roundsCheck(),
    });
    const trees = given.rounds === undefined ? this.treeCount : this.#treesIn(given.rounds);
    return { ...given, trees };
  }

  #start(rows: number, baseMargin: unknown): Float64Array {
    const margins = startingMargins(this.#ensemble.intercepts, rows, baseMargin);
    return baseMargin && this.#ensemble.float32 ? margins.map(Math.fround) : margins;
  }

  #link(margins: Float64Array): Float64Array {
    return applyLink(this.#ensemble.link, margins, this.outputs, this.#ensemble.linkScale);
  }
}

/**
 * Opens what `JSON.stringify(model)` wrote, as text or parsed. It predicts the same bits.
 *
 * The file is `{ format: 'hm-gbtree', version: 1, schema, objective, intercepts, rounds, … }`.
 * Each round is a list of trees. A tree lists its nodes level by level, so the children of its
 * k-th split are nodes 2k + 1 and 2k + 2. By node it has `features` (−1 at a leaf), `values`
 * (thresholds and leaves) and `covers`; by split, `gains` and `missingLeft`. A value below the
 * threshold goes left, and a code listed in `categories` goes right.
 *
 * @example
 * const silicon = loadGbtree<'wind' | 'coke', number>(text).predictOne({ wind, coke });
 */
export function loadGbtree<
  Name extends string = string,
  Output extends Prediction = Prediction,
  Optional extends string = never,
>(saved: string | Settled): GbtreeModel<Name, Output, Optional> {
  const { bestRounds, ...ensemble } = readEnsemble(saved);
  return new GbtreeModel(ensemble, { bestRounds });
}
