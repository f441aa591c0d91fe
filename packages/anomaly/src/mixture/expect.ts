import type { Points } from '../joint/points.js';
import { LOG_TWO_PI, logPeak, paddedWidth, type Gaussian } from './gaussian.js';
import { expOfMinus } from './exponential.js';
import {
  addDiagonalMoments,
  addMoments,
  Block,
  addDiagonalDistances,
  addDistances,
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

/** The E step of EM, and the evaluation of a fitted mixture. It keeps its buffers between calls. */
export class Expectation {
  readonly #diagonal: boolean;
  readonly #block: Float64Array;
  readonly #partial = new Float64Array(4 * Block.Rows);
  /** For each component, the block's squared distances, and then its part of each row's total. */
  readonly #shares: Float64Array[];
  /** The same numbers, component after component. */
  readonly #allShares: Float64Array;
  /** Each row's density is `total × exp(largest)`. */
  readonly #largest = new Float64Array(Block.Rows);
  readonly #totals = new Float64Array(Block.Rows);
  readonly #peaks: Float64Array;
  #gaussians: readonly Gaussian[] = [];
  #conditionals: Conditional[] | undefined;

  constructor(components: number, width: number, diagonal: boolean) {
    this.#diagonal = diagonal;
    const allShares = new Float64Array(components * Block.Rows);
    this.#block = new Float64Array(paddedWidth(width) * Block.Rows);
    this.#allShares = allShares;
    this.#shares = Array.from({ length: components }, (_, k) =>
      allShares.subarray(k * Block.Rows, (k + 1) * Block.Rows),
    );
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
      for (let from = 0; from < rows.length; from += Block.Rows) {
        const count = Math.min(Block.Rows, rows.length - from);
        this.#measure(points, rows, from, count, conditionals);
        logLikelihood += this.#share(count);
        if (outputs.moments) this.#accumulate(outputs.moments, count, conditionals);
        else this.#report(outputs, rows, from, count);
      }
    }
    return logLikelihood;
  }

  #condition(missing: readonly number[]): Conditional[] {
    this.#conditionals ??= this.#gaussians.map((gaussian) => new Conditional(gaussian));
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
    const block = this.#block;
    for (let j = 0; j < columns.length; j++) {
      const values = columns[j];
      if (!conditionals && rows.length === values.length) {
        // Every row is complete, so `rows` counts 0, 1, 2 and so on.
        block.set(values.subarray(from, from + count), j * Block.Rows);
        continue;
      }
      for (let i = from, end = from + count, at = j * Block.Rows; i < end; i++, at = (at + 1) | 0) {
        block[at] = values[rows[i]];
      }
    }
    this.#allShares.fill(0);
    for (let k = 0; k < this.#gaussians.length; k++) {
      conditionals?.[k].fill(block, count);
      if (this.#diagonal) addDiagonalDistances(block, count, this.#gaussians[k], this.#shares[k]);
      else addDistances(block, count, this.#gaussians[k], this.#shares[k], this.#partial);
    }
  }

  /** Turns squared distances into each component's part of the density, and returns the block's log likelihood. */
  #share(count: number): number {
    const largest = this.#largest;
    const totals = this.#totals;
    const peaks = this.#peaks;
    const shares = this.#allShares;
    for (let i = 0; i < count; i++) {
      let best = i;
      for (let k = 0, at = i; k < peaks.length; k++, at = (at + Block.Rows) | 0) {
        const distance = shares[at];
        const logShare = distance < 1e300 ? peaks[k] - 0.5 * distance : -1e300;
        shares[at] = logShare;
        // Without a branch: which component is likeliest cannot be predicted.
        best ^= (best ^ at) & -Number(logShare > shares[best]);
      }
      largest[i] = shares[best];
    }
    for (let i = 0; i < count; i++) {
      const top = largest[i];
      let total = 0;
      for (let at = i; at < shares.length; at = (at + Block.Rows) | 0) {
        total += shares[at] = expOfMinus(top - shares[at]);
      }
      totals[i] = total;
    }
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
    const totals = this.#totals;
    const add = this.#diagonal ? addDiagonalMoments : addMoments;
    for (let k = 0; k < moments.length; k++) {
      const shares = this.#shares[k];
      let weight = 0;
      for (let i = 0; i < count; i++) weight += shares[i] /= totals[i];
      if (weight === 0) continue;
      moments[k].weight += weight;
      conditionals?.[k].fill(this.#block, count);
      add(this.#block, count, this.#gaussians[k].centre, shares, moments[k]);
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
        responsibilities[row * components + k] = this.#shares[k][i] / this.#totals[i];
    }
  }
}
