import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseTable, reasonAt, valueAt, type Table } from '@hm/pipeline';
import type { Feed, Row, Source, SourceContext } from '../connection.js';
import { untilStopped } from '../waiting.js';
import type { Query, Result } from './query.js';

/** In milliseconds. */
export interface Polling {
  readonly every: number;
  readonly lookBack: number;
}

/** About this many rows are stored at once, so that catching up leaves the service time for other work. */
const BATCH = 2000;

const DAY = 86_400_000;

/** A backlog is fetched in slices of time, which double while they give few bytes. */
const SLICE = { first: DAY, longest: 128 * DAY, bytes: 2_000_000 };

/** A blank is told only where the query has that column: in a long table, it is a tag that has no row. */
function rowsOf(table: Table, names: readonly string[]): Row[] {
  const queried = new Set(names.map((name) => table.find(name)));
  return Array.from({ length: table.rows }, (_, row) =>
    Object.fromEntries(
      table.columns.flatMap((column) => {
        const cell = valueAt(column, row) ?? reasonAt(column, row) ?? null;
        return cell === null && !queried.has(column) ? [] : [[column.name, cell] as const];
      }),
    ),
  );
}

/** A result's rows, read as `hm backtest` reads them. Rows of one time stay together, oldest first. */
async function groupsOf({ file, names }: Result, { read, time }: SourceContext): Promise<Row[][]> {
  if (names.length === 0) return [];
  // One doubtful time must not hold up all rows. The later reading cannot look into the future.
  const table = await parseTable(file, { repeatedHour: 'second', ...read });
  const rows = rowsOf(table, names);
  if (time === undefined) return rows.map((row) => [row]);
  const { values } = table.column(time);
  const byTime = new Map<number, Row[]>();
  rows.forEach((row, i) => byTime.get(values[i])?.push(row) ?? byTime.set(values[i], [row]));
  return [...byTime].sort(([a], [b]) => a - b).map(([, group]) => group);
}

const digestOf = (rows: readonly Row[]): string =>
  createHash('sha256').update(JSON.stringify(rows)).digest('base64');

/** Delivers the groups that are not among those `seen`, and gives the digests of them all. */
async function deliverNews(
  groups: readonly Row[][],
  seen: ReadonlySet<string>,
  feed: Feed,
  resume: number,
): Promise<Set<string>> {
  const digests = new Set<string>();
  let batch: Row[] = [];
  for (const group of groups) {
    const digest = digestOf(group);
    digests.add(digest);
    if (seen.has(digest)) continue;
    for (const row of group) batch.push(row);
    if (batch.length < BATCH) continue;
    await feed.deliver(batch);
    batch = [];
  }
  await feed.deliver(batch, String(resume));
  return digests;
}

/**
 * Runs a query again and again, each time from `lookBack` before the last run, and delivers the
 * rows that are new or have changed. So late rows, and results that are filled in later, are seen.
 */
export function poll(query: Query, { every, lookBack }: Polling, context: SourceContext): Source {
  /** Without dates there is no range to ask for, and a row's number is its place in the whole result. */
  async function followWhole(feed: Feed): Promise<void> {
    const { signal } = feed;
    let seen = '';
    for (let isFirst = true; ; isFirst = false) {
      const rows = (await groupsOf(await query(0, undefined, signal), context)).flat();
      if (isFirst) feed.up();
      const digest = digestOf(rows);
      if (digest !== seen) await feed.deliver(rows, undefined, 0);
      seen = digest;
      feed.up();
      await sleep(every, undefined, { signal });
    }
  }

  async function followDates(feed: Feed): Promise<void> {
    const { signal } = feed;
    const last = Math.min(Date.now(), feed.resume === undefined ? feed.since : Number(feed.resume));
    let from = Math.max(0, last - lookBack);
    let span = SLICE.first;
    let seen = new Set<string>();
    for (let isFirst = true; ; isFirst = false) {
      const now = Date.now();
      const end = from + lookBack + span < now ? from + span : undefined;
      const result = await query(from, end, signal);
      if (isFirst) feed.up();
      seen = await deliverNews(await groupsOf(result, context), seen, feed, end ?? now);
      from = end ?? now - lookBack;
      if (end === undefined) {
        feed.up();
        await sleep(every, undefined, { signal });
      } else if (result.file.size < SLICE.bytes) span = Math.min(2 * span, SLICE.longest);
      else span = SLICE.first;
    }
  }
  const follow = context.clock === 'time' ? followDates : followWhole;
  return (feed) => untilStopped(feed, () => follow(feed));
}
