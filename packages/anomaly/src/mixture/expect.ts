import type { Points } from '../joint/points.js';
import { LOG_TWO_PI, logPeak, paddedWidth, precisionOf, type Gaussian } from './gaussian.js';
import {
  addDiagonalMoments,
  addMoments,
  BLOCK_ROWS,
  diagonalDistances,
  squaredDistances,
  type Moments,
} from './kernels.js';
import { Conditional, type Pattern } from './missing.js';

/** What a pass over the rows leaves behind. Rows with no values are not written to. */
export interface Outputs {
  /** For each component, the rows' moments about its mean, weighted by its responsibilities. */
  readonly moments?: readonly Moments[];
  /** One a row. */
  readonly logDensities?: Float64Array;
  /** Row by row, one a component. */
  readonly responsibilities?: Float64Array;
  /**
   * Whether missing values count as typical ones, given the rest of the row, and are not integrated
   * out. The densities of rows that lack different columns can then be compared.
   */
  readonly comparable?: boolean;
}

/** A term this far under the largest, in the log, is lost in rounding. */
const NEGLIGIBLE = -40;

/** The E step of EM, and the evaluation of a fitted mixture. It keeps its buffers between calls. */
export class Expectation {
  readonly #width: number;
  readonly #diagonal: boolean;
  /** For each component, a block of rows less its mean. */
  readonly #blocks: Float64Array[];
  /** For each component, the block's squared distances, and then its responsibilities. */
  readonly #shares: Float64Array[];
  /** Each row's density is `total × exp(largest)`. */
  readonly #largest = new Float64Array(BLOCK_ROWS);
  readonly #totals = new Float64Array(BLOCK_ROWS);
  readonly #peaks: Float64Array;
  #gaussians: readonly Gaussian[] = [];
  #conditionals: Conditional[] | undefined;

  constructor(components: number, width: number, diagonal: boolean) {
    const buffers = (size: number): Float64Array[] =>
      Array.from({ length: components }, () => new Float64Array(size));
    this.#width = width;
    this.#diagonal = diagonal;
    this.#blocks = buffers(paddedWidth(width) * BLOCK_ROWS);
    this.#shares = buffers(BLOCK_ROWS);
    this.#peaks = new Float64Array(components);
  }

  /** Goes over the rows, and returns the sum of their log densities. */
  run(
    gaussians: readonly Gaussian[],
    points: Points,
    patterns: readonly Pattern[],
    outputs: Outputs,
  ): number {
    if (gaussians !== this.#gaussians) this.#conditionals = undefined;
    this.#gaussians = gaussians;
    const peaks = gaussians.map(logPeak);
    let logLikelihood = 0;
    for (const { missing, rows } of patterns) {
      const conditionals = missing.length > 0 ? this.#condition(missing) : undefined;
      for (let k = 0; k < peaks.length; k++) {
        this.#peaks[k] = peaks[k];
        if (!conditionals) continue;
        this.#peaks[k] += outputs.comparable
          ? -0.5 * missing.length
          : 0.5 * (missing.length * LOG_TWO_PI - conditionals[k].logDeterminant);
      }
      for (let from = 0; from < rows.length; from += BLOCK_ROWS) {
        const count = Math.min(BLOCK_ROWS, rows.length - from);
        this.#measure(points, rows, from, count, conditionals);
        logLikelihood += this.#share(count);
        if (outputs.moments) this.#accumulate(outputs.moments, count, conditionals);
        else this.#report(outputs, rows, from, count);
      }
    }
    return logLikelihood;
  }

  #condition(missing: readonly number[]): Conditional[] {
    const width = this.#width;
    this.#conditionals ??= this.#gaussians.map(
      (g) => new Conditional(precisionOf(g, width), width),
    );
    for (const conditional of this.#conditionals) conditional.condition(missing);
    return this.#conditionals;
  }

  /** Loads a block of rows and finds their squared distances from each component. */
  #measure(
    { columns }: Points,
    rows: Int32Array,
    from: number,
    count: number,
    conditionals: readonly Conditional[] | undefined,
  ): void {
    const width = this.#width;
    const distances = this.#diagonal ? diagonalDistances : squaredDistances;
    const gaussians = this.#gaussians;
    // Two components at a time, so that a value is fetched once for both. An odd one pairs with itself.
    for (let k = 0; k < gaussians.length; k += 2) {
      const next = Math.min(k + 1, gaussians.length - 1);
      const blockA = this.#blocks[k];
      const blockB = this.#blocks[next];
      for (let j = 0; j < width; j++) {
        const values = columns[j];
        const meanA = gaussians[k].mean[j];
        const meanB = gaussians[next].mean[j];
        for (
          let i = from, end = from + count, at = j * BLOCK_ROWS;
          i < end;
          i++, at = (at + 1) | 0
        ) {
          const value = values[rows[i]];
          blockA[at] = value - meanA;
          blockB[at] = value - meanB;
        }
      }
    }
    for (let k = 0; k < gaussians.length; k++) {
      const block = this.#blocks[k];
      conditionals?.[k].fill(block, count);
      distances(block, count, gaussians[k].whitener, paddedWidth(width), width, this.#shares[k]);
    }
  }

  /** Turns squared distances into responsibilities, and returns the block's log likelihood. */
  #share(count: number): number {
    const largest = this.#largest.fill(-Number.MAX_VALUE, 0, count);
    const totals = this.#totals.fill(0, 0, count);
    const allShares = this.#shares;
    for (let k = 0; k < allShares.length; k++) {
      const shares = allShares[k];
      const peak = this.#peaks[k];
      for (let i = 0; i < count; i++) {
        const distance = shares[i];
        shares[i] = distance < 1e300 ? peak - 0.5 * distance : -1e300;
        largest[i] = Math.max(largest[i], shares[i]);
      }
    }
    for (const shares of allShares) {
      for (let i = 0; i < count; i++) {
        const below = shares[i] - largest[i];
        const share = below > NEGLIGIBLE ? Math.exp(below) : 0;
        shares[i] = share;
        totals[i] += share;
      }
    }
    for (const shares of allShares) for (let i = 0; i < count; i++) shares[i] /= totals[i];
    // A total is at most the number of components, so a block's product cannot overflow.
    let sum = 0;
    let product = 1;
    for (let i = 0; i < count; i++) {
      sum += largest[i];
      product *= totals[i];
    }
    return sum + Math.log(product);
  }

  #accumulate(
    moments: readonly Moments[],
    count: number,
    conditionals: readonly Conditional[] | undefined,
  ): void {
    const add = this.#diagonal ? addDiagonalMoments : addMoments;
    for (let k = 0; k < moments.length; k++) {
      const shares = this.#shares[k];
      let weight = 0;
      for (let i = 0; i < count; i++) weight += shares[i];
      if (weight === 0) continue;
      moments[k].weight += weight;
      add(this.#blocks[k], count, shares, this.#width, moments[k]);
      conditionals?.[k].addSpread(moments[k], weight);
    }
  }

  #report(
    { logDensities, responsibilities }: Outputs,
    rows: Int32Array,
    from: number,
    count: number,
  ): void {
    const components = this.#shares.length;
    for (let i = 0; i < count; i++) {
      const row = rows[from + i];
      if (logDensities) logDensities[row] = this.#largest[i] + Math.log(this.#totals[i]);
      if (!responsibilities) continue;
      for (let k = 0; k < components; k++)
        responsibilities[row * components + k] = this.#shares[k][i];
    }
  }
}
