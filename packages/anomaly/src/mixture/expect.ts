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
        const count = Math.min(Block.Rows, rows.length - from);
        this.#measure(points, rows, from, count, conditionals);
        logLikelihood += this.#workspace.share(count, this.#peaks);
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
    const workspace = this.#workspace;
    const { block } = workspace;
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
    const gaussians = this.#gaussians;
    workspace.shares.fill(0, 0, gaussians.length * Block.Rows);
    const add = this.#diagonal ? workspace.addDiagonalDistances : workspace.addDistances;
    for (let k = 0; k < gaussians.length; k++) {
      conditionals?.[k].fill(block, count);
      add(count, gaussians[k], k * Block.Rows);
    }
  }

  #accumulate(
    moments: readonly Moments[],
    count: number,
    conditionals: readonly Conditional[] | undefined,
  ): void {
    const { block, normalise, addMoments, addDiagonalMoments } = this.#workspace;
    const add = this.#diagonal ? addDiagonalMoments : addMoments;
    for (let k = 0; k < moments.length; k++) {
      const weight = normalise(count, k * Block.Rows);
      if (weight === 0) continue;
      moments[k].weight += weight;
      conditionals?.[k].fill(block, count);
      add(count, this.#gaussians[k].centre, k * Block.Rows, moments[k]);
      conditionals?.[k].addSpread(moments[k], weight);
    }
  }

  #report(
    { logDensities, responsibilities }: Outputs,
    rows: Int32Array,
    from: number,
    count: number,
  ): void {
    const { shares, largest, totals } = this.#workspace;
    const components = this.#peaks.length;
    for (let i = 0; i < count; i++) {
      const row = rows[from + i];
      if (logDensities) logDensities[row] = largest[i] + Math.log(totals[i]);
      if (!responsibilities) continue;
      for (let k = 0; k < components; k++)
        responsibilities[row * components + k] = shares[k * Block.Rows + i] / totals[i];
    }
  }
}
