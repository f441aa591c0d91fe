import { describeValue, HmError } from '@hm/core';
import { loadSchema, Table, type ReadTable as TableWithSchema } from '@hm/pipeline';
import { ReadTable } from '@hm/table/internal';
import { Store } from './store.js';

async function visiting<T>(state: string, work: (store: Store) => T | Promise<T>): Promise<T> {
  const store = await Store.visit(state);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}

/** One source's rows in a service's state folder, for training or a backtest. The service may be running. */
export const readStoredRows = (state: string, source: string): Promise<TableWithSchema> =>
  visiting(state, async ({ notes, rows }) => {
    const { columns } = Table.concat(await rows.chunks(source));
    const layout = notes.get(`layout:${source}`);
    if (!layout || columns[0].values.length === 0) {
      throw new HmError('invalid-shape', `${state} holds no rows of ${describeValue(source)}.`);
    }
    const { settings = {}, columns: read = [] } = layout.schema ?? {};
    const formats = layout.columns.map(
      (column) => read.find(({ name }) => name === column.name) ?? column,
    );
    const schema = { format: 'hm-table-schema', version: 2, settings, columns: formats };
    return new ReadTable(columns, loadSchema(schema), []);
  });

/** Which sensor went back, and the numbers of the two models. */
export interface Rollback {
  sensor: string;
  from: number;
  to: number;
}

/**
 * Puts back the model that was in use before the latest took over. A running service follows within
 * a second.
 *
 * @param sensor - Such as `casts.Si+2h`. Default: the one with the newest model.
 */
export const rollBack = (state: string, sensor?: string): Promise<Rollback> =>
  visiting(state, ({ models }) => models.rollBack(sensor));
