import { existsSync } from 'node:fs';
import { installed } from '../connection.js';
import {
  doubleQuoted,
  prepared,
  wallClock,
  type Database,
  type Dialect,
  type SqlRow,
} from './database.js';

/** The milliseconds to wait for another program's lock. This thread does nothing else meanwhile. */
const LOCK_WAIT = 1000;

export const sqlite: Dialect = {
  async load() {
    const { default: Sqlite } = await installed('libsql', import('libsql'));
    return async (path, reading) => {
      if (reading && !existsSync(path)) throw new Error(`There is no file ${path}.`);
      const file = new Sqlite(path, { timeout: LOCK_WAIT });
      const database: Database = {
        run: (sql, values = [], onRow) =>
          new Promise((resolve) => {
            const statement = file.prepare(sql);
            if (onRow) for (const row of statement.iterate(values)) onRow(row as SqlRow);
            else statement.run(values);
            resolve();
          }),
        close: () => file.close(),
      };
      return reading ? prepared(database, database.run('PRAGMA query_only = ON')) : database;
    };
  },
  placeholder: () => '?',
  quote: doubleQuoted,
  time: wallClock,
  types: { id: 'text', text: 'text', number: 'real', time: 'text' },
};
