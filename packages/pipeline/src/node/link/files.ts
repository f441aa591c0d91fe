import { check, executorCheck, progressChecks, readOptions, type OptionShape } from '@hm/core';
import type { ReadNote, TableSchema } from '@hm/table';
import { readChecks } from '@hm/table/internal/read';
import type { Paths } from '@hm/table/node';
import type { Events } from '../../link/events.js';
import { requireEvents } from '../../link/link.js';
import type { Linked } from '../../link/linker.js';
import { linkChecks, type LinkOptions } from '../../link/options.js';
import { headerOf } from '../../link/plan.js';
import { linkStream, planStream } from '../../link/stream/link-source.js';
import {
  completeReduction,
  planReduction,
  reduceChecks,
  type ReduceOptions,
} from '../../link/stream/reduce.js';
import type { Reduced } from '../../link/stream/reduced.js';
import { filterCheck } from './filter.js';
import { openFiles, type FileOptions } from './open.js';

export type LinkFilesOptions = Omit<LinkOptions, 'filter'> & FileOptions;
export type ReduceFilesOptions = Omit<ReduceOptions, 'filter'> & FileOptions;

/** How the files were read, as `readTable` tells it. */
export interface FromFiles {
  readonly schema: TableSchema;
  readonly notes: readonly ReadNote[];
}

function fileChecks(): OptionShape<FileOptions> {
  const { onProgress, signal, ...read } = readChecks;
  return {
    ...progressChecks(),
    read: check.partial(read),
    executor: executorCheck,
    filter: filterCheck,
  };
}

/**
 * `linkSource` straight from files. It infers their types and reduces them in one pass, a file a
 * job, so a worker pool reads several at once and none is ever held whole.
 *
 * Files that overlap are read once more, so that repeated rows count once, and again for medians.
 * Tags that the first rows do not show cost one more reading, unless `read.schema` is given. Keys,
 * `availableAt`, `back` and shuffled rows cost about one for each 25 million values.
 *
 * @example
 * const inputs = await linkFiles(events, 'tags/*.csv', {
 *   time: 'Timestamp',
 *   aggregates: [{ statistics: ['mean'], window: 'sincePrevious' }],
 *   read: { timeZone: 'America/Chicago' },
 *   executor: pool,
 * });
 */
export async function linkFiles(
  events: Events,
  paths: Paths,
  options: LinkFilesOptions = {},
): Promise<Linked & FromFiles> {
  requireEvents(events);
  const { read, executor, filter, onProgress, signal, ...given } = readOptions<LinkFilesOptions>(
    'linkFiles',
    options,
    { ...linkChecks(), ...fileChecks() },
  );
  const files = await openFiles(
    paths,
    { read, executor, filter, onProgress, signal },
    (header) => planStream(events, header, given).plan,
  );
  const { source, reduce } = files;
  const linked = await linkStream(events, source, { ...given, filter: files.filter }, reduce);
  return Object.assign(linked, { schema: source.schema, notes: files.notes() });
}

/**
 * `reduceSource` straight from files, in the way of {@link linkFiles}.
 *
 * @example
 * const hourly = await reduceFiles('tags/*.csv', { time: 'Timestamp', every: '1h', executor: pool });
 */
export async function reduceFiles(
  paths: Paths,
  options: ReduceFilesOptions,
): Promise<Reduced & FromFiles> {
  const { read, executor, filter, onProgress, signal, ...given } = readOptions<ReduceFilesOptions>(
    'reduceFiles',
    options,
    { ...reduceChecks(), ...fileChecks() },
  );
  const files = await openFiles(paths, { read, executor, filter, onProgress, signal }, (header) =>
    planReduction(header, given),
  );
  const { source } = files;
  const plan = planReduction(headerOf(source.columns), given);
  const reduced = await completeReduction(source, plan, await files.reduce(plan), files.filter);
  return { ...reduced, schema: source.schema, notes: files.notes() };
}
