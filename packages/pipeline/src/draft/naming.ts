const EXTENSION = /\.\w+(\.gz)?$/i;

/** A file's name and its folder's, from a path with either kind of slash. */
const namesIn = (path: string): string[] => path.split(/[\\/]/).reverse();

/** What the names of some files begin with, short of their numbers, and the extension of the first. */
export function sharedEnds(paths: readonly string[]): { start: string; end: string } {
  const names = paths.map((path) => namesIn(path)[0]);
  let start = /^\D*/.exec(names[0].replace(EXTENSION, ''))?.[0] ?? '';
  while (!names.every((name) => name.startsWith(start))) start = start.slice(0, -1);
  return { start, end: EXTENSION.exec(names[0])?.[0] ?? '' };
}

/** A source's name, from its file, or from what its files or their folder are called. */
export function sourceName(paths: readonly string[], taken: ReadonlySet<string>): string {
  const [file, folder = ''] = namesIn(paths[0]);
  const words =
    paths.length === 1 ? [file.replace(EXTENSION, '')] : [sharedEnds(paths).start, folder];
  const stem =
    words.map((word) => word.match(/[\p{L}\p{N}]+/gu)?.join('_')).find(Boolean) ?? 'data';
  let name = stem;
  for (let n = 2; taken.has(name); n++) name = `${stem}_${n}`;
  return name;
}
