import { readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { sharedEnds } from '@hm/pipeline/internal';
import { isPattern } from '../input/config.js';

/** A source's `file`, as seen from the config. Where a pattern finds just these files, next month's is found too. */
export function fileField(paths: readonly string[], config: string): string | string[] {
  const fromConfig = (path: string): string => relative(dirname(config), path).replaceAll(sep, '/');
  const [first] = paths;
  if (paths.length === 1) return fromConfig(first);
  const folder = dirname(first);
  const { start, end } = sharedEnds(paths);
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
