import { readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { isPattern } from '../input/config.js';

const EXTENSION = /(\.\w+)(\.gz)?$/i;

/** What the names of some files begin with, short of their numbers. */
function sharedStart(paths: readonly string[]): string {
  const names = paths.map((path) => basename(path));
  let start = /^\D*/.exec(names[0].replace(EXTENSION, ''))?.[0] ?? '';
  while (!names.every((name) => name.startsWith(start))) start = start.slice(0, -1);
  return start;
}

/** A source's name, from its file, or from what its files or their folder are called. */
export function sourceName(paths: readonly string[], taken: ReadonlySet<string>): string {
  const [first] = paths;
  const words =
    paths.length === 1
      ? [basename(first).replace(EXTENSION, '')]
      : [sharedStart(paths), basename(dirname(resolve(first)))];
  const stem =
    words.map((word) => word.match(/[\p{L}\p{N}]+/gu)?.join('_')).find(Boolean) ?? 'data';
  let name = stem;
  for (let n = 2; taken.has(name); n++) name = `${stem}_${n}`;
  return name;
}

/** A source's `file`, as seen from the config. Where a pattern finds just these files, next month's is found too. */
export function fileField(paths: readonly string[], config: string): string | string[] {
  const fromConfig = (path: string): string => relative(dirname(config), path).replaceAll(sep, '/');
  const [first] = paths;
  if (paths.length === 1) return fromConfig(first);
  const [folder, start, end] = [
    dirname(first),
    sharedStart(paths),
    EXTENSION.exec(first)?.[0] ?? '',
  ];
  const found = readdirSync(folder)
    .filter((name) => name.startsWith(start) && name.endsWith(end) && !name.startsWith('~$'))
    .map((name) => join(folder, name));
  const isExact = found.length === paths.length && found.every((path) => paths.includes(path));
  // A bare *.csv beside the config would take in the forecasts that are written there later.
  const isOwnPlace = start !== '' || fromConfig(folder) !== '';
  return isExact && isOwnPlace && !isPattern(fromConfig(folder) + start)
    ? fromConfig(join(folder, `${start}*${end}`))
    : paths.map(fromConfig);
}
