import { valueAt, type Column, type Table } from '@hm/table';

/** With fewer values than this, a column names a taphole or a crew, and not a cast. */
const MIN_KEYS = 11;

/** What the reader and pandas call a column without a name, such as an export's row numbers. */
const MADE_UP = /^(Column |Unnamed: )\d+$/;

function keysOf(column: Column): Set<string> {
  const keys = new Set<string>();
  for (let row = 0; row < column.values.length; row++) {
    const value = valueAt(column, row);
    if (value !== null) keys.add(String(value));
  }
  return keys;
}

/** How many stretches of equal values a column has. */
const runsOf = ({ values }: Column): number =>
  values.filter((value, row) => !Number.isNaN(value) && value !== values[row - 1]).length;

const isWhole = ({ type, values }: Column): boolean =>
  type !== 'time' && values.every((value) => Number.isNaN(value) || Number.isInteger(value));

/** Whether a column could name heats or casts: many whole or written values, whose rows lie together. */
function couldBeKey(column: Column): boolean {
  if (!isWhole(column)) return false;
  const { size } = keysOf(column);
  return size >= MIN_KEYS && (column.type === 'text' || runsOf(column) <= 1.2 * size);
}

/** The column of another table that holds this key: one of its name, or else an identifier with its values. */
export function matchingKey(key: Column, other: Table): Column | undefined {
  const keys = keysOf(key);
  const overlap = (column: Column): number => {
    const own = keysOf(column);
    return [...own].filter((value) => keys.has(value)).length / Math.min(own.size, keys.size);
  };
  const named = MADE_UP.test(key.name) ? undefined : other.find(key.name);
  if (named && overlap(named) > 0) return named;
  // Two counts from 1 overlap whatever they count.
  if (keys.has('1')) return undefined;
  return other.columns.find(
    (column) => column.type === 'text' && couldBeKey(column) && overlap(column) >= 0.8,
  );
}

/** The key of the target's table: the one that most other tables have, or else an identifier of runs of rows. */
export function findKey(columns: readonly Column[], others: readonly Table[]): Column | undefined {
  const candidates = columns.filter(couldBeKey).map((column) => ({
    column,
    links: others.filter((other) => matchingKey(column, other)).length,
  }));
  const linking = candidates.filter(({ links }) => links > 0).sort((a, b) => b.links - a.links);
  const isRepeated = (column: Column): boolean =>
    column.type === 'text' &&
    runsOf(column) < 0.8 * column.values.length &&
    runsOf(column) <= 1.2 * keysOf(column).size;
  return (linking.at(0) ?? candidates.find(({ column }) => isRepeated(column)))?.column;
}
