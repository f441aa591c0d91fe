import { promisify } from 'node:util';
import type { ConnectionConfiguration } from 'tedious';
import { installed } from '../connection.js';
import { prepared, wallClock, type Database, type Dialect } from './database.js';

interface Cell {
  value: unknown;
  metadata: { colName: string; type: { name: string } };
}

/** tedious gives every time as a `Date`, and takes one without a zone for UTC. */
function valueOf({ value, metadata: { type } }: Cell): unknown {
  if (!(value instanceof Date) || type.name === 'DateTimeOffset') return value;
  const text = wallClock(value.getTime(), 0);
  return type.name === 'Time' ? text.slice(11) : text;
}

/** Reads `sqlserver://user:password@host:1433/database?instance=NAME&trustServerCertificate=true`. */
function configurationOf(url: string): ConnectionConfiguration {
  const { hostname, port, pathname, username, password, searchParams } = new URL(url);
  return {
    server: hostname,
    authentication: {
      type: 'default',
      options: { userName: decodeURIComponent(username), password: decodeURIComponent(password) },
    },
    options: {
      port: port ? Number(port) : undefined,
      instanceName: searchParams.get('instance') ?? undefined,
      database: decodeURIComponent(pathname.slice(1)) || undefined,
      encrypt: searchParams.get('encrypt') !== 'false',
      trustServerCertificate: searchParams.get('trustServerCertificate') === 'true',
      requestTimeout: 0,
    },
  };
}

export const sqlserver: Dialect = {
  async load() {
    const { Connection, Request, TYPES } = await installed('tedious@19', import('tedious'));
    return (url, reading) => {
      const connection = new Connection(configurationOf(url));
      // Once an idle connection is lost, the next statement fails.
      connection.on('error', () => undefined);
      const database: Database = {
        run: (sql, values = [], onRow) =>
          new Promise((resolve, reject) => {
            const request = new Request(sql, (error) => {
              if (error)
                reject(error instanceof AggregateError ? (error.errors[0] as Error) : error);
              else resolve();
            });
            values.forEach((value, i) => {
              const type = typeof value === 'number' ? TYPES.Float : TYPES.NVarChar;
              request.addParameter(`p${i}`, type, value);
            });
            request.on('row', (cells: Cell[]) => {
              onRow?.(Object.fromEntries(cells.map((c) => [c.metadata.colName, valueOf(c)])));
            });
            connection.execSql(request);
          }),
        close() {
          connection.close();
        },
      };
      const start = async (): Promise<void> => {
        await promisify(connection.connect.bind(connection))();
        // SQL Server has no session that only reads, but this transaction is never committed.
        if (reading) await promisify(connection.beginTransaction.bind(connection))();
      };
      return prepared(database, start());
    };
  },
  placeholder: (index) => `@p${index}`,
  quote: (name) => `[${name.replaceAll(']', ']]')}]`,
  // Only with a T is the order of day and month the same in every language.
  time: (instant, offset) => wallClock(instant, offset).replace(' ', 'T'),
  types: {
    id: 'nvarchar(255) COLLATE Latin1_General_BIN2',
    text: 'nvarchar(max)',
    number: 'float',
    time: 'datetime2(3)',
  },
};
