import { describeValue, HmError, readOptions } from '@hm/core';
import { memoryFile, type ByteFile } from './formats/records.js';
import { readAll } from './read-all.js';
import type { ReadTable } from './read-table.js';
import { planStreams, streamAll, type ReadSource } from './stream.js';
import {
  readChecks,
  requestOf,
  scanHere,
  type ReadOptions,
  type Request,
  type Scanner,
} from './survey.js';

/** The contents of a file: a `File` or `Blob`, its bytes, or its text. */
export type FileContents = Blob | Uint8Array | ArrayBuffer | string;

function byteFile(contents: unknown, fallbackName: string): ByteFile {
  if (typeof contents === 'string')
    return memoryFile(fallbackName, new TextEncoder().encode(contents));
  if (contents instanceof ArrayBuffer) return memoryFile(fallbackName, new Uint8Array(contents));
  if (contents instanceof Uint8Array) {
    return memoryFile(
      fallbackName,
      new Uint8Array(contents.buffer, contents.byteOffset, contents.length),
    );
  }
  if (contents instanceof Blob) {
    return {
      name: 'name' in contents ? String(contents.name) : fallbackName,
      size: contents.size,
      read: async (start, end) => new Uint8Array(await contents.slice(start, end).arrayBuffer()),
    };
  }
  throw new HmError(
    'invalid-shape',
    `Give a File, a Blob, bytes or text, and not ${describeValue(contents)}.`,
  );
}

function prepare(owner: string, data: unknown, options: unknown): [ByteFile[], Scanner, Request] {
  const all: unknown[] = Array.isArray(data) ? data : [data];
  if (all.length === 0) throw new HmError('invalid-shape', 'Give at least one file.');
  const files = all.map((contents, i) =>
    byteFile(contents, all.length > 1 ? `File ${i + 1}` : 'The file'),
  );
  const request = requestOf(readOptions(owner, options, readChecks));
  if (all.every((contents) => typeof contents === 'string')) delete request.settings.encoding;
  return [files, scanHere(files), request];
}

/**
 * Reads the contents of one or more CSV, xlsx, Parquet or JSON Lines files into a table. It runs in
 * a browser too; for paths, use `readTable` from `@hm/pipeline/node`.
 *
 * @example
 * const casts = await parseTable(event.dataTransfer.files[0], { timeZone: 'Europe/Berlin' });
 * for (const note of casts.notes) console.warn(note.message);
 */
export async function parseTable(
  data: FileContents | readonly FileContents[],
  options: ReadOptions = {},
): Promise<ReadTable> {
  const [files, scanner, request] = prepare('parseTable', data, options);
  return readAll(files.length, scanner, request);
}

/** {@link parseTable} as a stream of chunks, for files too large to hold. */
export async function parseSource(
  data: FileContents | readonly FileContents[],
  options: ReadOptions = {},
): Promise<ReadSource> {
  const [files, scanner, request] = prepare('parseSource', data, options);
  const planned = await planStreams(files.length, scanner, request);
  return streamAll(files, planned, request.progress.signal);
}
