import {
  check,
  readFeatures,
  readOptions,
  readWeights,
  type Features,
  type FeatureTable,
  type NamesOf,
  type Schema,
} from '@hm/core';
import { INPUT_RULES } from '../model/tree.js';
import { allocatePrivate, binTable, type BinMatrix } from './lanes.js';

export interface BinOptions {
  /** The most bins that a numeric feature gets, from 2 to 4,096. Default 256. */
  maxBin?: number;
  /** A weight for each row. Bins hold equal weight, and a row of weight 0 gives no threshold. */
  weights?: ArrayLike<number>;
}

export const DEFAULT_MAX_BIN = 256;

export const binChecks = (): check.OptionShape<BinOptions> => ({
  maxBin: check.integer({ min: 2, max: 4096 }),
  weights: check.list(),
});

/** Features that are already binned. {@link fitGbtree} takes them in place of `x`. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- InputNames infers it.
export class BinnedFeatures<Name extends string = string> {
  readonly rows: number;
  readonly schema: Schema;
  /** The column names, which flow into the type of a model. */
  readonly names: readonly Name[];

  /** @internal */
  constructor(
    /** @internal */
    readonly table: FeatureTable,
    /** @internal */
    readonly matrix: BinMatrix,
    readonly maxBin: number,
  ) {
    this.rows = table.rows;
    this.schema = table.schema;
    this.names = table.schema.map(({ name }) => name as Name);
  }
}

/**
 * Bins features once, for many fits.
 *
 * @example
 * const bins = binFeatures(x);
 * const models = [3, 6].map((maxDepth) => fitGbtree(bins, y, { maxDepth }));
 */
export function binFeatures<X extends Features>(
  x: X,
  options?: BinOptions,
): BinnedFeatures<NamesOf<X>> {
  const given = readOptions<BinOptions>('binFeatures', options, binChecks());
  const table = readFeatures(x, INPUT_RULES);
  const maxBin = given.maxBin ?? DEFAULT_MAX_BIN;
  const weights = readWeights(given.weights, table.rows);
  return new BinnedFeatures(table, binTable(table, maxBin, weights, allocatePrivate), maxBin);
}
