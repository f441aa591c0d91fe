/** A bin number is one byte. */
export const LANE_BINS = 256;

/**
 * One byte of each row. It holds a lane, or several coarse ones as the digits of one number, so
 * that one addition serves them all.
 */
export interface Bundle {
  /** Its lanes are those from `first` to just before `end`. */
  readonly first: number;
  readonly end: number;
  /** How many values the byte can take. */
  readonly size: number;
}

/**
 * At each node, taking a bundle apart costs a step for each of its lanes and values. By estimate, a
 * tree of depth 6 repays that if the table has this many rows for each step.
 */
const ROWS_PER_STEP = 32;

/** Bundles neighbouring lanes, given how many bins each has. */
export function bundleLanes(sizes: readonly number[], rows: number): Bundle[] {
  const mostSteps = Math.min(LANE_BINS, rows / ROWS_PER_STEP);
  const bundles: Bundle[] = [];
  for (let first = 0, end = 0; first < sizes.length; first = end) {
    let size = sizes[end++];
    while (end < sizes.length && size * sizes[end] * (end + 1 - first) <= mostSteps) {
      size *= sizes[end++];
    }
    bundles.push({ first, end, size });
  }
  return bundles;
}

/** Where a lane's bins are kept. */
export interface Seat {
  readonly bundle: number;
  /** What its bin is multiplied by in the byte. */
  readonly factor: number;
  /** Where it shares the byte: its bin for each value of that. */
  readonly binOf: Uint8Array | undefined;
}

/** The seat of each lane. */
export function seatsIn(bundles: readonly Bundle[], sizes: readonly number[]): Seat[] {
  return bundles.flatMap(({ first, end, size }, bundle) => {
    let factor = size;
    return sizes.slice(first, end).map((bins) => {
      factor /= bins;
      const binOf =
        end - first > 1 ? new Uint8Array(size).map((_, byte) => (byte / factor) % bins) : undefined;
      return { bundle, factor, binOf };
    });
  });
}
