import type { FeaturesFor, RowFor } from '../input/types.js';
import { wantsMargin, type Explainable, type MarginOptions, type Model } from '../model.js';
import type { Label } from './labels.js';

/** A model whose margins are the scores of classes: one a class, or for two the log odds of the second. */
export type Scorer<Name extends string, Optional extends string> = Omit<
  Model<Name, Optional, number | Float64Array>,
  'toJSON'
>;

const MARGIN = { margin: true };

/** What every classifier gives. With two classes a row has one margin, and with more it has one a class. */
export abstract class Classifier<
  L extends Label = Label,
  Name extends string = string,
  Optional extends string = never,
> implements Explainable<Name, Optional> {
  /** The labels, in the order of the probabilities. */
  readonly classes: readonly L[];
  readonly inputs: readonly Name[];
  readonly #scorer: Scorer<Name, Optional>;
  /** How many margins a row has. */
  readonly #margins: number;

  /** @internal */
  constructor(classes: readonly L[], scorer: Scorer<Name, Optional>, margins: number) {
    this.classes = Object.freeze([...classes]);
    this.inputs = scorer.inputs;
    this.#scorer = scorer;
    this.#margins = margins;
  }

  /** The likeliest label of each row, or with `margin` the margins, row-major. */
  predict(x: FeaturesFor<Name, Optional>, options?: { margin?: false }): L[];
  predict(x: FeaturesFor<Name, Optional>, options: { margin: true }): Float64Array;
  predict(x: FeaturesFor<Name, Optional>, options?: MarginOptions): L[] | Float64Array {
    const margins = this.#scorer.predict(x, MARGIN);
    if (wantsMargin('predict', options)) return margins;
    const labels = new Array<L>(margins.length / this.#margins);
    for (let row = 0; row < labels.length; row++) labels[row] = this.#likeliest(margins, row);
    return labels;
  }

  /** {@link predict} for one row. */
  predictOne(row: RowFor<Name, Optional>, options?: { margin?: false }): L;
  predictOne(row: RowFor<Name, Optional>, options: { margin: true }): Float64Array;
  predictOne(row: RowFor<Name, Optional>, options?: MarginOptions): L | Float64Array {
    const scores = this.#scorer.predictOne(row, MARGIN);
    const margins = typeof scores === 'number' ? Float64Array.of(scores) : scores;
    return wantsMargin('predictOne', options) ? margins : this.#likeliest(margins, 0);
  }

  /** For each row, the probability of each of {@link classes}, row-major. */
  predictProbabilities(x: FeaturesFor<Name, Optional>): Float64Array {
    const chances = this.chancesOf(this.#scorer.predict(x, MARGIN));
    const count = this.#margins;
    if (count === 1) {
      const both = new Float64Array(2 * chances.length);
      for (let row = 0; row < chances.length; row++) {
        both[2 * row] = 1 - chances[row];
        both[2 * row + 1] = chances[row];
      }
      return both;
    }
    for (let from = 0; from < chances.length; from += count) {
      let total = 0;
      for (let k = 0; k < count; k++) total += chances[from + k];
      for (let k = 0; k < count; k++) chances[from + k] /= total;
    }
    return chances;
  }

  contributions(x: FeaturesFor<Name, Optional>): Float64Array {
    return this.#scorer.contributions(x);
  }

  importance(): Record<Name, number> {
    return this.#scorer.importance();
  }

  abstract toJSON(): object;

  /** Turns margins into probabilities, which need not sum to 1 over a row. It may overwrite them. */
  protected abstract chancesOf(margins: Float64Array): Float64Array;

  #likeliest(margins: Float64Array, row: number): L {
    const count = this.#margins;
    if (count === 1) return this.classes[Number(margins[row] > 0)];
    const from = row * count;
    let best = 0;
    for (let k = 1; k < count; k++) if (margins[from + k] > margins[from + best]) best = k;
    return this.classes[best];
  }
}
