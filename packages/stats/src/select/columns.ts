import { noSuchColumn, readFeatures, toFloat64 } from '@hm/core';

/** A numeric input. `values` may be the user's own array. */
export interface NumberColumn {
  readonly name: string;
  readonly values: Float64Array;
}

/** The input of a selection stage. Columns of text are in `names` alone, and are left as they are. */
export interface Candidates {
  readonly rows: number;
  readonly names: readonly string[];
  readonly columns: readonly NumberColumn[];
}

export function readCandidates(x: unknown): Candidates {
  const { rows, schema, columns } = readFeatures(x, { missing: true, categories: true });
  return {
    rows,
    names: schema.map(({ name }) => name),
    columns: schema.flatMap(({ name, levels }, j) =>
      levels ? [] : { name, values: toFloat64(columns[j]) },
    ),
  };
}

/** The names that an option lists, each of which must be a column. */
export function namedIn(
  { names }: Candidates,
  option: string,
  listed: readonly string[] = [],
): Set<string> {
  const wanted = new Set(listed);
  const unknown = new Set(listed);
  for (const name of names) unknown.delete(name);
  for (const name of unknown) throw noSuchColumn(option, name, names);
  return wanted;
}

/** A column that was dropped because it says nothing: all its values are equal, or missing. */
export interface Uninformative {
  name: string;
  reason: 'constant' | 'empty';
  standIn?: undefined;
  /** How many values it has. */
  present: number;
}

/** The names that were not dropped, in their order. */
export function namesWithout(
  { names }: Candidates,
  dropped: readonly { name: string }[],
): string[] {
  const gone = new Set(dropped.map(({ name }) => name));
  return names.filter((name) => !gone.has(name));
}
