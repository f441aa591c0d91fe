/** The first index in `[from, to)` whose value is above `limit`, or `to`. Values must rise. */
export function firstAbove(sorted: Float64Array, limit: number, from: number, to: number): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (sorted[middle] > limit) to = middle;
    else from = middle + 1;
  }
  return from;
}

/** The first index in `[from, to)` whose value is at least `limit`, or `to`. Values must rise. */
export function firstFrom(sorted: Float64Array, limit: number, from: number, to: number): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (sorted[middle] >= limit) to = middle;
    else from = middle + 1;
  }
  return from;
}
