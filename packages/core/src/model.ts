import { boolean } from './check.js';
import type { FeaturesFor, RowFor } from './input/types.js';
import { readOptions } from './options.js';

/** What every model's `predict` and `predictOne` take. */
export interface MarginOptions {
  /** Return the margin: the model's raw sum, before any link such as the logistic. Default false. */
  margin?: boolean;
}

/** What regression models and classifiers have in common. */
export interface Explainable<Name extends string = string, Optional extends string = never> {
  /** The input columns, in the order of input without names. */
  readonly inputs: readonly Name[];
  /** Row-major: for each row and margin, each input's share and then the base. They sum to the margin. */
  contributions(x: FeaturesFor<Name, Optional>): Float64Array;
  /** How much the model leans on each input, in a unit of its own: 0 for one that it does not use. */
  importance(): Record<Name, number>;
  toJSON(): object;
}

/** What every fitted regression model gives. `Optional` names the inputs that a row may leave out. */
export interface Model<
  Name extends string = string,
  Optional extends string = never,
  Output = number,
> extends Explainable<Name, Optional> {
  predict(x: FeaturesFor<Name, Optional>, options?: MarginOptions): Float64Array;
  predictOne(row: RowFor<Name, Optional>, options?: MarginOptions): Output;
}

/** Whether the options of the method called `owner` ask for margins. */
export function wantsMargin(owner: string, options: MarginOptions | undefined): boolean {
  if (options === undefined) return false;
  return readOptions<MarginOptions>(owner, options, { margin: boolean }).margin ?? false;
}
