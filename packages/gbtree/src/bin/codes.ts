/* Each coder adds `factor` times a row's bin to its byte. Missing values have the bin after the last. */
import type { NumericColumn } from '@hm/core';

/** A range, divided into equal cells. */
interface Grid {
  readonly origin: number;
  readonly scale: number;
  readonly cells: number;
}

const MOST_CELLS = 4096;

/** A grid over the range of some rising values, on which to look up a column of `rows`. */
export function gridOver(values: ArrayLike<number>, rows: number): Grid {
  const cells = Math.min(MOST_CELLS, 16 * values.length + 1, rows);
  return { origin: values[0], scale: (cells - 1) / (values[values.length - 1] - values[0]), cells };
}

/** It never falls as the value rises. */
export function cellOf(value: number, { origin, scale, cells }: Grid): number {
  const place = (value - origin) * scale;
  return place > 0 ? (place < cells ? place | 0 : cells - 1) : 0;
}

/** Finds a value's cell on a grid, and searches the cuts within it. Most cells hold one or none. */
export function codeNumbers(
  column: NumericColumn,
  cuts: readonly number[],
  factor: number,
  bytes: Uint8Array,
): void {
  const edges = new Float64Array([...cuts, Infinity]);
  const grid = gridOver(edges.subarray(0, cuts.length || 1), column.length);
  const cutsBefore = new Uint8Array(grid.cells + 1);
  for (const cut of cuts) cutsBefore[cellOf(cut, grid) + 1]++;
  for (let cell = 1; cell < cutsBefore.length; cell++) cutsBefore[cell] += cutsBefore[cell - 1];
  addBins(column, edges, grid, cutsBefore, factor, bytes);
}

function addBins(
  column: NumericColumn,
  edges: Float64Array,
  grid: Grid,
  cutsBefore: Uint8Array,
  factor: number,
  bytes: Uint8Array,
): void {
  for (let row = 0; row < column.length; row++) {
    const value = column[row];
    const cell = cellOf(value, grid);
    let bin = cutsBefore[cell];
    for (let span = cutsBefore[cell + 1] - bin; span > 1; span >>= 1) {
      const half = (span + 1) >> 1;
      bin += half * +(value >= edges[bin + half - 1]);
    }
    bin += +(value >= edges[bin]);
    bytes[row] += Math.imul(factor, Number.isNaN(value) ? edges.length : bin);
  }
}

export function codeLevels(
  column: NumericColumn,
  codes: readonly number[],
  levels: number,
  factor: number,
  bytes: Uint8Array,
): void {
  const binOf = new Uint8Array(levels).fill(codes.length);
  codes.forEach((code, bin) => (binOf[code] = bin));
  for (let row = 0; row < column.length; row++) {
    bytes[row] += Math.imul(factor, column[row] >= 0 ? binOf[column[row]] : codes.length);
  }
}
