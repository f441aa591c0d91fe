import { HmError } from '@hm/core';
import type { Range } from './rows.js';
import { BLOCK_BITS, blockCount, sumAcross, totalOfBlocks, type Team } from './team.js';

/** Adding this and taking it away rounds a number below 2⁵¹ to a whole one. */
export const ROUNDER = 6755399441055744;

/** A gradient of fewer units than this is too coarse, if an eighth of the rows have one. */
const FEW_UNITS = 256;

/** The first and second derivatives of the loss, by row, for one output. */
export interface Derivatives {
  readonly gradients: Float64Array;
  readonly hessians: Float64Array;
  /** The hessian of every row of positive weight, where they all have the same. Else 0. */
  readonly commonHessian: number;
}

/**
 * Derivatives as whole numbers of units, so small that no sum of them passes 2⁵³. Such sums are
 * exact: their order, the thread count and subtracting a sibling cannot change a tree.
 */
export interface FixedPoint {
  readonly gradientUnit: number;
  readonly hessianUnit: number;
  /**
   * Where all hessians are equal, a power of two so small that all the rows' sum to under ½, else 0.
   * Each row then adds it and its gradient to one number, whose fraction counts the rows.
   */
  readonly packing: number;
  /** Whether a few huge gradients leave the others too few units, so each node needs its own. */
  readonly coarse: boolean;
  /** The sums over the rows, in units. */
  readonly gradient: number;
  readonly hessian: number;
}

/** How many numbers a bin of a histogram takes. */
export const widthOf = ({ packing }: FixedPoint): number => (packing > 0 ? 1 : 2);

const powerOfTwoAbove = (value: number): number => 2 ** Math.ceil(Math.log2(value));

/** Chooses units for the derivatives of a set of rows. */
export class Quantiser {
  readonly #partials: Float64Array;
  readonly #totals = new Float64Array(3);

  constructor(
    private readonly team: Team,
    rows: number,
  ) {
    this.#partials = new Float64Array(2 * blockCount(rows));
  }

  /** `count` is the number of the rows over all threads. */
  measure(derivatives: Derivatives, rows: Int32Array, range: Range, count: number): FixedPoint {
    const { commonHessian } = derivatives;
    this.#sumBlocks(derivatives, rows, range);
    const [gradientMass, hessianMass] = totalOfBlocks(this.team, this.#partials);
    if (!(gradientMass < 1e150 && hessianMass < 1e150)) {
      throw new HmError(
        'invalid-value',
        'The gradients overflowed. Scale the target or the weights down, or lower learningRate.',
      );
    }
    const mass = powerOfTwoAbove(Math.max(gradientMass, 1e-150));
    if (commonHessian > 0 && count <= 2 ** 20) {
      const packing = 0.5 / powerOfTwoAbove(count + 1);
      const gradientUnit = mass / (2 ** 52 * packing);
      const [gradient, , coarseRows] = this.#sumUnits(derivatives, rows, range, gradientUnit, 0);
      if (8 * coarseRows <= count) {
        const [hessianUnit, hessian] = [commonHessian / packing, count * packing];
        return { gradientUnit, hessianUnit, packing, coarse: false, gradient, hessian };
      }
    }
    const gradientUnit = mass / 2 ** 50;
    const hessianTotal = commonHessian > 0 ? commonHessian * count : hessianMass;
    const hessianUnit = powerOfTwoAbove(Math.max(hessianTotal, 1e-100)) / 2 ** 50;
    const sums = this.#sumUnits(derivatives, rows, range, gradientUnit, hessianUnit);
    const [gradient, hessian, coarseRows] = sums;
    const coarse = 8 * coarseRows > count;
    return { gradientUnit, hessianUnit, packing: 0, coarse, gradient, hessian };
  }

  #sumBlocks({ gradients, hessians, commonHessian }: Derivatives, rows: Int32Array, range: Range) {
    const { to } = range;
    const varies = commonHessian === 0;
    for (let i = range.from; i < to;) {
      const block = rows[i] >> BLOCK_BITS;
      let gradientMass = 0;
      let hessianMass = 0;
      for (const end = (block + 1) << BLOCK_BITS; i < to; i++) {
        const row = rows[i];
        if (row >= end) break;
        gradientMass += Math.abs(gradients[row]);
        if (varies) hessianMass += hessians[row];
      }
      this.#partials[2 * block] = gradientMass;
      this.#partials[2 * block + 1] = hessianMass;
    }
  }

  /** The sums of gradient and hessian units, and how many gradients are coarse. */
  #sumUnits(
    { gradients, hessians }: Derivatives,
    rows: Int32Array,
    { from, to }: Range,
    gradientUnit: number,
    hessianUnit: number,
  ): Float64Array {
    const gradientScale = 1 / gradientUnit;
    const hessianScale = 1 / hessianUnit;
    let gradient = 0;
    let hessian = 0;
    let coarseRows = 0;
    const rounder = ROUNDER;
    const few = FEW_UNITS;
    for (let i = from; i < to; i++) {
      const units = gradients[rows[i]] * gradientScale;
      gradient += units + rounder - rounder;
      if (Math.abs(units) < few && units !== 0) coarseRows++;
      if (hessianUnit > 0) hessian += hessians[rows[i]] * hessianScale + rounder - rounder;
    }
    const totals = this.#totals;
    totals[0] = gradient;
    totals[1] = hessian;
    totals[2] = coarseRows;
    sumAcross(this.team, totals);
    return totals;
  }
}
