/** One value for each name, in the same order. */
export function byName<Name extends string>(
  names: readonly Name[],
  values: ArrayLike<number>,
): Record<Name, number> {
  return Object.fromEntries(names.map((name, j) => [name, values[j]])) as Record<Name, number>;
}
