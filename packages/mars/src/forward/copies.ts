export interface Extent {
  readonly min: number;
  /** 1 / (max − min). Differences are multiplied by it, so that products of them cannot overflow. */
  readonly scale: number;
  /** How far rounding alone can move a value, as a share of the range. */
  readonly noise: number;
}

export interface Column extends Extent {
  /** Its position among the user's columns. */
  readonly index: number;
  readonly values: Float64Array;
  /** The mean of its values, mapped onto [0, 1]. */
  readonly mean: number;
}

/** Whether `b` equals `start + sign × a`, once both are mapped onto [0, 1]. */
function matches(a: Column, b: Column, start: number, sign: number): boolean {
  const tolerance = a.noise + b.noise + 4 * Number.EPSILON;
  if (Math.abs(start + sign * a.mean - b.mean) > tolerance + 1e-9) return false;
  for (let i = 0; i < a.values.length; i++) {
    const mapped = start + sign * (a.values[i] - a.min) * a.scale;
    if (Math.abs(mapped - (b.values[i] - b.min) * b.scale) > tolerance) return false;
  }
  return true;
}

/** Whether `b` is `a` in other units: both are equal, or mirror images, once mapped onto [0, 1]. */
function isCopy(a: Column, b: Column): boolean {
  // One enormous outlier squeezes all other rows to within rounding, so their order is checked too.
  return (matches(a, b, 0, 1) || matches(a, b, 1, -1)) && sameRanks(a.values, b.values);
}

/** Whether two columns rise and fall together from row to row, or always oppositely. */
function sameRanks(a: Float64Array, b: Float64Array): boolean {
  let direction = 0;
  for (let i = 1; i < a.length; i++) {
    const together = Math.sign(a[i] - a[i - 1]) * Math.sign(b[i] - b[i - 1]);
    if (together * direction < 0) return false;
    direction ||= together;
  }
  return true;
}

/** Columns are filed in this many drawers for each unit of their mean's distance from the middle. */
const DRAWERS = 1e6;

/** The columns that are no copy of an earlier one. Only those with nearly the same mean are compared. */
export class DistinctColumns {
  readonly #all: Column[] = [];
  readonly #drawers = new Map<number, Column[]>();
  /** Columns that rounding blurs so much that a copy's mean could be in any drawer. */
  readonly #blurred: Column[] = [];

  /** Returns whether the column is new. */
  add(column: Column): boolean {
    const isBlurred = column.noise > 0.25 / DRAWERS;
    const drawer = Math.round(Math.abs(column.mean - 0.5) * DRAWERS);
    const near = [drawer - 1, drawer, drawer + 1].map((at) => this.#drawers.get(at));
    for (const others of isBlurred ? [this.#all] : [this.#blurred, ...near]) {
      if (others?.some((other) => isCopy(other, column))) return false;
    }
    this.#all.push(column);
    if (isBlurred) this.#blurred.push(column);
    else if (near[1]) near[1].push(column);
    else this.#drawers.set(drawer, [column]);
    return true;
  }
}
