import { rowsByCompleteness, type Points } from '../joint/points.js';
import { precisionOf, type Gaussian } from './gaussian.js';
import { Block, type Moments } from './block.js';

/** Rows that lack the same columns. */
export interface Pattern {
  readonly missing: readonly number[];
  readonly rows: Int32Array;
}

/** Groups the rows by what they lack. Rows with no values are in no group. */
export function patternsOf(points: Points): Pattern[] {
  const { complete, partial } = rowsByCompleteness(points);
  const groups = new Map<string, { missing: number[]; rows: number[] }>();
  for (const row of partial) {
    const missing: number[] = [];
    points.columns.forEach((values, j) => {
      if (Number.isNaN(values[row])) missing.push(j);
    });
    const key = missing.join();
    const group = groups.get(key);
    if (group) group.rows.push(row);
    else groups.set(key, { missing, rows: [row] });
  }
  return [
    { missing: [], rows: complete },
    ...Array.from(groups.values(), ({ missing, rows }) => ({
      missing,
      rows: new Int32Array(rows),
    })),
  ];
}

/**
 * A component's distribution of the missing columns M, given the others, O. With the precision Λ,
 * its covariance is Λ_MM⁻¹ and its mean μ_M − Λ_MM⁻¹ Λ_MO (x_O − μ_O). A row filled in with that mean
 * has the Mahalanobis distance of x_O alone, so one kernel serves complete and incomplete rows.
 */
export class Conditional {
  /** log det Λ_MM, which is also log det Σ_OO − log det Σ. */
  logDeterminant = 0;
  #missing: readonly number[] = [];
  /** A row for each missing column, holding Λ_MM⁻¹ in the columns M and Λ_MM⁻¹ Λ_MO in the others. */
  readonly #swept: Float64Array;
  readonly #precision: Float64Array;
  readonly #centre: Float64Array;
  readonly #width: number;

  constructor(gaussian: Gaussian) {
    const width = gaussian.mean.length;
    this.#centre = gaussian.centre;
    this.#precision = precisionOf(gaussian, width);
    this.#width = width;
    this.#swept = new Float64Array(width * width);
  }

  /** Sweeps the precision's rows M: Gauss–Jordan elimination in place. */
  condition(missing: readonly number[]): void {
    const swept = this.#swept;
    const width = this.#width;
    this.#missing = missing;
    this.logDeterminant = 0;
    for (const m of missing) {
      for (let at = m * width; at < (m + 1) * width; at++) swept[at] = this.#precision[at];
    }
    for (const m of missing) {
      // Rounding in a nearly singular precision must not turn a pivot negative.
      const pivot = Math.max(swept[m * width + m], 1e-15 * this.#precision[m * width + m]);
      this.logDeterminant += Math.log(pivot);
      swept[m * width + m] = 1;
      for (let j = 0; j < width; j++) swept[m * width + j] /= pivot;
      for (const other of missing) {
        if (other === m) continue;
        const multiple = swept[other * width + m];
        swept[other * width + m] = 0;
        for (let j = 0; j < width; j++) swept[other * width + j] -= multiple * swept[m * width + j];
      }
    }
  }

  /** Puts the conditional means into the missing columns of a block. */
  fill(block: Float64Array, count: number): void {
    const missing = this.#missing;
    for (const m of missing) {
      const target = m * Block.Rows;
      for (let i = 0; i < count; i++) block[target + i] = this.#centre[m];
      for (let j = 0, skipped = 0; j < this.#width; j++) {
        if (skipped < missing.length && j === missing[skipped]) {
          skipped++;
          continue;
        }
        const slope = this.#swept[m * this.#width + j];
        const mean = this.#centre[j];
        for (let i = 0; i < count; i++)
          block[target + i] -= slope * (block[j * Block.Rows + i] - mean);
      }
    }
  }

  /** Adds the spread that the filled-in values lack, for rows of this total weight. */
  addSpread({ sums, products }: Moments, weight: number): void {
    for (const m of this.#missing) {
      for (const l of this.#missing) {
        products[m * sums.length + l] += weight * this.#swept[m * this.#width + l];
      }
    }
  }
}
