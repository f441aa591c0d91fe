import { pauseFor } from '../executor.js';
import { ALREADY_READ, layoutFor, learnColumn, matchColumn, trainingNames } from './features.js';
import { layoutOf } from './layout.js';
import type { ColumnSchema, FeatureTable, InputRules, NumericColumn, Schema } from './types.js';

/** A copy in shared memory, which a thread is then sent for nothing. */
function shared(column: NumericColumn): NumericColumn {
  const Kind = column instanceof Float32Array ? Float32Array : Float64Array;
  const memory = new SharedArrayBuffer(column.length * Kind.BYTES_PER_ELEMENT);
  const copy = new (Kind as Float64ArrayConstructor)(memory);
  copy.set(column);
  return copy;
}

/**
 * Reads `x` a column at a time, so that the event loop keeps turning. A fitter on another thread
 * takes the result as its `x`.
 *
 * @param known - The schema to match. Without it, one is learned.
 */
export async function readForThread(
  x: unknown,
  rules: InputRules,
  signal: AbortSignal | undefined,
  known?: Schema,
): Promise<FeatureTable> {
  const pause = pauseFor(signal);
  const layout = known ? layoutFor(x, known, true) : layoutOf(x, undefined, true);
  const names = known?.map(({ name }) => name) ?? trainingNames(layout, rules);
  const schema: ColumnSchema[] = [];
  const columns: NumericColumn[] = [];
  for (const [j, name] of names.entries()) {
    await pause();
    const [column, values] = known
      ? [known[j], matchColumn(layout, known, j, rules)]
      : learnColumn(layout, name, j, rules);
    schema.push(column);
    columns.push(shared(values));
  }
  const table = { format: ALREADY_READ, rows: layout.rows, schema, columns };
  return table;
}
