type Rows<Key extends string | number> = readonly Readonly<Record<Key, unknown>>[];

/** Rows copied at a time: they stay in the processor's cache from one column to the next. */
const BLOCK_ROWS = 128;

/** Copies one column's cells, and says whether all were numbers or missing. */
function copyNumbers<Key extends string | number>(
  rows: Rows<Key>,
  key: Key,
  values: Float64Array,
  from: number,
  to: number,
): boolean {
  for (let i = from; i < to; i++) {
    // Two loads, because one that has met names is several times slower at positions.
    const cell = typeof key === 'number' ? rows[i][key] : rows[i][key];
    if (typeof cell === 'number') values[i] = cell;
    else if (cell == null) values[i] = NaN;
    else return false;
  }
  return true;
}

/** Copies columns out of rows: each into a typed array, unless it has a cell that is no number. */
export function gather<Key extends string | number>(
  rows: Rows<Key>,
  keys: readonly Key[],
): ArrayLike<unknown>[] {
  const columns = keys.map((): Float64Array | undefined => new Float64Array(rows.length));
  for (let from = 0; from < rows.length; from += BLOCK_ROWS) {
    const to = Math.min(rows.length, from + BLOCK_ROWS);
    for (let j = 0; j < keys.length; j++) {
      const values = columns[j];
      if (values && !copyNumbers(rows, keys[j], values, from, to)) columns[j] = undefined;
    }
  }
  return columns.map((values, j) => values ?? rows.map((row) => row[keys[j]]));
}

/** The engine keeps an object with more properties as a dictionary, which is slow to enumerate. */
const MAX_ENUMERATED = 127;

/**
 * Copies rows for as long as they have just these keys, in this order. A loop over an object's own
 * keys reads its values several times faster than a look-up by name. Returns whether all rows did.
 *
 * @param columns - One for each key: `undefined` if it is not wanted, or once it has a cell that is no number.
 */
function copyAlike(
  rows: Rows<string>,
  keys: readonly string[],
  columns: (Float64Array | undefined)[],
): boolean {
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    let k = 0;
    for (const key in row) {
      if (key !== keys[k]) return false;
      const values = columns[k++];
      if (values === undefined) continue;
      const cell = row[key];
      if (typeof cell === 'number') values[i] = cell;
      else if (cell == null) values[i] = NaN;
      else columns[k - 1] = undefined;
    }
    if (k < keys.length) return false;
  }
  return true;
}

/** {@link gather} for rows that all have the keys of the first and no others; else `undefined`. */
export function gatherAlike(
  rows: Rows<string>,
  wanted: readonly string[] | undefined,
): Map<string, ArrayLike<unknown>> | undefined {
  const keys = Object.keys(rows[0] ?? {});
  if (keys.length > MAX_ENUMERATED) return undefined;
  const chosen = wanted?.filter((name) => keys.includes(name)) ?? keys;
  if (keys.length > 4 * chosen.length) return undefined;
  const columns = keys.map((key) =>
    chosen.includes(key) ? new Float64Array(rows.length) : undefined,
  );
  if (!copyAlike(rows, keys, columns)) return undefined;
  return new Map(
    chosen.map((key) => [key, columns[keys.indexOf(key)] ?? rows.map((row) => row[key])]),
  );
}
