/*
 * The inner loops of the knot search. Each walks one side of a parent's rows, sorted by one input,
 * from the outer end inward, and stops at every knot. A hinge is the distance from its knot on the
 * rows already passed, so moving the knot in by a gap adds gap × Σu to the hinge's product with u.
 * The two busiest take up to seven rows a turn in one flat loop, which the engine compiles best.
 */

/** A parent's rows and knots for one input. */
export interface Lane {
  /** Positions among the parent's rows, by rising input. */
  rows: Int32Array;
  /** From each row's input to the next one inward, or to the pivot. */
  gaps: Float64Array;
  /** Positions in `rows`: the knots below the pivot, the pivot, those above it, the pivot again. */
  stops: Int32Array;
}

/** The stops from `first` to `last`, which is the pivot, reached from position `start` by `step`. */
export interface Side {
  readonly first: number;
  readonly last: number;
  readonly start: number;
  readonly step: 1 | -1;
}

/** The sweeps that read `input`, by a row's position under its parent, and write to `output`, by stop. */
export function sweepsOver(input: Float64Array, output: Float64Array) {
  /** At each stop, the hinge's products with two vectors. Both buffers interleave the two. */
  // prettier-ignore
  function sweepTwo({ rows, gaps, stops }: Lane, side: Side): void {
    const { last, step } = side;
    let s0 = 0, s1 = 0, p0 = 0, p1 = 0, at: number, gap: number;
    for (let k = side.first, i = side.start; k <= last;) {
      const left = Math.imul((stops[k] - i) | 0, step);
      if (left & 1) {
        at = rows[i] << 1; gap = gaps[i]; i = (i + step) | 0; p0 += gap * (s0 += input[at]); p1 += gap * (s1 += input[at | 1]);
      }
      if (left & 2) {
        at = rows[i] << 1; gap = gaps[i]; i = (i + step) | 0; p0 += gap * (s0 += input[at]); p1 += gap * (s1 += input[at | 1]);
        at = rows[i] << 1; gap = gaps[i]; i = (i + step) | 0; p0 += gap * (s0 += input[at]); p1 += gap * (s1 += input[at | 1]);
      }
      if (left > 3) {
        at = rows[i] << 1; gap = gaps[i]; i = (i + step) | 0; p0 += gap * (s0 += input[at]); p1 += gap * (s1 += input[at | 1]);
        at = rows[i] << 1; gap = gaps[i]; i = (i + step) | 0; p0 += gap * (s0 += input[at]); p1 += gap * (s1 += input[at | 1]);
        at = rows[i] << 1; gap = gaps[i]; i = (i + step) | 0; p0 += gap * (s0 += input[at]); p1 += gap * (s1 += input[at | 1]);
        at = rows[i] << 1; gap = gaps[i]; i = (i + step) | 0; p0 += gap * (s0 += input[at]); p1 += gap * (s1 += input[at | 1]);
      }
      if (left < 8) {
        output[k << 1] = p0; output[(k << 1) | 1] = p1; k = (k + 1) | 0;
      }
    }
  }

  /** {@link sweepTwo} of one vector, with nothing interleaved. The second product is 0. */
  // prettier-ignore
  function sweepOne({ rows, gaps, stops }: Lane, side: Side): void {
    const { last, step } = side;
    let sum = 0, product = 0;
    for (let k = side.first, i = side.start; k <= last;) {
      const left = Math.imul((stops[k] - i) | 0, step);
      if (left & 1) {
        product += gaps[i] * (sum += input[rows[i]]); i = (i + step) | 0;
      }
      if (left & 2) {
        product += gaps[i] * (sum += input[rows[i]]); i = (i + step) | 0;
        product += gaps[i] * (sum += input[rows[i]]); i = (i + step) | 0;
      }
      if (left > 3) {
        product += gaps[i] * (sum += input[rows[i]]); i = (i + step) | 0;
        product += gaps[i] * (sum += input[rows[i]]); i = (i + step) | 0;
        product += gaps[i] * (sum += input[rows[i]]); i = (i + step) | 0;
        product += gaps[i] * (sum += input[rows[i]]); i = (i + step) | 0;
      }
      if (left < 8) {
        output[k << 1] = product; output[(k << 1) | 1] = 0; k = (k + 1) | 0;
      }
    }
  }

  /**
   * At each stop, three values for its hinge h under the parent b: |bh|², its product with the
   * straight line b(x − pivot), and its product with y. `input` interleaves b² and by.
   */
  function sweepMoments(lane: Lane, side: Side, knots: Float64Array): void {
    const { rows, gaps, stops } = lane;
    const { first, last, step } = side;
    let mass = 0;
    let moment = 0;
    let squares = 0;
    let sum = 0;
    let product = 0;
    let i = side.start;
    for (let k = first; k <= last; k++) {
      let travelled = 0;
      for (const stop = stops[k]; i !== stop; i = (i + step) | 0) {
        const at = rows[i] << 1;
        const gap = gaps[i];
        mass += input[at];
        sum += input[at | 1];
        const before = moment;
        moment += gap * mass;
        squares += gap * (before + moment);
        product += gap * sum;
        travelled += gap;
      }
      knots[3 * k] = squares;
      knots[3 * k + 1] = moment;
      knots[3 * k + 2] = product;
      output[k] = travelled;
    }
    // On the hinge's rows, |x − pivot| is h plus the way from the knot to the pivot.
    for (let k = last, way = 0; k >= first; way += output[k--]) {
      knots[3 * k + 1] = -step * (knots[3 * k] + way * knots[3 * k + 1]);
    }
  }

  /** Takes the columns just swept out of |h|², h·l and h·y, given their products with l and with y. */
  // prettier-ignore
  function deflate(knots: Float64Array, stops: number, line0: number, line1: number, y0: number, y1: number): void {
    for (let from = 0, at = 0; from < stops << 1; from = (from + 2) | 0, at = (at + 3) | 0) {
      const hinge0 = output[from], hinge1 = output[from | 1];
      const norm = knots[at], overlap = knots[(at + 1) | 0], product = knots[(at + 2) | 0];
      knots[at] = norm - (hinge0 * hinge0 + hinge1 * hinge1);
      knots[(at + 1) | 0] = overlap - (hinge0 * line0 + hinge1 * line1);
      knots[(at + 2) | 0] = product - (hinge0 * y0 + hinge1 * y1);
    }
  }

  return { sweepTwo, sweepOne, sweepMoments, deflate };
}
