import { open, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describeValue, HmError } from '@hm/core';
import { memoryFile, type ByteFile } from '../read/formats/records.js';

/** A path, a pattern such as `tags/*.csv`, a `file:` URL, or several of them. */
export type Paths = string | URL | readonly (string | URL)[];

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EACCES: 'permission is denied',
  EBUSY: 'another program has it open',
  EISDIR: 'it is a folder. Name the files in it, with a pattern such as "*.csv"',
};

async function io<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new HmError('io', `Cannot read ${path}: ${CAUSES[code] ?? message}.`, { cause });
  }
}

async function matches(path: unknown): Promise<string[]> {
  if (path instanceof URL && path.protocol === 'file:') return [fileURLToPath(path)];
  if (typeof path !== 'string') {
    throw new HmError(
      'invalid-shape',
      `Give a path, and not ${describeValue(path)}. For a file's contents, use parseTable.`,
    );
  }
  const stats = await stat(path).catch(() => undefined);
  if (stats ? !stats.isDirectory() : !/[*?[{]/.test(path)) return [path];
  const { glob } = await import('tinyglobby');
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
  if (stats) {
    // Spark and pandas save one table as a folder of Parquet files.
    const parts = await glob('**/*.parquet', { cwd: path, ignore: ['**/_*/**'] });
    return parts.length > 0 ? parts.sort(inOrder).map((part) => join(path, part)) : [path];
  }
  // Windows separators, and brackets in a folder's name, are no part of the pattern.
  const pattern = (process.platform === 'win32' ? path.replaceAll('\\', '/') : path).replace(
    /[()]/g,
    '\\$&',
  );
  const found = await glob(pattern, {
    absolute: /^(\/|\w:)/.test(pattern),
    expandDirectories: false,
    caseSensitiveMatch: false,
  });
  // Excel keeps a lock file beside each open workbook.
  const files = found.filter((file) => !basename(file).startsWith('~$'));
  if (files.length === 0) throw new HmError('io', `No file matches ${path}.`);
  return files.sort(inOrder);
}

/** The files that paths name, each once. A pattern's come in natural order: 2 before 10. */
export async function listFiles(paths: Paths): Promise<string[]> {
  const all: unknown[] = Array.isArray(paths) ? paths : [paths];
  if (all.length === 0) throw new HmError('invalid-shape', 'Give at least one file.');
  return [...new Set((await Promise.all(all.map(matches))).flat())];
}

/** A file on disk. It is opened for each block, so a stream that is abandoned leaves nothing open. */
export async function diskFile(path: string): Promise<ByteFile> {
  const stats = await io(path, () => stat(path));
  // A pipe can be read only once.
  if (!stats.isFile())
    return memoryFile(path, new Uint8Array(await io(path, () => readFile(path))));
  const read = async (start: number, end: number): Promise<Uint8Array<ArrayBuffer>> => {
    const handle = await open(path);
    try {
      const bytes = new Uint8Array(end - start);
      const { bytesRead } = await handle.read(bytes, 0, bytes.length, start);
      if (bytesRead < bytes.length) throw new Error('it was changed while it was being read');
      return bytes;
    } finally {
      await handle.close();
    }
  };
  return { name: path, size: stats.size, read: (start, end) => io(path, () => read(start, end)) };
}
