import type { FeatureTable, NumericColumn } from '@hm/core';
import { CutFinder } from './cuts.js';

/** A bin number is one byte. */
export const LANE_BINS = 256;

/**
 * One byte of each row. A feature has one lane; none if it cannot be split; several, each with a
 * share of its cuts, if it has more bins than a byte can number.
 */
export interface Lane {
  readonly feature: number;
  /** How many bins hold present values. Missing values, if there are any, have the next number. */
  readonly bins: number;
  readonly hasMissing: boolean;
  /** Numeric: bin b holds the values from `cuts[b − 1]` to just below `cuts[b]`. */
  readonly cuts: readonly number[];
  /** Categorical: the code in each bin. Other codes count as missing. */
  readonly codes: readonly number[] | undefined;
}

/** A table as bin numbers, row-major, four lanes to a word. */
export interface BinMatrix {
  readonly rows: number;
  readonly lanes: readonly Lane[];
  /** How far apart lanes lie in a histogram: room for the one with the most bins, in eights. */
  readonly pitch: number;
  readonly wordsPerRow: number;
  readonly words: Int32Array;
}

/** A matrix of up to this many bytes stays in a core's own cache. */
export const CACHE_BYTES = 1_000_000;

/** Gives the memory for an array: ordinary, or shared between threads. */
export type Allocate = (bytes: number) => ArrayBufferLike;

export const allocatePrivate: Allocate = (bytes) => new ArrayBuffer(bytes);

function countMissing(column: NumericColumn): number {
  let count = 0;
  for (let row = 0; row < column.length; row++) count += +Number.isNaN(column[row]);
  return count;
}

function numericLanes(feature: number, column: NumericColumn, maxBin: number, finder: CutFinder) {
  const missing = countMissing(column);
  const hasMissing = missing > 0;
  const room = LANE_BINS - Number(hasMissing) - 1;
  const count = Math.ceil(maxBin / LANE_BINS);
  const cuts = finder.find(column, Math.min(maxBin, count * room + 1), missing);
  const needed = Math.max(Math.ceil(cuts.length / room), Number(hasMissing));
  return Array.from({ length: needed }, (_, lane): Lane => {
    const own = cuts.filter((_, i) => i % needed === lane);
    return { feature, bins: own.length + 1, hasMissing, cuts: own, codes: undefined };
  });
}

/** The heaviest 255 levels get bins. */
function categoryLane(
  feature: number,
  column: NumericColumn,
  levels: number,
  weights?: Float64Array,
) {
  const masses = new Float64Array(levels);
  for (let row = 0; row < column.length; row++) {
    if (column[row] >= 0) masses[column[row]] += weights ? weights[row] : 1;
  }
  const codes = [...masses.keys()]
    .filter((code) => masses[code] > 0)
    .sort((a, b) => masses[b] - masses[a])
    .slice(0, LANE_BINS - 1)
    .sort((a, b) => a - b);
  return { feature, bins: codes.length, hasMissing: true, cuts: [], codes };
}

/** Rows are coded in blocks, so that each block of the matrix is written while it is in the cache. */
const BLOCK = 4096;

/** Writes the bins of rows `from..to` of a column to `bytes`, from `at` and `stride` apart. */
type Coder = (from: number, to: number, bytes: Uint8Array, at: number, stride: number) => void;

/** The range of a lane's cuts is divided into at most this many equal cells. */
const GRID = 4096;

/** Finds a value's cell on a grid, and searches the cuts within it. Most cells hold none. */
function numericCoder(column: NumericColumn, { cuts, bins }: Lane): Coder {
  const edges = Float64Array.from(cuts);
  const last = Math.min(GRID, column.length) - 1;
  const origin = cuts.at(0) ?? 0;
  const scale = last / ((cuts.at(-1) ?? 0) - origin);
  // It never falls as the value rises, so the cuts of lower cells are all below the value.
  const cellOf = (value: number) => {
    const place = (value - origin) * scale;
    return place > 0 ? (place < last ? place | 0 : last) : 0;
  };
  const cutsBefore = new Uint8Array(last + 2);
  for (const cut of cuts) cutsBefore[cellOf(cut) + 1]++;
  for (let cell = 1; cell < cutsBefore.length; cell++) cutsBefore[cell] += cutsBefore[cell - 1];
  return (from, to, bytes, at, stride) => {
    for (let row = from; row < to; row++, at += stride) {
      const value = column[row];
      const cell = cellOf(value);
      let bin = cutsBefore[cell];
      for (let span = cutsBefore[cell + 1] - bin; span > 0; span >>= 1) {
        const half = (span + 1) >> 1;
        bin += half * +(value >= edges[bin + half - 1]);
      }
      bytes[at] = Number.isNaN(value) ? bins : bin;
    }
  };
}

function categoryCoder(column: NumericColumn, codes: readonly number[], levels: number): Coder {
  const binOf = new Uint8Array(levels).fill(codes.length);
  codes.forEach((code, bin) => (binOf[code] = bin));
  return (from, to, bytes, at, stride) => {
    for (let row = from; row < to; row++, at += stride) {
      bytes[at] = column[row] >= 0 ? binOf[column[row]] : codes.length;
    }
  };
}

export function binTable(
  { rows, schema, columns }: FeatureTable,
  maxBin: number,
  weights: Float64Array | undefined,
  allocate: Allocate,
): BinMatrix {
  const finder = new CutFinder(weights);
  const lanes = schema.flatMap(({ levels }, feature): Lane[] =>
    levels
      ? [categoryLane(feature, columns[feature], levels.length, weights)]
      : numericLanes(feature, columns[feature], maxBin, finder),
  );
  const coders = lanes.map((lane) =>
    lane.codes
      ? categoryCoder(columns[lane.feature], lane.codes, schema[lane.feature].levels?.length ?? 0)
      : numericCoder(columns[lane.feature], lane),
  );
  const wordsPerRow = Math.ceil(lanes.length / 4);
  const stride = 4 * wordsPerRow;
  const bytes = new Uint8Array(allocate(rows * stride));
  for (let from = 0; from < rows; from += BLOCK) {
    coders.forEach((code, lane) => {
      code(from, Math.min(rows, from + BLOCK), bytes, from * stride + lane, stride);
    });
  }
  const most = lanes.reduce((most, { bins, hasMissing }) => Math.max(most, bins + +hasMissing), 1);
  return {
    rows,
    lanes,
    pitch: 8 * Math.ceil(most / 8),
    wordsPerRow,
    words: new Int32Array(bytes.buffer),
  };
}
