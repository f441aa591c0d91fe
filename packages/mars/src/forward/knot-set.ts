import type { Contest } from './contest.js';
import { sweepMoments, sweepOne, sweepTwo, type Lane, type Side } from './sweep.js';

/**
 * Squared norms start this much too large. What rounding leaves of a column that the basis already
 * spans then divides by this share, not by noise, and earns no gain.
 */
const RIDGE = 1e-9;

/** What {@link KnotSet.compete} returns in place of a stop. */
export const NO_LEAD = -2;
export const STRAIGHT = -1;

/**
 * All candidates for one parent b and one input x.
 *
 * Beside b, a pair of hinges spans the same space as one hinge h and the straight line l = bx. So
 * the pair's gain follows from what the basis leaves of |h|², h·l, h·y, |l|² and l·y. These are kept
 * for every knot, and a new basis column costs one sweep to take its share out of them.
 */
export class KnotSet {
  protected lineNorm = 0;
  protected lineTarget = 0;
  #lineRidge = 0;

  /** @param knots - |h|², h·l and h·y for each stop. */
  constructor(
    readonly lane: Lane,
    readonly sides: readonly [Side, Side],
    readonly knots: Float64Array,
  ) {}

  /** Starts from an empty basis. `pair` interleaves b² and by. */
  start(pair: Float64Array, scratch: Float64Array): void {
    const { knots } = this;
    const [lower, upper] = this.sides;
    sweepMoments(this.lane, lower, pair, scratch, knots);
    sweepMoments(this.lane, upper, pair, scratch, knots);
    // The line through the pivot is the upper hinge there minus the lower one.
    const lineNorm = knots[3 * upper.last] + knots[3 * lower.last];
    this.#lineRidge = RIDGE * lineNorm;
    this.lineNorm = lineNorm + this.#lineRidge;
    this.lineTarget = knots[3 * upper.last + 2] - knots[3 * lower.last + 2];
    for (let k = 0; k < upper.last; k++) knots[3 * k] *= 1 + RIDGE;
  }

  /** Whether the basis holds the straight line, so that either hinge of a pair gives the other. */
  get spansLine(): boolean {
    return this.lineNorm < 1.01 * this.#lineRidge;
  }

  /**
   * Takes out one orthonormal column or two.
   *
   * @param columns - Each times b, interleaved if there are two.
   * @param projections - For each response, their products with it.
   */
  absorb(
    columns: Float64Array,
    projections: readonly (readonly number[])[],
    scratch: Float64Array,
  ): void {
    const { knots } = this;
    const [lower, upper] = this.sides;
    const isPair = projections[0].length === 2;
    const sweep = isPair ? sweepTwo : sweepOne;
    sweep(this.lane, lower, columns, scratch);
    sweep(this.lane, upper, columns, scratch);
    const y0 = projections[0][0];
    const y1 = isPair ? projections[0][1] : 0;
    const line0 = scratch[2 * upper.last] - scratch[2 * lower.last];
    const line1 = scratch[2 * upper.last + 1] - scratch[2 * lower.last + 1];
    this.lineNorm -= line0 * line0 + line1 * line1;
    this.lineTarget -= line0 * y0 + line1 * y1;
    for (let from = 0, at = 0, end = 2 * upper.last; from < end; from += 2, at += 3) {
      const hinge0 = scratch[from];
      const hinge1 = scratch[from + 1];
      knots[at] -= hinge0 * hinge0 + hinge1 * hinge1;
      knots[at + 1] -= hinge0 * line0 + hinge1 * line1;
      knots[at + 2] -= hinge0 * y0 + hinge1 * y1;
    }
  }

  /** Enters the line and then every knot. Returns the last to take the lead. */
  compete(contest: Contest): number {
    const lineNorm = this.lineNorm;
    if (!(lineNorm > 0)) return NO_LEAD;
    const { knots } = this;
    const [lower, upper] = this.sides;
    const inverse = 1 / lineNorm;
    const slope = this.lineTarget * inverse;
    const lineGain = slope * this.lineTarget;
    let leader = this.enterLine(contest, lineGain);
    let needed = contest.bar - lineGain;
    for (let k = 0, at = 0, end = upper.last; k < end; k++, at += 3) {
      const overlap = knots[at + 1];
      const norm = knots[at] - overlap * overlap * inverse;
      const product = knots[at + 2] - overlap * slope;
      if (product * product > needed * norm && norm > 0 && k !== lower.last) {
        contest.lead(lineGain + (product * product) / norm);
        needed = contest.bar - lineGain;
        leader = k;
      }
    }
    return leader;
  }

  /** A line that is clearly new competes without its ridge, which a knot could otherwise win back. */
  protected enterLine(contest: Contest, lineGain: number): number {
    const { lineNorm } = this;
    const isNew = lineNorm > 1e3 * this.#lineRidge;
    const lineAlone = isNew ? (lineGain * lineNorm) / (lineNorm - this.#lineRidge) : lineGain;
    if (!(lineAlone > contest.bar)) return NO_LEAD;
    contest.lead(lineAlone);
    return STRAIGHT;
  }
}
