import {
  check,
  describeValue,
  HmError,
  progressChecks,
  readOptions,
  throwIfAborted,
  type OptionShape,
  type ProgressOptions,
} from '@hm/core';
import type { Table } from '@hm/table';
import { toSource, type Source } from '@hm/table/internal';
import { clockOf, durationCheck, measureLength, type Duration } from '../clock.js';
import type { FilterFactory } from '../options.js';
import { headerOf } from '../plan.js';
import { toTable, type TableLike } from '../tables.js';
import { isReducible, statisticsCheck } from '../window/aggregate.js';
import { STATISTICS, widthFor, type Statistic } from '../window/summary.js';
import { gather } from './gather.js';
import type { Reduced, ReducedTag } from './reduced.js';
import { Reducer, type Reduction, type ReductionPlan } from './reducer.js';
import { joinRuns } from './runs.js';

export interface ReduceOptions {
  /** The time column. */
  time: string;
  /** The base grid's step. */
  every: Duration;
  /** A time on the grid, such as a local midnight. Default: midnight UTC, or 0. */
  origin?: Date | number;
  /** Default: every column of numbers or categories. */
  columns?: readonly string[];
  /** What will be asked for later. Fewer take less memory. Default: all but the median. */
  statistics?: readonly Statistic[];
  /** The longest that a value stays in force, for all columns or by name. Default: no limit. */
  maxHold?: Duration | Record<string, Duration>;
  /** Past-only cleaning of each tag, before it is summarised. */
  filter?: FilterFactory;
}

/** Progress through a stream, whose length is not known: the rows read so far. */
export type StreamOptions = ProgressOptions<{ rows: number }>;

export const reduceChecks = (): OptionShape<ReduceOptions> => ({
  time: check.string,
  every: durationCheck,
  origin: (value, path) => check.number()(value instanceof Date ? value.getTime() : value, path),
  columns: check.array(check.string),
  statistics: statisticsCheck,
  maxHold: (value, path) =>
    (typeof value === 'object' ? check.record(durationCheck) : durationCheck)(value, path),
  filter: check.callback(),
});

export function planReduction(header: Table, options: Partial<ReduceOptions>): ReductionPlan {
  const { every, origin = 0, maxHold, columns } = options;
  const { statistics = STATISTICS.filter((statistic) => isReducible([statistic])) } = options;
  if (options.time === undefined || every === undefined) {
    throw new HmError('invalid-option', 'A grid needs the options "time" and "every".');
  }
  const time = header.column(options.time);
  const clock = clockOf(time);
  const holds = new Map(
    Object.entries(typeof maxHold === 'object' ? maxHold : {}).map(([name, hold]) => [
      header.column(name),
      hold,
    ]),
  );
  const chosen =
    columns?.map((name) => header.column(name)) ??
    header.columns.filter((c) => c !== time && (c.type === 'number' || c.type === 'category'));
  return {
    time: { name: time.name, type: time.type },
    grid: { every: measureLength(every, clock, 'every'), origin: Number(origin) },
    tags: [...new Set(chosen)].map((column) => {
      const { name, type, unit } = column;
      const hold = typeof maxHold === 'object' ? holds.get(column) : maxHold;
      return {
        column: { name, type, ...(unit !== undefined && { unit }) },
        width: widthFor(statistics),
        maxHold: hold === undefined ? undefined : measureLength(hold, clock, 'maxHold'),
      };
    }),
  };
}

/** The same source, reporting its progress and heeding the signal between chunks. */
export function watched(data: Source | Table, { onProgress, signal }: StreamOptions): Source {
  if (!Array.isArray((data as Partial<Source> | null | undefined)?.columns)) {
    throw new HmError(
      'invalid-shape',
      `The source must be a table or a stream of chunks, but is ${describeValue(data)}. For files, use linkFiles or reduceFiles.`,
    );
  }
  const source = toSource(data);
  let rows = 0;
  return {
    columns: source.columns,
    async *chunks() {
      throwIfAborted(signal);
      for await (const chunk of source.chunks()) {
        yield chunk;
        onProgress?.({ rows: (rows += chunk.rows) });
        throwIfAborted(signal);
      }
    },
  };
}

export async function reduceChunks(
  source: Source,
  plan: ReductionPlan,
  filter?: FilterFactory,
): Promise<Reduction> {
  const reducer = new Reducer(plan, filter);
  for await (const chunk of source.chunks()) reducer.add(chunk);
  return reducer.finish();
}

function joinTag(plan: ReductionPlan, tag: number, parts: Reduction): ReducedTag | undefined {
  const { column, width, maxHold } = plan.tags[tag];
  const joined = parts.every((runs) => runs !== null) && joinRuns(parts, width, plan.grid);
  return joined ? { ...column, maxHold, ...joined } : undefined;
}

/** A table is a single chunk, which is sorted, so no tag of it can be out of order. */
function reduceWhole(table: Table, plan: ReductionPlan, filter?: FilterFactory): ReducedTag[] {
  const reducer = new Reducer(plan, filter);
  reducer.add(table);
  return reducer.finish().flatMap((runs, tag) => joinTag(plan, tag, [runs]) ?? []);
}

/**
 * Joins the reductions of a source's parts. Tags whose samples
 * came too far out of order are read again, sorted and reduced anew.
 */
export async function completeReduction(
  source: Source,
  plan: ReductionPlan,
  parts: readonly Reduction[],
  filter?: FilterFactory,
): Promise<Reduced> {
  const tags = plan.tags.map((_, tag) =>
    joinTag(
      plan,
      tag,
      parts.map((part) => part[tag]),
    ),
  );
  const tangled = [...tags.keys()].filter((tag) => !tags[tag]);
  const gatherings = tangled.map((tag) => [plan.tags[tag].column.name, plan.time.name]);
  for await (const [index, table] of gather(source, gatherings)) {
    const tag = tangled[index];
    [tags[tag]] = reduceWhole(table, { ...plan, tags: [plan.tags[tag]] }, filter);
  }
  return { kind: 'reduced', ...plan, tags: tags.filter((tag) => tag !== undefined) };
}

/**
 * Reduces a source too large to hold to partial aggregates on a base grid, for `link` to make any
 * window of whole bins from. Filters run first, on the stream.
 *
 * @example
 * const hourly = await reduceSource(historian, { time: 'Timestamp', every: '1h' });
 * link(events, hourly, { aggregates: [{ statistics: ['mean'], window: '3h', lag: '10h' }] });
 */
export async function reduceSource(
  source: Source | Table,
  options: ReduceOptions & StreamOptions,
): Promise<Reduced> {
  const given = readOptions<ReduceOptions & StreamOptions>('reduceSource', options, {
    ...reduceChecks(),
    ...progressChecks(),
  });
  const stream = watched(source, given);
  const plan = planReduction(headerOf(stream.columns), given);
  const parts = [await reduceChunks(stream, plan, given.filter)];
  return completeReduction(stream, plan, parts, given.filter);
}

/** {@link reduceSource} for a table in memory, such as the recent history behind a live forecast. */
export function reduceTable(data: TableLike, options: ReduceOptions): Reduced {
  const given = readOptions('reduceTable', options, reduceChecks());
  const table = toTable(data, 'The table');
  const plan = planReduction(table, given);
  return { kind: 'reduced', ...plan, tags: reduceWhole(table, plan, given.filter) };
}
