import { dot } from '@hm/core';
import type { LeastSquares } from '../prune/subset-fit.js';
import type { Arena } from './arena.js';
import { inFours, project, subtract } from './fours.js';

/** A new column that leans further than this toward the earlier ones is orthogonalised again. */
const MAX_LEAN = 1e-12;

/** Writes v's products with itself, the probe and the residual to `out`. */
function measure(
  v: Float64Array,
  probe: Float64Array,
  residual: Float64Array,
  out: Float64Array,
): void {
  let squares = 0;
  let lean = 0;
  let product = 0;
  for (let i = 0; i < v.length; i++) {
    const value = v[i];
    squares += value * value;
    lean += value * probe[i];
    product += value * residual[i];
  }
  out[0] = squares;
  out[1] = lean;
  out[2] = product;
}

/** Scales v to unit length and takes it into the probe and out of the residual. Returns the new RSS. */
function settle(
  v: Float64Array,
  scale: number,
  probe: Float64Array,
  share: number,
  residual: Float64Array,
  projection: number,
): number {
  let rss = 0;
  for (let i = 0; i < v.length; i++) {
    const value = v[i] * scale;
    const left = residual[i] - projection * value;
    v[i] = value;
    probe[i] += share * value;
    residual[i] = left;
    rss += left * left;
  }
  return rss;
}

/** Takes the unit vector q out of a further response's residual. Returns their product, and the new RSS. */
function takeOut(q: Float64Array, residual: Float64Array): [number, number] {
  const projection = dot(q, residual);
  let rss = 0;
  for (let i = 0; i < q.length; i++) {
    const left = residual[i] - projection * q[i];
    residual[i] = left;
    rss += left * left;
  }
  return [projection, rss];
}

/** A least-squares fit that grows by one column at a time: B = QR, by Gram–Schmidt. */
export class Basis {
  /** The orthonormal columns, Q. */
  readonly columns: Float64Array[] = [];
  /** The columns of R, each down to the diagonal. */
  readonly triangle: number[][] = [];
  /** Qᵀy, for each response. */
  readonly projections: number[][];
  /** 0, 1, 2 and so on. */
  readonly everyRow: Int32Array;
  /** For each response, the residual sum of squares once each column had been added. */
  readonly #rssAfter: number[][];
  readonly #residuals: Float64Array[];
  /** An irregular mix of all columns: one product with it shows whether a vector leans toward any. */
  readonly #probe: Float64Array;
  readonly #measures: Float64Array;
  readonly #arena: Arena;

  constructor(targets: readonly Float64Array[], arena: Arena) {
    const rows = targets[0].length;
    this.#arena = arena;
    this.projections = targets.map(() => []);
    this.#rssAfter = targets.map(() => []);
    this.#residuals = targets.map((target) => {
      const residual = arena.floats(rows);
      residual.set(target);
      return residual;
    });
    this.#probe = arena.floats(rows).fill(0);
    this.#measures = arena.floats(3);
    const everyRow = (this.everyRow = arena.integers(rows));
    for (let i = 0; i < rows; i++) everyRow[i] = i;
  }

  get size(): number {
    return this.columns.length;
  }

  /** The residual sum of squares of all responses together. */
  get rss(): number {
    return this.#rssAfter.reduce((sum, after) => sum + after[this.size - 1], 0);
  }

  /** The fit of the first `size` columns. */
  fit(size = this.size): LeastSquares {
    return {
      triangle: this.triangle.slice(0, size),
      projections: this.projections.map((values) => values.slice(0, size)),
      rss: this.#rssAfter.map((after) => after[size - 1]),
    };
  }

  /**
   * Adds `column`, unless less than `leastNew` of its squared norm lies outside the basis.
   *
   * @param support - The rows where it is not 0.
   */
  add(column: Float64Array, leastNew: number, support = this.everyRow): boolean {
    const q = this.#arena.floats(column.length);
    q.set(column);
    const measures = this.#measures;
    const parts = this.columns.map(() => 0);
    this.#orthogonalise(q, support, parts);
    const whole = parts.reduce((sum, part) => sum + part * part, measures[0]);
    if (!(measures[0] > leastNew * whole)) return false;
    if (measures[1] ** 2 > MAX_LEAN ** 2 * measures[0]) {
      this.#orthogonalise(q, this.everyRow, parts);
    }

    const norm = Math.sqrt(measures[0]);
    const projection = measures[2] / norm;
    const share = 0.5 + ((this.size * Math.SQRT2) % 1);
    this.#residuals.forEach((residual, r) => {
      const [part, rss] =
        r === 0
          ? [projection, settle(q, 1 / norm, this.#probe, share, residual, projection)]
          : takeOut(q, residual);
      this.projections[r].push(part);
      this.#rssAfter[r].push(rss);
    });
    parts.push(norm);
    this.columns.push(q);
    this.triangle.push(parts);
    return true;
  }

  /** Takes the basis out of v, adds what was taken to `parts`, and measures what is left. */
  #orthogonalise(v: Float64Array, support: Int32Array, parts: number[]): void {
    const { columns, size } = this;
    const found = this.#arena.floats(size + 3);
    const blocks = inFours(columns);
    project(v, support, blocks, found);
    subtract(v, blocks, found, size);
    for (let j = 0; j < size; j++) parts[j] += found[j];
    measure(v, this.#probe, this.#residuals[0], this.#measures);
  }
}
