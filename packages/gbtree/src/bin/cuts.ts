import { IndexSorter, type NumericColumn } from '@hm/core';
import { float32Edge, FLOAT32_MAX } from '../float32.js';
import { scramble } from '../scramble.js';
import { cellOf, gridOver } from './codes.js';

/** Quantiles of a longer column come from about this many rows for each bin. */
const SAMPLE_PER_BIN = 128;
const MIN_SAMPLE = 32_768;

/** Distinct values, rising, and the weight of each. */
interface Tally {
  values: Float64Array;
  masses: Float64Array;
}

const emptyTally = (length: number): Tally => ({
  values: new Float64Array(length),
  masses: new Float64Array(length),
});

/** Merges runs of sorted values that are equal, as float32 if `round` is set. `into` may be the source. */
function merge({ values, masses }: Tally, round: boolean, into: Tally): Tally {
  const { values: merged, masses: totals } = into;
  let count = 0;
  let previous = NaN;
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    const value = round ? Math.fround(values[i]) : values[i];
    if (value !== previous) {
      merged[count++] = previous = value;
      total = 0;
    }
    totals[count - 1] = total += masses[i];
  }
  return { values: merged.subarray(0, count), masses: totals.subarray(0, count) };
}

/** The first value of each bin but the lowest. Bins share the weight as evenly as ties allow. */
function quantileCuts({ values, masses }: Tally, bins: number): number[] {
  const cuts: number[] = [];
  let remaining = 0;
  for (let i = 0; i < masses.length; i++) remaining += masses[i];
  let held = 0;
  for (let i = 1; i < values.length && cuts.length < bins - 1; i++) {
    held += masses[i - 1];
    const binsLeft = bins - cuts.length;
    if (values.length - i < binsLeft || (held + masses[i] / 2) * binsLeft >= remaining) {
      cuts.push(values[i]);
      remaining -= held;
      held = 0;
    }
  }
  return cuts;
}

/** Whether the values that float32 would merge lie much closer together than a typical bin is wide. */
function float32Suffices(values: Float64Array, roundedCuts: readonly number[]): boolean {
  if (Math.max(-values[0], values[values.length - 1]) >= FLOAT32_MAX / 2) return false;
  let widest = 0;
  for (let i = 1, first = 0; i < values.length; i++) {
    if (Math.fround(values[i]) !== Math.fround(values[first])) first = i;
    else widest = Math.max(widest, values[i] - values[first]);
  }
  if (widest === 0) return true;
  const widths = Float64Array.from(roundedCuts.slice(1), (cut, i) => cut - roundedCuts[i]).sort();
  return widths.length >= 4 && 16 * widest <= widths[widths.length >> 1];
}

/** A quick search for the next row of a column whose value may be none of the rising `known`. */
function strangersTo(known: Float64Array, column: NumericColumn): (from: number) => number {
  const grid = gridOver(known, column.length);
  const inCell = new Float64Array(grid.cells).fill(NaN);
  for (const value of known) inCell[cellOf(value, grid)] = value;
  return (row) => {
    while (row < column.length && inCell[cellOf(column[row], grid)] === column[row]) row++;
    return row;
  };
}

/** Finds the thresholds that divide numeric columns into bins. */
export class CutFinder {
  /** Whether some column has had more values than bins. */
  hasQuantiles = false;
  readonly #sorter = new IndexSorter();
  readonly #unweighted: number;
  /** Room that one column after another uses. */
  #order = new Int32Array(0);
  #drawn = emptyTally(0);
  #sorted = emptyTally(0);

  constructor(private readonly weights: Float64Array | undefined) {
    this.#unweighted = weights?.reduce((count, weight) => count + +(weight === 0), 0) ?? 0;
  }

  /**
   * At most `bins − 1` rising thresholds. A column with no more distinct values than bins gets a
   * bin for each. Where float32 can tell the bins apart, each threshold moves down to the edge of
   * its float32 value, so that XGBoost would send every possible input the same way.
   */
  find(column: NumericColumn, bins: number, missing: number): number[] {
    const tally = this.#tally(column, bins, missing);
    if (tally.values.length < 2) return [];
    this.hasQuantiles ||= tally.values.length > bins;
    const rounded = quantileCuts(merge(tally, true, this.#drawn), bins);
    return float32Suffices(tally.values, rounded)
      ? rounded.map(float32Edge)
      : quantileCuts(tally, bins);
  }

  #tally(column: NumericColumn, bins: number, missing: number): Tally {
    const { weights } = this;
    const size = Math.max(MIN_SAMPLE, SAMPLE_PER_BIN * bins);
    const used = column.length - missing - this.#unweighted;
    const step = Math.max(1, Math.floor(used / size));
    this.#reserve(Math.ceil(column.length / step) + (step > 1 ? size : 0));
    const { values, masses } = this.#drawn;
    let count = 0;
    // One row from each stretch of `step`, at a scrambled place so that no period in the data aliases.
    for (let first = 0; first < column.length; first += step) {
      const row = step > 1 ? first + (scramble(first) % step) : first;
      if (row >= column.length) break;
      values[count] = column[row];
      masses[count] = weights ? weights[row] : 1;
      if (!Number.isNaN(values[count]) && masses[count] > 0) count++;
    }
    const sampled = this.#tallyDrawn(count);
    if (step === 1 || sampled.values.length > bins) return sampled;
    // The sample may have missed rare values, which have room for bins of their own.
    const seen = new Set(sampled.values);
    const next = strangersTo(sampled.values, column);
    for (let row = next(0); row < column.length && seen.size < size; row = next(row + 1)) {
      const mass = weights ? weights[row] : 1;
      if (seen.has(column[row]) || Number.isNaN(column[row]) || mass === 0) continue;
      seen.add((values[count] = column[row]));
      masses[count++] = mass;
    }
    return seen.size > sampled.values.length ? this.#tallyDrawn(count) : sampled;
  }

  #reserve(length: number): void {
    if (length <= this.#order.length) return;
    this.#order = new Int32Array(length);
    [this.#drawn, this.#sorted] = [emptyTally(length), emptyTally(length)];
  }

  #tallyDrawn(count: number): Tally {
    const drawn = this.#drawn;
    const order = this.#order.subarray(0, count);
    const values = this.#sorted.values.subarray(0, count);
    const { masses } = this.#sorted;
    this.#sorter.argsort(drawn.values.subarray(0, count), order);
    for (let i = 0; i < count; i++) {
      values[i] = drawn.values[order[i]];
      masses[i] = drawn.masses[order[i]];
    }
    return merge({ values, masses }, false, this.#sorted);
  }
}
