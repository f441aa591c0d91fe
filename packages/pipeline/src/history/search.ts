/** How many items pass a test that holds for the first ones only. */
export function countLeading<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let [from, to] = [0, items.length];
  while (from < to) {
    const middle = (from + to) >>> 1;
    if (passes(items[middle])) from = middle + 1;
    else to = middle;
  }
  return from;
}
