/*
 * The inner loops of the knot search. Each walks one side of a parent's rows, sorted by one input,
 * from the outer end inward, and stops at every knot. A hinge is the distance from its knot on the
 * rows already passed, so moving the knot in by a gap adds gap × Σu to the hinge's product with u.
 * The two busiest take two rows a turn, which halves what the engine spends on the loop itself.
 */

/** A parent's rows and knots for one input. */
export interface Lane {
  /** The rows, by rising input. */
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

/** At each stop, the hinge's products with two vectors. `pair` and `out` interleave the two. */
export function sweepTwo(lane: Lane, side: Side, pair: Float64Array, out: Float64Array): void {
  const { rows, gaps, stops } = lane;
  const { last, step } = side;
  let sum0 = 0;
  let sum1 = 0;
  let product0 = 0;
  let product1 = 0;
  let i = side.start;
  for (let k = side.first; k <= last; k++) {
    const stop = stops[k];
    if ((stop ^ i) & 1) {
      const at = rows[i] << 1;
      const gap = gaps[i];
      sum0 += pair[at];
      sum1 += pair[at | 1];
      product0 += gap * sum0;
      product1 += gap * sum1;
      i = (i + step) | 0;
    }
    while (i !== stop) {
      const next = (i + step) | 0;
      const at = rows[i] << 1;
      const nextAt = rows[next] << 1;
      const gap = gaps[i];
      const nextGap = gaps[next];
      const between0 = sum0 + pair[at];
      const between1 = sum1 + pair[at | 1];
      sum0 = between0 + pair[nextAt];
      sum1 = between1 + pair[nextAt | 1];
      product0 += gap * between0 + nextGap * sum0;
      product1 += gap * between1 + nextGap * sum1;
      i = (next + step) | 0;
    }
    out[k << 1] = product0;
    out[(k << 1) | 1] = product1;
  }
}

/** {@link sweepTwo} where the second vector is 0, as after most steps of an additive model. */
export function sweepOne(lane: Lane, side: Side, vector: Float64Array, out: Float64Array): void {
  const { rows, gaps, stops } = lane;
  const { last, step } = side;
  let sum = 0;
  let product = 0;
  let i = side.start;
  for (let k = side.first; k <= last; k++) {
    const stop = stops[k];
    if ((stop ^ i) & 1) {
      sum += vector[rows[i]];
      product += gaps[i] * sum;
      i = (i + step) | 0;
    }
    while (i !== stop) {
      const next = (i + step) | 0;
      const between = sum + vector[rows[i]];
      sum = between + vector[rows[next]];
      product += gaps[i] * between + gaps[next] * sum;
      i = (next + step) | 0;
    }
    out[k << 1] = product;
    out[(k << 1) | 1] = 0;
  }
}

/**
 * At each stop, three values for its hinge h under the parent b: |bh|², its product with the
 * straight line b(x − pivot), and its product with y. `pair` interleaves b² and by; `travel` is scratch.
 */
export function sweepMoments(
  lane: Lane,
  side: Side,
  pair: Float64Array,
  travel: Float64Array,
  out: Float64Array,
): void {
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
      mass += pair[at];
      sum += pair[at | 1];
      const before = moment;
      moment += gap * mass;
      squares += gap * (before + moment);
      product += gap * sum;
      travelled += gap;
    }
    out[3 * k] = squares;
    out[3 * k + 1] = moment;
    out[3 * k + 2] = product;
    travel[k] = travelled;
  }
  // On the hinge's rows, |x − pivot| is h plus the way from the knot to the pivot.
  for (let k = last, way = 0; k >= first; way += travel[k--]) {
    out[3 * k + 1] = -step * (out[3 * k] + way * out[3 * k + 1]);
  }
}
