import { stat } from 'node:fs/promises';
import {
  parseSource,
  parseTable,
  type ReadOptions,
  type ReadSource,
  type ReadTable,
} from '@hm/pipeline';
import {
  createWorkerPool,
  listFiles,
  openSource,
  readTable,
  type ReadFileOptions,
} from '@hm/pipeline/node';
import { showProgress } from '../output/progress.js';
import type { Terminal } from '../output/terminal.js';

/** Up to this many bytes of text, threads cost more than they save, and a table is best held whole. */
export const LARGE_BYTES = 50_000_000;

/** About how many bytes of text a byte of these formats holds. */
const PACKED = { files: /\.(gz|xlsx|parquet)$/i, ratio: 4 };

/** The files of one table. */
export interface Files {
  readonly paths: readonly string[];
  readonly isLarge: boolean;
  /** In place of paths: the state folder of a service, whose store has the rows. */
  readonly state?: string;
  /** In place of paths: the folder of the config whose query gives the rows, and then those rows. */
  readonly queryFolder?: string;
  readonly result?: Blob;
}

export interface ReadContext {
  terminal: Terminal;
  /** Default: one a core. */
  threads?: number;
}

export async function findFiles(patterns: readonly string[]): Promise<Files> {
  const paths = await listFiles(patterns);
  const sizes = await Promise.all(
    paths.map((path) =>
      stat(path).then(
        ({ size }) => size * (PACKED.files.test(path) ? PACKED.ratio : 1),
        () => 0,
      ),
    ),
  );
  return { paths, isLarge: sizes.reduce((sum, size) => sum + size, 0) > LARGE_BYTES };
}

/** These threads hand over their buffers, which slows a thread for good. So they never go on to fit. */
async function onThreads<T>(
  read: (paths: readonly string[], options: ReadFileOptions) => Promise<T>,
  { paths, isLarge }: Files,
  options: ReadOptions,
  { terminal, threads }: ReadContext,
): Promise<T> {
  const executor = isLarge ? createWorkerPool({ threads }) : undefined;
  const label = `Reading ${paths.length > 1 ? `${paths.length} files` : paths[0]}`;
  showProgress(terminal, label);
  try {
    return await read(paths, {
      ...options,
      executor,
      onProgress: (progress) => {
        showProgress(terminal, label, progress);
      },
    });
  } finally {
    await executor?.close();
  }
}

/** Reads files as one table, on all cores if they are large. */
export const readWhole = (
  files: Files,
  options: ReadOptions,
  context: ReadContext,
): Promise<ReadTable> =>
  files.result ? parseTable(files.result, options) : onThreads(readTable, files, options, context);

/** Opens files as a stream, which holds a chunk at a time. */
export const openStream = (
  files: Files,
  options: ReadOptions,
  context: ReadContext,
): Promise<ReadSource> =>
  files.result
    ? parseSource(files.result, options)
    : onThreads(openSource, files, options, context);

/** A source's data, whole or as a stream. */
export type Data = ReadTable | ReadSource;
