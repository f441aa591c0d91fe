/** The entries of a record that have these names, in their order. */
export function only<T>(
  record: Readonly<Record<string, T>>,
  names: readonly string[],
): Record<string, T> {
  return Object.fromEntries(names.map((name) => [name, record[name]]));
}
