/** The places in `state` of the sums to the left of the next entry. */
export const LEFT_GRADIENT = 0;
export const LEFT_HESSIAN = 1;

/** Among this many bins or fewer, too many runs pass for their test to pay. */
const FEW_BINS = 72;

/**
 * Runs along a lane's bins to the next split that might beat the best so far. It goes by the score
 * without limits or constraints, which only lower it, and at first without alpha, which does too.
 *
 * Let a and b be the two sides' hessians, each plus lambda, s = a + b, and G and T the left and the
 * total gradient. The score is T²/s + D²·s/(a·b), where D = G − a·T/s. So a split passes if
 * D² > margin·a·b, which needs no division. Within a run of bins, G strays from the mean of its end
 * values by at most half the sum of the bins' sizes, and a·b is least at an end: most runs of eight
 * fail as a whole.
 */
export function createScreen(sums: Float64Array) {
  const state = new Float64Array(11);
  const GRADIENT = LEFT_GRADIENT;
  const HESSIAN = LEFT_HESSIAN;
  const LAMBDA = 2;
  const SPAN = 3;
  const SLOPE = 4;
  const FLOOR = 5;
  const MARGIN = 6;
  const ALPHA = 7;
  const TOTAL = 8;
  const SCORE = 9;
  const LEAST = 10;
  /** For the nested loops to take as a local constant: see `once`. */
  const held = { sums };

  /** Starts a node with these sums, whose children must have a hessian of `least` or more. */
  function begin(
    gradient: number,
    hessian: number,
    lambda: number,
    alpha: number,
    least: number,
  ): void {
    state[LEAST] = least + lambda;
    state[ALPHA] = alpha;
    state[TOTAL] = gradient;
    state[LAMBDA] = lambda;
    state[SPAN] = hessian + 2 * lambda;
    state[SLOPE] = gradient / state[SPAN];
    state[FLOOR] = gradient * state[SLOPE];
  }

  /** Sets the score to beat. */
  function raise(score: number): void {
    state[SCORE] = score;
    state[MARGIN] = (score - state[FLOOR]) / state[SPAN];
  }

  /** Whether both children are heavy enough, and the split still passes once alpha has shrunk them. */
  function holds(gradient: number, a: number, b: number): boolean {
    if (a < state[LEAST] || b < state[LEAST]) return false;
    const left = Math.abs(gradient) - state[ALPHA];
    const right = Math.abs(state[TOTAL] - gradient) - state[ALPHA];
    // x·(x + |x|) is twice the square of a positive x, and 0 for any other.
    const score = left * (left + Math.abs(left)) * b + right * (right + Math.abs(right)) * a;
    return score > 2 * state[SCORE] * a * b;
  }

  /** The first entry from `i` whose split passes, or else `end`. */
  function nextPacked(from: number, to: number): number {
    const { sums } = held;
    const end = to & 0x3fffffff;
    let i = from & 0x3fffffff;
    const byRuns = end - i > FEW_BINS;
    const lambda = state[LAMBDA];
    const span = state[SPAN];
    const slope = state[SLOPE];
    const margin = state[MARGIN];
    let packed = state[GRADIENT] + state[HESSIAN];
    let a = state[HESSIAN] + lambda;
    let gap = state[GRADIENT] - slope * a;
    while (i < end) {
      if (byRuns && i + 8 <= end) {
        const s0 = sums[i],
          s1 = sums[(i + 1) | 0],
          s2 = sums[(i + 2) | 0],
          s3 = sums[(i + 3) | 0];
        const s4 = sums[(i + 4) | 0],
          s5 = sums[(i + 5) | 0],
          s6 = sums[(i + 6) | 0],
          s7 = sums[(i + 7) | 0];
        const next = packed + (s0 + s1 + (s2 + s3) + (s4 + s5 + (s6 + s7)));
        const size =
          Math.abs(s0) +
          Math.abs(s1) +
          (Math.abs(s2) + Math.abs(s3)) +
          (Math.abs(s4) + Math.abs(s5) + (Math.abs(s6) + Math.abs(s7)));
        const gradient = Math.floor(next);
        const nextA = next - gradient + lambda;
        const nextGap = gradient - slope * nextA;
        // Twice the largest D. The 1 covers the counts, which are part of `size`.
        const reach = Math.abs(gap + nextGap) + (size + 1 + Math.abs(slope * (nextA - a)));
        const bar = 4 * margin;
        if (
          reach * reach <= bar * a * (span - a) &&
          reach * reach <= bar * nextA * (span - nextA)
        ) {
          packed = next;
          a = nextA;
          gap = nextGap;
          i += 8;
          continue;
        }
      }
      for (const stop = byRuns ? Math.min(end, i + 8) : end; i < stop; i++) {
        packed += sums[i];
        const gradient = Math.floor(packed);
        a = packed - gradient + lambda;
        gap = gradient - slope * a;
        if (gap * gap > margin * a * (span - a) && holds(gradient, a, span - a)) {
          state[GRADIENT] = gradient;
          state[HESSIAN] = packed - gradient;
          return i;
        }
      }
    }
    return end;
  }

  /** {@link nextPacked} for pairs of sums. */
  function nextPaired(from: number, to: number): number {
    const { sums } = held;
    const end = to & 0x3fffffff;
    let i = from & 0x3fffffff;
    const byRuns = end - i > FEW_BINS;
    const lambda = state[LAMBDA];
    const span = state[SPAN];
    const slope = state[SLOPE];
    const margin = state[MARGIN];
    let gradient = state[GRADIENT];
    let hessian = state[HESSIAN];
    let a = hessian + lambda;
    let gap = gradient - slope * a;
    while (i < end) {
      if (byRuns && i + 8 <= end) {
        const j = (i & 0x1fffffff) << 1;
        const s0 = sums[j],
          s1 = sums[j + 2],
          s2 = sums[j + 4],
          s3 = sums[j + 6];
        const s4 = sums[j + 8],
          s5 = sums[j + 10],
          s6 = sums[j + 12],
          s7 = sums[j + 14];
        const nextGradient = gradient + (s0 + s1 + (s2 + s3) + (s4 + s5 + (s6 + s7)));
        const size =
          Math.abs(s0) +
          Math.abs(s1) +
          (Math.abs(s2) + Math.abs(s3)) +
          (Math.abs(s4) + Math.abs(s5) + (Math.abs(s6) + Math.abs(s7)));
        const nextHessian =
          hessian +
          (sums[j + 1] +
            sums[j + 3] +
            (sums[j + 5] + sums[j + 7]) +
            (sums[j + 9] + sums[j + 11] + (sums[j + 13] + sums[j + 15])));
        const nextA = nextHessian + lambda;
        const nextGap = nextGradient - slope * nextA;
        const reach = Math.abs(gap + nextGap) + (size + Math.abs(slope * (nextA - a)));
        const bar = 4 * margin;
        if (
          reach * reach <= bar * a * (span - a) &&
          reach * reach <= bar * nextA * (span - nextA)
        ) {
          gradient = nextGradient;
          hessian = nextHessian;
          a = nextA;
          gap = nextGap;
          i += 8;
          continue;
        }
      }
      for (const stop = byRuns ? Math.min(end, i + 8) : end; i < stop; i++) {
        gradient += sums[i << 1];
        hessian += sums[(i << 1) | 1];
        a = hessian + lambda;
        gap = gradient - slope * a;
        if (gap * gap > margin * a * (span - a) && holds(gradient, a, span - a)) {
          state[GRADIENT] = gradient;
          state[HESSIAN] = hessian;
          return i;
        }
      }
    }
    return end;
  }

  return { state, begin, raise, nextPacked, nextPaired };
}
