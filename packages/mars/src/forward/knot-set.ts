import type { Contest } from './contest.js';
import type { Lane, Side } from './sweep.js';
import type { Workspace } from './workspace.js';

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

  /** Starts from an empty basis. The workspace has the lane, b² and by loaded. */
  start({ sweepMoments }: Workspace): void {
    const { knots } = this;
    const [lower, upper] = this.sides;
    sweepMoments(lower, knots);
    sweepMoments(upper, knots);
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
   * Takes out the one or two orthonormal columns that the workspace has loaded.
   *
   * @param projections - For each response, their products with it.
   */
  absorb(workspace: Workspace, projections: readonly (readonly number[])[]): void {
    const { knots } = this;
    const [lower, upper] = this.sides;
    const isPair = projections[0].length === 2;
    const { output } = workspace;
    workspace.loadLane(this.lane);
    if (isPair) {
      workspace.sweepTwo(lower);
      workspace.sweepTwo(upper);
    } else {
      workspace.sweepOne(lower);
      workspace.sweepOne(upper);
    }
    const y0 = projections[0][0];
    const y1 = isPair ? projections[0][1] : 0;
    const line0 = output[2 * upper.last] - output[2 * lower.last];
    const line1 = output[2 * upper.last + 1] - output[2 * lower.last + 1];
    this.lineNorm -= line0 * line0 + line1 * line1;
    this.lineTarget -= line0 * y0 + line1 * y1;
    workspace.deflate(knots, upper.last, line0, line1, y0, y1);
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
    for (let k = 0, at = 0, end = upper.last; k < end; k++, at = (at + 3) | 0) {
      const overlap = knots[(at + 1) | 0];
      const norm = knots[at] - overlap * overlap * inverse;
      const product = knots[(at + 2) | 0] - overlap * slope;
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
