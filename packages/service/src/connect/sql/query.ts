import { File } from 'node:buffer';
import { HmError } from '@hm/core';
import { Zone } from '@hm/table/internal';
import { inTime } from '../waiting.js';
import type { Dialect, Parameter, SqlRow } from './database.js';

const HOUR = 3_600_000;

/** Rows may be dated this far ahead, as planned values and announced events are. */
const AHEAD = 7 * 24 * HOUR;

/** The most characters of one result, which is held in memory. */
const MAX_RESULT = 2e9;

/** Lines are gathered into parts of this many characters, which lie outside the heap. */
const PART = 2 ** 22;

/** `:from` and `:to`, after all that may only look like them: text, quoted names, comments and casts. */
const MARKS = /'[^']*'|"[^"]*"|`[^`]*`|--.*|\/\*[^]*?\*\/|::|:(from|to)\b/g;

/** A user's query, with a parameter for each `:from` and `:to`. */
export function bind(
  query: string,
  dialect: Dialect,
  range: Record<'from' | 'to', string>,
): [sql: string, values: Parameter[]] {
  const values: Parameter[] = [];
  const sql = query.replace(MARKS, (text, name?: 'from' | 'to') =>
    name ? dialect.placeholder(values.push(range[name]) - 1) : text,
  );
  return [sql, values];
}

export interface QuerySettings {
  readonly query: string;
  /** In milliseconds. */
  readonly timeout: number;
}

/** A query's rows as a file of JSON Lines, which is then read as any export is. */
export interface Result {
  readonly file: File;
  /** The columns that the query has. None if there are no rows. */
  readonly names: readonly string[];
}

/**
 * Runs the query over a range, by default all of time. The range is widened to whole hours, so that
 * a query's means are of whole intervals.
 */
export type Query = (from?: number, to?: number, signal?: AbortSignal) => Promise<Result>;

/** Each run has its own connection, so none goes stale between two polls. */
export async function prepareQuery(
  dialect: Dialect,
  place: string,
  { query, timeout }: QuerySettings,
  timeZone = 'UTC',
): Promise<Query> {
  const connect = await dialect.load();
  const zone = new Zone(timeZone);
  return async (from = 0, to = Date.now() + AHEAD, signal) => {
    // Where the clocks change within the range, the offset that widens it is taken for each end.
    const offsets = [from, to].map((time) => zone.offsetAt(time));
    const [least, most] = [Math.min(...offsets), Math.max(...offsets)];
    const start = Math.floor((from + least) / HOUR) * HOUR - least;
    const end = Math.floor((to + most) / HOUR + 1) * HOUR - most;
    const range = { from: dialect.time(start, least), to: dialect.time(end, most) };

    const parts: Blob[] = [];
    let names: string[] | undefined;
    let lines = '';
    const database = await connect(place, { timeZone, offset: least });
    const gathering = new Promise<void>((resolve, reject) => {
      const gather = (row: SqlRow): void => {
        names ??= Object.keys(row);
        lines += `${JSON.stringify(row)}\n`;
        if (lines.length < PART) return;
        if (parts.length * PART < MAX_RESULT) parts.push(new Blob([lines]));
        else {
          const message = `The query gives over ${MAX_RESULT / 1e9} GB. Narrow it, or let it take means.`;
          reject(new HmError('limit-exceeded', message));
        }
        lines = '';
      };
      database.run(...bind(query, dialect, range), gather).then(resolve, reject);
    });
    try {
      await inTime(gathering, signal, timeout);
    } finally {
      database.close();
    }
    return { file: new File([...parts, lines], 'the query'), names: names ?? [] };
  };
}
