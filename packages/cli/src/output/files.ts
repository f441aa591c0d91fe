import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { HmError } from '@hm/core';
import { ioError } from '../io-error.js';
import { replaceFiles, type FileSet } from './file-set.js';

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** Refuses, before any long work, outputs that cannot be written or that would replace an input. */
export function requireWritable(outputs: readonly string[], inputs: readonly string[]): void {
  for (const path of outputs) {
    const refusal = (reason: string): HmError =>
      new HmError('io', `Cannot write ${path}: ${reason}. Choose another place.`);
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isFile()) {
        throw refusal(stats.isDirectory() ? 'it is a folder' : 'it is not a plain file');
      }
      const isSame = (input: string): boolean =>
        statSync(input, { throwIfNoEntry: false })?.isFile() === true &&
        realpathSync(input) === realpathSync(path);
      if (stats && inputs.some(isSame)) throw refusal('this command reads it');
      const folder = nearestExisting(dirname(resolve(path)));
      if (!statSync(folder).isDirectory()) throw refusal('a part of its path is not a folder');
      accessSync(folder, constants.W_OK);
    } catch (error) {
      throw ioError(`write ${path}`, error);
    }
  }
}

/** Writes files into a folder: all of them whole, or none. */
export async function writeFiles(folder: string, files: FileSet): Promise<void> {
  // Lets a Ctrl-C that came during the work stop the command first.
  await setImmediate();
  await setImmediate();
  try {
    replaceFiles(folder, files);
  } catch (error) {
    throw ioError(`write to ${resolve(folder)}`, error, ' No file is left half written.');
  }
}

/** Writes one file, whole or not at all. */
export function writeFile(path: string, text: string): Promise<void> {
  return writeFiles(dirname(path), { [basename(path)]: text });
}
