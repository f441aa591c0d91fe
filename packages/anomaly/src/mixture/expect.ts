import type { Points } from '../joint/points.js';
import { LOG_TWO_PI, logPeak, paddedWidth, type Gaussian } from './gaussian.js';
import { Block, type Moments } from './block.js';
import { Conditional, type Pattern } from './missing.js';
import { sharedWorkspace } from './workspace.js';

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

/** From this width, it pays to load only a component's own rows for its products. Most rows have one. */
const WIDE = 32;

/** The E step of EM, and the evaluation of a fitted mixture. */
export class Expectation {
  readonly #diagonal: boolean;
  readonly #workspace = sharedWorkspace();
  readonly #peaks: Float64Array;
  #gaussians: readonly Gaussian[] = [];
  #conditionals: Conditional[] | undefined;

  constructor(components: number, diagonal: boolean) {
    this.#diagonal = diagonal;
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
    const width = points.columns.length;
    this.#workspace.block.fill(0, width * Block.Rows, paddedWidth(width) * Block.Rows);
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
        const some = rows.subarray(from, from + Block.Rows);
        this.#load(points, some);
        this.#measure(some.length, conditionals);
        logLikelihood += this.#workspace.share(some.length, this.#peaks);
        if (outputs.moments) this.#accumulate(outputs.moments, points, some, conditionals);
        else this.#report(outputs, some);
      }
    }
    return logLikelihood;
  }

  #condition(missing: readonly number[]): Conditional[] {
    this.#conditionals ??= this.#gaussians.map((gaussian) => new Conditional(gaussian));
    for (const conditional of this.#conditionals) conditional.condition(missing);
    return this.#conditionals;
  }

  /** Loads some rising rows into the block. */
  #load({ columns }: Points, rows: Int32Array): void {
    const { block } = this.#workspace;
    const count = rows.length;
    const isRun = rows[count - 1] - rows[0] === count - 1;
    for (let j = 0; j < columns.length; j++) {
      const values = columns[j];
      if (isRun) block.set(values.subarray(rows[0], rows[0] + count), j * Block.Rows);
      else for (let i = 0, at = j * Block.Rows; i < count; i++) block[at + i] = values[rows[i]];
    }
  }

  /** Finds the squared distances of the block's rows from each component. */
  #measure(count: number, conditionals: readonly Conditional[] | undefined): void {
    const workspace = this.#workspace;
    const gaussians = this.#gaussians;
    workspace.shares.fill(0, 0, gaussians.length * Block.Rows);
    const add = this.#diagonal ? workspace.addDiagonalDistances : workspace.addDistances;
    for (let k = 0; k < gaussians.length; k++) {
      conditionals?.[k].fill(workspace.block, count);
      add(count, gaussians[k], k * Block.Rows);
    }
  }

  #accumulate(
    moments: readonly Moments[],
    points: Points,
    rows: Int32Array,
    conditionals: readonly Conditional[] | undefined,
  ): void {
    const { block, normalise, keepWeighty, addMoments, addDiagonalMoments } = this.#workspace;
    const add = this.#diagonal ? addDiagonalMoments : addMoments;
    const isWide = !this.#diagonal && points.columns.length >= WIDE;
    for (let k = 0; k < moments.length; k++) {
      const weight = normalise(rows.length, k * Block.Rows);
      if (weight === 0) continue;
      moments[k].weight += weight;
      const own = isWide ? keepWeighty(rows, k * Block.Rows) : rows;
      if (isWide) this.#load(points, own);
      conditionals?.[k].fill(block, own.length);
      add(own.length, this.#gaussians[k].centre, k * Block.Rows, moments[k]);
      conditionals?.[k].addSpread(moments[k], weight);
    }
  }

  #report({ logDensities, responsibilities }: Outputs, rows: Int32Array): void {
    const { shares, largest, totals } = this.#workspace;
    const components = this.#peaks.length;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      if (logDensities) logDensities[row] = largest[i] + Math.log(totals[i]);
      if (!responsibilities) continue;
      for (let k = 0; k < components; k++)
        responsibilities[row * components + k] = shares[k * Block.Rows + i] / totals[i];
    }
  }
}
