import { HmError } from '@hm/core';
import type Libsql from 'libsql';
import { installed } from '../connect/connection.js';

/** The umbrella package leaves these to those who run the service. */
export const SERVICE_PACKAGES = 'libsql hono @hono/node-server@2.1 prom-client';

type Parameter = number | string | null;

/** An SQLite file. Whatever it cannot do, as on a full disk, is an `HmError` with the code `io`. */
export class Database {
  readonly #db: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement>();

  #isClosed = false;

  private constructor(
    readonly path: string,
    open: () => Libsql.Database,
  ) {
    this.#db = this.#attempt(open);
  }

  static async open(path: string): Promise<Database> {
    const { default: Sqlite } = await installed(SERVICE_PACKAGES, import('libsql'));
    return new Database(path, () => new Sqlite(path));
  }

  exec(sql: string): void {
    this.#attempt(() => this.#db.exec(sql));
  }

  /** Gives the number of rows that it changed. */
  run(sql: string, ...parameters: Parameter[]): number {
    return this.#use(sql, (statement) => statement.run(parameters).changes);
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.#use(sql, (statement) => statement.all(parameters) as Row[]);
  }

  /** The first column of the first row, unless that is null. */
  // eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters
  value<T = number>(sql: string, ...parameters: Parameter[]): T | undefined {
    const [row = {}] = this.all<Record<string, T | null>>(sql, ...parameters);
    return Object.values(row).at(0) ?? undefined;
  }

  /** All of `work` is on disk when this returns, or none of it. */
  transaction<T>(work: () => T): T {
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } finally {
      this.#rollBack();
    }
  }

  close(): void {
    this.#rollBack();
    this.#statements.clear();
    this.#db.close();
    this.#isClosed = true;
  }

  /** On a full disk SQLite has rolled back by itself. */
  #rollBack(): void {
    if (this.#db.inTransaction) this.exec('ROLLBACK');
  }

  #use<T>(sql: string, use: (statement: Libsql.Statement) => T): T {
    return this.#attempt(() => {
      const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
      this.#statements.set(sql, statement);
      return use(statement);
    });
  }

  #attempt<T>(work: () => T): T {
    // The driver would end the process.
    if (this.#isClosed) throw new HmError('aborted', 'The service has stopped.');
    try {
      return work();
    } catch (cause) {
      throw new HmError('io', `Cannot use ${this.path}: ${(cause as Error).message}.`, { cause });
    }
  }
}
