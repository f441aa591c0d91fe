import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

const inFolder = (folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `${folder}/${name}`);

/** Every page that people write, as a path from the root. */
export const pages = [
  'README.md',
  ...['docs', 'examples'].flatMap(inFolder),
  ...readdirSync(join(root, 'packages')).flatMap((name) => inFolder(`packages/${name}`)),
];

export const readPage = (page) => readFileSync(join(root, page), 'utf8');

/** A page's fenced blocks in one of these languages, each with the number of lines above its code. */
export function blocksOf(page, ...languages) {
  const text = readPage(page);
  return [...text.matchAll(/^( *)```(\w*).*\n([^]*?)^\1```$/gm)]
    .filter((match) => languages.includes(match[2]))
    .map((match) => ({ code: match[3], above: text.slice(0, match.index).split('\n').length }));
}
