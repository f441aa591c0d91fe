import { executorCheck, readOptions, type Executor } from '@hm/core';
import type { ByteFile } from '../read/formats/records.js';
import { readAll } from '../read/read-all.js';
import type { ReadTable } from '../read/read-table.js';
import {
  FileStream,
  planStreams,
  streamAll,
  type ReadSource,
  type StreamPlan,
} from '../read/stream.js';
import {
  readChecks,
  requestOf,
  scanHere,
  type ReadOptions,
  type Request,
  type Scanner,
} from '../read/survey.js';
import type { Table } from '../table/table.js';
import { diskFile, listFiles, type Paths } from './files.js';
import { scanOn } from './scan.js';

export interface ReadFileOptions extends ReadOptions {
  /** Reads several files, or sections of one large file, at once if it is a worker pool. Default: this thread. */
  executor?: Executor;
}

/** One file of a source and how to read it, as plain data that can be sent to a worker. */
export interface FilePart extends StreamPlan {
  path: string;
}

/** Files as a stream of chunks that can be read again. */
export interface FileSource extends ReadSource {
  /** Its files, for {@link readPart}. Read apart, they keep the rows in which they overlap. */
  readonly parts: readonly FilePart[];
}

async function prepare(
  owner: string,
  paths: Paths,
  options: unknown,
): Promise<[ByteFile[], Scanner, Request]> {
  const { executor, ...rest } = readOptions<ReadFileOptions>(owner, options, {
    ...readChecks,
    executor: executorCheck,
  });
  const files = await Promise.all((await listFiles(paths)).map(diskFile));
  const scanner = executor ? scanOn(executor, files) : scanHere(files);
  return [files, scanner, requestOf(rest)];
}

/**
 * Reads CSV and TSV (also gzipped), xlsx, Parquet or JSON Lines files into one table.
 *
 * @example
 * const tags = await readTable('tags/*.csv', { timeZone: 'America/Chicago', missing: [-9999] });
 * for (const note of tags.notes) console.warn(note.message);
 */
export async function readTable(paths: Paths, options: ReadFileOptions = {}): Promise<ReadTable> {
  const [files, scanner, request] = await prepare('readTable', paths, options);
  return readAll(files.length, scanner, request);
}

/**
 * {@link readTable} as a stream of chunks, for files too large to hold. Without a `schema`, opening
 * takes one pass over the files to infer it.
 *
 * With a `schema`, opening reads nothing, other columns are left out, and a pass fails if late
 * rows show that it misread early ones. A file that a later one overlaps is read once more, to find
 * the repeated rows. `source.parts` describes each file as plain data, and `readPart` streams one
 * on any thread; parts keep the rows in which they overlap.
 *
 * @example
 * const source = await openSource('tags/*.csv.gz');
 * for await (const chunk of source.chunks()) console.log(chunk.rows);
 */
export async function openSource(paths: Paths, options: ReadFileOptions = {}): Promise<FileSource> {
  const [files, scanner, request] = await prepare('openSource', paths, options);
  const planned = await planStreams(files.length, scanner, request);
  const source = streamAll(files, planned, request.progress.signal);
  return Object.assign(source, {
    parts: planned.plans.map((plan, i) => ({ ...plan, path: files[i].name })),
  });
}

/** The chunks of one of a source's `parts`, on any thread. */
export async function* readPart({ path, ...plan }: FilePart): AsyncGenerator<Table> {
  yield* new FileStream(await diskFile(path), plan).chunks();
}
