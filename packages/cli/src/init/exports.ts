import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { HmError } from '@hm/core';
import type { ReadSettings } from '@hm/pipeline';
import { groupExports, type Export } from '@hm/pipeline/internal';
import { listFiles } from '@hm/pipeline/node';
import { findFiles, openStream, readWhole } from '../input/read-files.js';
import { isFolder } from '../input/text.js';
import { ioError } from '../io-error.js';
import { note, type Terminal } from '../output/terminal.js';

const DATA_FILE = /\.((csv|tsv|txt|jsonl|ndjson)(\.gz)?|xlsx|parquet)$/i;

/** The data files in a folder and below it, but not hidden ones or Excel's locks. */
async function filesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    throw ioError(`read ${folder}`, error);
  });
  return names
    .filter((name) => DATA_FILE.test(name) && !/(^|[\\/])(\.|~\$)/.test(name))
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(folder, name));
}

async function expand(args: readonly string[], terminal: Terminal): Promise<string[]> {
  const paths = new Set<string>();
  for (const arg of args) {
    for (const path of (await isFolder(arg)) ? await filesIn(arg) : await listFiles(arg)) {
      if (/\.json$/i.test(path))
        note(terminal, `${path} is left out: a .json file is not taken for data.`);
      else paths.add(join(path));
    }
  }
  if (paths.size === 0) throw new HmError('io', `There is no data file in ${args.join(', ')}.`);
  return [...paths];
}

/** Sorts files, folders and patterns into tables. */
export async function findExports(
  args: readonly string[],
  settings: ReadSettings,
  terminal: Terminal,
): Promise<Export[]> {
  return groupExports(await expand(args, terminal), async (paths) => {
    const files = await findFiles(paths);
    const isWhole = paths.length === 1 && !files.isLarge;
    return (isWhole ? readWhole : openStream)(files, settings, { terminal });
  });
}
