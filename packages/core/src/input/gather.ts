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
