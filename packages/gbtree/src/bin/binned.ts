import {
  check,
  readFeatures,
  readOptions,
  readWeights,
  trainingRules,
  type CategoricalOptions,
  type Features,
  type FeatureTable,
  type KnownNames,
  type NamesOf,
  type Schema,
} from '@hm/core';
import { allocatePrivate, binTable, type BinMatrix } from './lanes.js';

export interface BinOptions<Name extends string = string> extends CategoricalOptions<Name> {
  /** The most bins that a numeric feature gets, from 2 to 4,096. Default 256. */
  maxBin?: number;
  /** A weight for each row. Bins hold equal weight, and a row of weight 0 gives no threshold. */
  weights?: ArrayLike<number>;
}

export const DEFAULT_MAX_BIN = 256;

export const binChecks = (): check.OptionShape<BinOptions> => ({
  maxBin: check.integer({ min: 2, max: 4096 }),
  weights: check.list(),
  categorical: check.array(check.string),
});

const FORMAT = 'hm-gbtree-bins';

/**
 * Features that are already binned. {@link fitGbtree} takes them in place of `x`. They are plain
 * data, so they can be sent to another thread.
 */
export interface BinnedFeatures<Name extends string = string> {
  readonly format: typeof FORMAT;
  readonly rows: number;
  readonly schema: Schema;
  /** The column names, which flow into the type of a model. */
  readonly names: readonly Name[];
  readonly maxBin: number;
  /** @internal */
  readonly table: FeatureTable;
  /** @internal */
  readonly matrix: BinMatrix;
}

export function isBinned(x: unknown): x is BinnedFeatures {
  return (x as Partial<BinnedFeatures> | null | undefined)?.format === FORMAT;
}

/**
 * Bins features once, for many fits.
 *
 * @example
 * const bins = binFeatures(x);
 * const models = [3, 6].map((maxDepth) => fitGbtree(bins, y, { maxDepth }));
 */
export function binFeatures<X extends Features, Used extends string = never>(
  x: X,
  options?: BinOptions<KnownNames<Used, NamesOf<X>>>,
): BinnedFeatures<NamesOf<X>> {
  const given = readOptions<BinOptions>('binFeatures', options, binChecks());
  const table = readFeatures(x, trainingRules(given));
  const maxBin = given.maxBin ?? DEFAULT_MAX_BIN;
  const weights = readWeights(given.weights, table.rows);
  const { rows, schema } = table;
  const names = schema.map(({ name }) => name as NamesOf<X>);
  const matrix = binTable(table, maxBin, weights, allocatePrivate);
  return { format: FORMAT, rows, schema, names, maxBin, table, matrix };
}
