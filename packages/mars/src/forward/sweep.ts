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

/** The sweeps of a lane. They read `input`, by a row's position under its parent, and write to `output`, by stop. */
export function sweepsOver({ rows, gaps, stops }: Lane, input: Float64Array, output: Float64Array) {
  /** At each stop, the hinge's products with two vectors. Both buffers interleave the two. */
  // prettier-ignore
  function sweepTwo(side: Side): void {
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
  function sweepOne(side: Side): void {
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
  function sweepMoments(side: Side, knots: Float64Array): void {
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

  /**
   * Takes the columns just swept out of |h|², h·l and h·y, given their products with l and with y.
   * It takes two stops a turn, so it may change the one after the last.
   */
  // prettier-ignore
  function deflate(knots: Float64Array, stops: number, line0: number, line1: number, y0: number, y1: number): void {
    for (let from = 0, at = 0; from < stops << 1; from = (from + 4) | 0, at = (at + 6) | 0) {
      const a0 = output[from], a1 = output[from | 1], b0 = output[from | 2], b1 = output[from | 3];
      const normA = knots[at], overlapA = knots[(at + 1) | 0], productA = knots[(at + 2) | 0];
      const normB = knots[(at + 3) | 0], overlapB = knots[(at + 4) | 0], productB = knots[(at + 5) | 0];
      knots[at] = normA - (a0 * a0 + a1 * a1);
      knots[(at + 1) | 0] = overlapA - (a0 * line0 + a1 * line1);
      knots[(at + 2) | 0] = productA - (a0 * y0 + a1 * y1);
      knots[(at + 3) | 0] = normB - (b0 * b0 + b1 * b1);
      knots[(at + 4) | 0] = overlapB - (b0 * line0 + b1 * line1);
      knots[(at + 5) | 0] = productB - (b0 * y0 + b1 * y1);
    }
  }

  return { sweepTwo, sweepOne, sweepMoments, deflate };
}
