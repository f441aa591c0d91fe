import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HmError } from '@hm/core';
import { ioError } from '../io-error.js';

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (stats) => stats.isDirectory(),
    () => false,
  );

/** A file that was named itself, or by its folder. */
export async function fileIn(path: string, name: string): Promise<string> {
  return (await isFolder(path)) ? join(path, name) : path;
}

/** Reads a UTF-8 file and opens its text. What `open` refuses is said of the file. */
export async function openText<T>(path: string, open: (text: string) => T): Promise<T> {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      throw ioError(`read ${path}`, cause);
    }
    throw new HmError('invalid-file', `${path} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
  try {
    return open(text);
  } catch (cause) {
    if (!(cause instanceof HmError)) throw cause;
    // The advice on what to pass is meant for programs.
    const message = cause.message.replace(/ Pass the text that JSON\.stringify.*/, '');
    throw new HmError(cause.code, `${path}: ${message}`, { cause });
  }
}
