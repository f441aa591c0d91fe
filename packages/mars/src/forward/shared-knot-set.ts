import type { Contest } from './contest.js';
import { KnotSet, NO_LEAD } from './knot-set.js';
import type { Workspace } from './workspace.js';

/** A further response's products with each hinge, and with the straight line. */
interface Response {
  readonly hinges: Float64Array;
  line: number;
}

/**
 * The candidates for several responses on one basis. A candidate's gain is the sum of theirs. They
 * share the sweeps, so a further response costs one more value at each knot.
 */
export class SharedKnotSet extends KnotSet {
  readonly #responses: Response[] = [];

  /** Follows {@link start}, once for each response after the first. The workspace has its by loaded. */
  addResponse({ loadLane, sweepOne, output }: Workspace): void {
    const [lower, upper] = this.sides;
    const stops = upper.last + 1;
    const from = (3 + this.#responses.length) * stops;
    const hinges = this.knots.subarray(from, from + stops);
    loadLane(this.lane);
    sweepOne(lower);
    sweepOne(upper);
    for (let k = 0; k < stops; k++) hinges[k] = output[2 * k];
    this.#responses.push({ hinges, line: hinges[upper.last] - hinges[lower.last] });
  }

  override absorb(workspace: Workspace, projections: readonly (readonly number[])[]): void {
    super.absorb(workspace, projections);
    const { output } = workspace;
    const [lower, upper] = this.sides;
    this.#responses.forEach((response, r) => {
      const { hinges } = response;
      const [y0, y1 = 0] = projections[r + 1];
      for (let k = 0; k < hinges.length; k++) {
        hinges[k] -= output[2 * k] * y0 + output[2 * k + 1] * y1;
      }
      response.line = hinges[upper.last] - hinges[lower.last];
    });
  }

  override compete(contest: Contest): number {
    const { knots, lineNorm, lineTarget } = this;
    if (!(lineNorm > 0)) return NO_LEAD;
    const [lower, upper] = this.sides;
    const responses = this.#responses;
    const inverse = 1 / lineNorm;
    const lineGain =
      responses.reduce((sum, { line }) => sum + line ** 2, lineTarget ** 2) * inverse;
    let leader = this.enterLine(contest, lineGain);
    for (let k = 0, at = 0, end = upper.last; k < end; k++, at += 3) {
      const share = knots[at + 1] * inverse;
      const norm = knots[at] - knots[at + 1] * share;
      const first = knots[at + 2] - share * lineTarget;
      let squares = first * first;
      for (let r = 0; r < responses.length; r++) {
        const product = responses[r].hinges[k] - share * responses[r].line;
        squares += product * product;
      }
      if (squares > (contest.bar - lineGain) * norm && norm > 0 && k !== lower.last) {
        contest.lead(lineGain + squares / norm);
        leader = k;
      }
    }
    return leader;
  }
}
