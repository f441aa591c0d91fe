import { dot } from '@hm/core';
import type { LeastSquares } from '../prune/subset-fit.js';
import type { Arena } from './arena.js';
import type { Four } from './fours.js';
import { workspaceFor, type Workspace } from './workspace.js';

/** A new column that leans further than this toward the earlier ones is orthogonalised again. */
const MAX_LEAN = 1e-12;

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
  readonly workspace: Workspace;
  /** For each response, the residual sum of squares once each column had been added. */
  readonly #rssAfter: number[][];
  /**
   * A probe and the first response's residual, interleaved. The probe is an irregular mix of all
   * columns: one product with it shows whether a vector leans toward any.
   */
  readonly #probeAndResidual: Float64Array;
  readonly #furtherResiduals: Float64Array[];
  /** `columns`, as they lie in memory. */
  readonly #fours: Four[] = [];
  readonly #rows: number;
  readonly #measures: Float64Array;
  readonly #arena: Arena;

  constructor(targets: readonly Float64Array[], arena: Arena) {
    const [first, ...further] = targets;
    const rows = (this.#rows = first.length);
    this.#arena = arena;
    this.workspace = workspaceFor(rows);
    this.projections = targets.map(() => []);
    this.#rssAfter = targets.map(() => []);
    const both = (this.#probeAndResidual = arena.floats(4 * Math.ceil(rows / 2)).fill(0));
    for (let i = 0; i < rows; i++) both[2 * i + 1] = first[i];
    this.#furtherResiduals = further.map((target) => arena.copyOfFloats(target, rows));
    this.#measures = arena.floats(3);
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

  /** Adds the column in the workspace's `input`, unless less than `leastNew` of its squared norm lies outside the basis. */
  add(leastNew: number): boolean {
    const { input, settle } = this.workspace;
    const v = input.subarray(0, this.#rows);
    // An odd number of rows is made even by a row of zeros.
    input[this.#rows] = 0;
    const measures = this.#measures;
    const parts = this.columns.map(() => 0);
    this.#orthogonalise(parts);
    const whole = parts.reduce((sum, part) => sum + part * part, measures[0]);
    if (!(measures[0] > leastNew * whole)) return false;
    if (measures[1] ** 2 > MAX_LEAN ** 2 * measures[0]) this.#orthogonalise(parts);

    const norm = Math.sqrt(measures[0]);
    const projection = measures[2] / norm;
    const share = 0.5 + ((this.size * Math.SQRT2) % 1);
    const rss = settle(this.#probeAndResidual, 1 / norm, share, projection);
    const further = this.#furtherResiduals.map((residual) => takeOut(v, residual));
    [[projection, rss], ...further].forEach(([part, left], r) => {
      this.projections[r].push(part);
      this.#rssAfter[r].push(left);
    });
    parts.push(norm);
    this.triangle.push(parts);
    this.#keep(v);
    return true;
  }

  #keep(q: Float64Array): void {
    const place = this.size % 4;
    const rows = this.#rows;
    if (place === 0) this.#fours.push({ table: this.#arena.floats(4 * rows), rows, positions: [] });
    const { table, positions } = this.#fours[this.size >> 2];
    positions.push(place);
    table.set(q, place * rows);
    this.columns.push(table.subarray(place * rows, (place + 1) * rows));
  }

  /** Takes the basis out of the workspace's column, adds what was taken to `parts`, and measures what is left. */
  #orthogonalise(parts: number[]): void {
    const { size, workspace } = this;
    const found = this.#arena.floats(size + 3);
    workspace.project(workspace.findSupport(this.#rows), this.#fours, found);
    workspace.subtract(this.#fours, found);
    for (let j = 0; j < size; j++) parts[j] += found[j];
    workspace.measure(this.#probeAndResidual, this.#measures);
  }
}
