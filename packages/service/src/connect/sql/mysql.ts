import type { FieldPacket } from 'mysql2';
import { installed } from '../connection.js';
import { unlessAborted } from '../waiting.js';
import {
  offsetText,
  prepared,
  wallClock,
  type Database,
  type Dialect,
  type SqlRow,
} from './database.js';

export const mysql: Dialect = {
  async load() {
    const { default: library } = await installed('mysql2', import('mysql2'));
    const { TIMESTAMP, BIT } = library.Types;
    return (uri, reading) => {
      // A TIMESTAMP is compared and shown in the session's zone, and a DATETIME has none.
      const zone = offsetText(reading?.offset ?? 0);
      const convert = (row: SqlRow, fields: readonly FieldPacket[]): SqlRow => {
        for (const { name, columnType } of fields) {
          const cell = row[name];
          if (columnType === TIMESTAMP && typeof cell === 'string') row[name] = cell + zone;
          if (columnType === BIT && cell instanceof Buffer)
            row[name] = parseInt(cell.toString('hex'), 16);
        }
        return row;
      };
      const connection = library.createConnection({
        uri,
        dateStrings: true,
        decimalNumbers: true,
        supportBigNumbers: true,
      });
      // A lost connection is told to the connection, and not to the statement under way.
      const lost = new AbortController();
      connection.on('error', (error) => {
        lost.abort(error);
      });
      const database: Database = {
        run(sql, values = [], onRow) {
          const running = new Promise<void>((resolve, reject) => {
            let fields: FieldPacket[] | undefined;
            const statement = connection.execute(sql, values);
            statement.on('fields', (given?: FieldPacket[]) => (fields = given));
            statement.on('result', (row) => fields && onRow?.(convert(row as SqlRow, fields)));
            statement.on('error', reject).on('end', resolve);
          });
          return unlessAborted(running, lost.signal);
        },
        close() {
          connection.destroy();
        },
      };
      const start = async (): Promise<void> => {
        await database.run('SET time_zone = ?', [zone]);
        if (reading) await database.run('SET SESSION TRANSACTION READ ONLY');
      };
      return prepared(database, start());
    };
  },
  placeholder: () => '?',
  quote: (name) => `\`${name.replaceAll('`', '``')}\``,
  time: wallClock,
  types: {
    id: 'varchar(255) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin',
    text: 'text CHARACTER SET utf8mb4',
    number: 'double',
    time: 'datetime(3)',
  },
};
