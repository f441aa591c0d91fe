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
export function firstFrom(
  sorted: ArrayLike<number>,
  limit: number,
  from: number,
  to: number,
): number {
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (sorted[middle] >= limit) to = middle;
    else from = middle + 1;
  }
  return from;
}

/** {@link firstAbove}, quicker the sooner the answer comes after `hint`: it doubles its stride from there. */
export function firstAboveNear(
  sorted: Float64Array,
  limit: number,
  from: number,
  to: number,
  hint: number,
): number {
  if (hint < from || hint > to || (hint > from && sorted[hint - 1] > limit)) {
    return firstAbove(sorted, limit, from, to);
  }
  let stride = 1;
  for (; hint + stride <= to && sorted[hint + stride - 1] <= limit; stride *= 2) hint += stride;
  return firstAbove(sorted, limit, hint, Math.min(to, hint + stride - 1));
}
