import { HmError } from '@hm/core';
import { round, type Derivatives, type FixedPoint } from './fixed-point.js';
import type { LeafNumbers, Range } from './rows.js';
import { BLOCK_BITS, blockCount, sumAcross, totalOfBlocks, type Team } from './team.js';

/** A gradient of fewer units than this is too coarse, if an eighth of the rows have one. */
const FEW_UNITS = 256;

/** Rough sums give this many bits to the gradient, and as many to the hessian. */
const ROUGH_BITS = 26;

/**
 * They only choose splits, so this many units do for a row's gradient, and for a leaf's hessian.
 * Rounding then moves a row's gradient by a fifth, and the sum of a hundred rows by a fiftieth.
 */
const FEW_ROUGH_UNITS = { row: 2, leaf: 32 };

const powerOfTwoAbove = (value: number): number => 2 ** Math.ceil(Math.log2(value));

function unitsOf(
  gradientUnit: number,
  hessianUnit: number,
  packing: number,
  exact?: FixedPoint,
): FixedPoint {
  return { gradientUnit, hessianUnit, packing, exact, coarse: false, gradient: 0, hessian: 0 };
}

/** Adds the derivatives of `rows`, in units, to a pair of `sums` for each leaf. */
export function sumByLeaf(
  { gradients, hessians }: Derivatives,
  { gradientUnit, hessianUnit }: FixedPoint,
  rows: Int32Array,
  leaves: LeafNumbers,
  sums: Float64Array,
): void {
  const gradientScale = 1 / gradientUnit;
  const hessianScale = 1 / hessianUnit;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const at = leaves[row] << 1;
    sums[at] += round(gradients[row] * gradientScale);
    sums[at | 1] += round(hessians[row] * hessianScale);
  }
}

/* Each of the next three writes to `totals` the sums in units, and how many gradients are coarse. */

function sumPairs(
  { gradients, hessians }: Derivatives,
  { gradientUnit, hessianUnit }: FixedPoint,
  rows: Int32Array,
  totals: Float64Array,
): void {
  const gradientScale = 1 / gradientUnit;
  const hessianScale = 1 / hessianUnit;
  const few = FEW_UNITS;
  let gradient = 0;
  let hessian = 0;
  let coarseRows = 0;
  for (let i = 0; i < rows.length; i++) {
    const units = gradients[rows[i]] * gradientScale;
    gradient += round(units);
    hessian += round(hessians[rows[i]] * hessianScale);
    if (Math.abs(units) < few && units !== 0) coarseRows++;
  }
  totals[0] = gradient;
  totals[1] = hessian;
  totals[2] = coarseRows;
}

function packWithCount(
  { gradients, packed }: Derivatives,
  { gradientUnit, packing }: FixedPoint,
  rows: Int32Array,
  totals: Float64Array,
): void {
  const gradientScale = 1 / gradientUnit;
  const few = FEW_UNITS;
  let gradient = 0;
  let coarseRows = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const units = gradients[row] * gradientScale;
    gradient += round(units);
    packed[row] = round(units) + packing;
    if (Math.abs(units) < few && units !== 0) coarseRows++;
  }
  totals[0] = gradient;
  totals[1] = rows.length * packing;
  totals[2] = coarseRows;
}

/**
 * Rounds up or down by a dither that depends on the row, so that sums of small values keep their
 * mean (Shi and others 2022). A gradient that is small because its hessian is small is not coarse.
 */
function packRoughly(
  { gradients, hessians, packed }: Derivatives,
  { gradientUnit, hessianUnit, packing }: FixedPoint,
  rows: Int32Array,
  totals: Float64Array,
  meanHessian: number,
): void {
  const gradientScale = 1 / gradientUnit;
  const hessianScale = 1 / (hessianUnit * packing);
  const few = FEW_ROUGH_UNITS.row / meanHessian;
  let total = 0;
  let coarseRows = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    // Multiples of the golden ratio, which spread evenly between −½ and ½.
    const dither = (Math.imul(row, 0x61c88647) | 1) / 2 ** 32;
    const units = gradients[row] * gradientScale;
    const hessian = hessians[row];
    const value = round(units + dither) + packing * round(hessian * hessianScale + dither);
    total += packed[row] = value;
    coarseRows = (coarseRows + +(Math.abs(units) < few * hessian)) | 0;
  }
  totals[0] = Math.floor(total);
  totals[1] = total - Math.floor(total);
  totals[2] = coarseRows;
}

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

  /**
   * @param count - The number of the rows over all threads.
   * @param lightest - The least that a leaf's gradient is divided by. With 0, no sum is rough.
   */
  measure(
    derivatives: Derivatives,
    list: Int32Array,
    range: Range,
    count: number,
    lightest = 0,
  ): FixedPoint {
    const rows = list.subarray(range.from, range.to);
    const { commonHessian } = derivatives;
    this.#sumBlocks(derivatives, rows);
    const [gradientMass, hessianMass] = totalOfBlocks(this.team, this.#partials);
    if (!(gradientMass < 1e150 && hessianMass < 1e150)) {
      throw new HmError(
        'invalid-value',
        'The gradients overflowed. Scale the target or the weights down, or lower learningRate.',
      );
    }
    const mass = powerOfTwoAbove(Math.max(gradientMass, 1e-150));
    const hessianTotal = commonHessian > 0 ? commonHessian * count : hessianMass;
    const weight = powerOfTwoAbove(Math.max(hessianTotal, 1e-100));
    const exact = unitsOf(mass / 2 ** 50, weight / 2 ** 50, 0);
    if (commonHessian > 0 && count <= 2 ** 20) {
      const packing = 0.5 / powerOfTwoAbove(count + 1);
      const units = unitsOf(mass / (2 ** 52 * packing), commonHessian / packing, packing);
      packWithCount(derivatives, units, rows, this.#totals);
      if (!this.#takeTotals(units, count).coarse) return units;
    } else if ((FEW_ROUGH_UNITS.leaf * 2 * weight) / 2 ** ROUGH_BITS <= lightest) {
      const units = unitsOf(mass / 2 ** ROUGH_BITS, 2 * weight, 2 ** -ROUGH_BITS, exact);
      packRoughly(derivatives, units, rows, this.#totals, hessianTotal / count);
      if (!this.#takeTotals(units, count).coarse) return units;
    }
    sumPairs(derivatives, exact, rows, this.#totals);
    return this.#takeTotals(exact, count);
  }

  #takeTotals(units: FixedPoint, count: number): FixedPoint {
    sumAcross(this.team, this.#totals);
    const [gradient, hessian, coarseRows] = this.#totals;
    return Object.assign(units, { gradient, hessian, coarse: 8 * coarseRows > count });
  }

  #sumBlocks({ gradients, hessians, commonHessian }: Derivatives, rows: Int32Array): void {
    const varies = commonHessian === 0;
    for (let i = 0; i < rows.length;) {
      const block = rows[i] >> BLOCK_BITS;
      let gradientMass = 0;
      let hessianMass = 0;
      for (const end = (block + 1) << BLOCK_BITS; i < rows.length; i++) {
        const row = rows[i];
        if (row >= end) break;
        gradientMass += Math.abs(gradients[row]);
        if (varies) hessianMass += hessians[row];
      }
      this.#partials[2 * block] = gradientMass;
      this.#partials[2 * block + 1] = hessianMass;
    }
  }
}
