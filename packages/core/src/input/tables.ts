import type { ArqueroTable, ArrowTable, ColumnSource } from './types.js';

/** A table of another library, or of ours, as columns that are made when they are asked for. */
export interface TableColumns {
  readonly columns: Record<string, unknown>;
  /** The columns that the table knows to be categories. */
  readonly categorical?: readonly string[];
}

/** What is used of an Arrow `Vector`. */
interface ArrowVector extends Iterable<unknown> {
  readonly type: { typeId: number; precision?: number; scale?: number };
  readonly nullCount: number;
  toArray(): ArrayLike<unknown>;
}

/** Arrow's numbers for its types. */
const [INT, FLOAT, DECIMAL] = [2, 3, 7];

function arrowCells(vector: ArrowVector): ArrayLike<unknown> {
  const { typeId, precision, scale = 0 } = vector.type;
  // The buffer holds the values themselves, unless they are half floats or some are null.
  const isRaw = typeId === INT || (typeId === FLOAT && precision !== 0);
  if (isRaw && vector.nullCount === 0) return vector.toArray();
  if (typeId !== DECIMAL) return [...vector];
  const unscaled = vector as Iterable<{ toString(): string } | null>;
  return Array.from(unscaled, (cell) => cell && Number(`${cell.toString()}e${-scale}`));
}

function onDemand(names: readonly string[], cellsOf: (name: string) => unknown): TableColumns {
  const columns = {};
  for (const name of names) {
    let cells: unknown;
    const get = (): unknown => (cells ??= cellsOf(name));
    Object.defineProperty(columns, name, { get, enumerable: true, configurable: true });
  }
  return { columns };
}

/** The columns of a table class that is known by its methods, or else `undefined`. */
export function tableColumns(x: object): TableColumns | undefined {
  const has = (method: string): boolean => typeof Reflect.get(x, method) === 'function';
  if (has('toColumns')) {
    const source = x as ColumnSource;
    const described = Array.isArray(source.columns) ? (source.columns as unknown[]) : [];
    const categorical = (described as { name: string; levels?: unknown }[])
      .filter(({ levels }) => levels)
      .map(({ name }) => name);
    return { columns: source.toColumns(), categorical };
  }
  if (has('getChild')) {
    const table = x as ArrowTable;
    const names = table.schema.fields.map(({ name }) => name);
    return onDemand(names, (name) => arrowCells(table.getChild(name as never) as ArrowVector));
  }
  if (!has('columnNames')) return undefined;
  const table = x as ArqueroTable;
  return onDemand(table.columnNames(), (name) => table.array(name));
}
