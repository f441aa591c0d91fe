import { inTime } from '../waiting.js';

/** A row as a database gives it. A time is text, with its offset if the column keeps one. */
export type SqlRow = Record<string, unknown>;

export type Parameter = string | number | null;

/** One connection. */
export interface Database {
  /** Runs one statement, and hands over its rows as they come. */
  run(sql: string, values?: Parameter[], onRow?: (row: SqlRow) => void): Promise<void>;
  /** Drops the connection, even in the middle of a statement. */
  close(): void;
}

/** Asks for a connection that only reads, in the source's zone. */
export interface Reading {
  readonly timeZone: string;
  /** The milliseconds by which that zone is ahead of UTC, for a database that does not know its name. */
  readonly offset: number;
}

/** @param place - A URL, or a path. */
export type Connect = (place: string, reading?: Reading) => Promise<Database>;

/** How one kind of database differs from the others. */
export interface Dialect {
  /** Imports its library. */
  load(): Promise<Connect>;
  /** The mark of the parameter at this index, from 0. */
  placeholder(index: number): string;
  readonly quote: (name: string) => string;
  /** An instant as a parameter, on clocks that are `offset` ahead of UTC. */
  time(instant: number, offset: number): string;
  /** The column types of a table of forecasts. */
  readonly types: { id: string; text: string; number: string; time: string };
}

export const doubleQuoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** Such as `2024-06-01 14:30:00`. */
export const wallClock = (instant: number, offset: number): string =>
  new Date(instant + offset)
    .toISOString()
    .replace('T', ' ')
    .replace(/(\.000)?Z$/, '');

/** Such as `+05:30`. */
export const offsetText = (offset: number): string =>
  (offset < 0 ? '-' : '+') + new Date(Math.abs(offset)).toISOString().slice(11, 16);

/** Takes a new connection through its first steps, and drops it if they fail. */
export async function prepared(database: Database, steps: Promise<unknown>): Promise<Database> {
  try {
    await inTime(steps);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
