import type { FeatureTable, NumericColumn } from '@hm/core';
import { bundleLanes, LANE_BINS, seatsIn, type Bundle, type Seat } from './bundles.js';
import { codeLevels, codeNumbers } from './codes.js';
import { CutFinder } from './cuts.js';

/**
 * Bins that a byte can number. A feature has one lane; none if it cannot be split; several, each
 * with a share of its cuts, if it has more bins.
 */
interface LaneBins {
  readonly feature: number;
  /** How many bins hold present values. Missing values, if there are any, have the next number. */
  readonly bins: number;
  readonly hasMissing: boolean;
  /** Numeric: bin b holds the values from `cuts[b − 1]` to just below `cuts[b]`. */
  readonly cuts: readonly number[];
  /** Categorical: the code in each bin. Other codes count as missing. */
  readonly codes: readonly number[] | undefined;
}

export type Lane = LaneBins & Seat;

/** A table as bin numbers. */
export interface BinMatrix {
  readonly rows: number;
  readonly lanes: readonly Lane[];
  readonly bundles: readonly Bundle[];
  /** How far apart bundles lie in a histogram: room for the largest, in eights. */
  readonly pitch: number;
  /** The bytes of one bundle after another, `height` apart: the rows, in fours. */
  readonly bytes: Uint8Array;
  readonly height: number;
  /** Whether some column has more values than bins. */
  readonly hasQuantiles: boolean;
}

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
  return Array.from({ length: needed }, (_, lane): LaneBins => {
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

export function binTable(
  { rows, schema, columns }: FeatureTable,
  maxBin: number,
  weights: Float64Array | undefined,
  allocate: Allocate,
): BinMatrix {
  const finder = new CutFinder(weights);
  const unseated = schema.flatMap(({ levels }, feature): LaneBins[] =>
    levels
      ? [categoryLane(feature, columns[feature], levels.length, weights)]
      : numericLanes(feature, columns[feature], maxBin, finder),
  );
  const sizes = unseated.map(({ bins, hasMissing }) => bins + +hasMissing);
  const bundles = bundleLanes(sizes, rows);
  // Spreading would give the lanes many hidden classes in V8, which slows every search.
  const lanes = seatsIn(bundles, sizes).map((seat, lane) => Object.assign(unseated[lane], seat));
  const height = 4 * Math.ceil(rows / 4);
  const bytes = new Uint8Array(allocate(height * bundles.length));
  for (const lane of lanes) {
    const { levels } = schema[lane.feature];
    const own = bytes.subarray(lane.bundle * height);
    const column = columns[lane.feature];
    if (lane.codes) codeLevels(column, lane.codes, levels?.length ?? 0, lane.factor, own);
    else codeNumbers(column, lane.cuts, lane.factor, own);
  }
  const pitch = 8 * Math.ceil(bundles.reduce((most, { size }) => Math.max(most, size), 1) / 8);
  return { rows, lanes, bundles, pitch, bytes, height, hasQuantiles: finder.hasQuantiles };
}
