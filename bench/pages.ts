// The pages of `docs/benchmarks`, one for each suite. People write the methods. What lies between
// `<!-- part NAME -->` and `<!-- end -->` is what the suite prints when it is given NAME, or the
// arguments after a colon, as in `<!-- part long: large large-threads -->`.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

export interface Part {
  name: string;
  args: string[];
  text: string;
}

const PART = /(<!-- part ([\w-]+)(?::(.*?))? -->)([^]*?)<!-- end -->/g;

export const pageOf = (suite: string): URL =>
  new URL(`../docs/benchmarks/${suite}.md`, import.meta.url);

export const readPage = (page: URL): string => (existsSync(page) ? readFileSync(page, 'utf8') : '');

export async function writePage(page: URL, text: string): Promise<void> {
  writeFileSync(page, await format(text, { ...(await resolveConfig(page)), parser: 'markdown' }));
}

export function partsOf(page: string): Part[] {
  return Array.from(page.matchAll(PART), (match) => ({
    name: match[2],
    args: (match.at(3) ?? match[2]).split(' ').filter(Boolean),
    text: match[4],
  }));
}

/** The page with new text in one part. A part that it lacks is added at the end. */
export function withPart(page: string, name: string, text: string): string {
  const marked = partsOf(page).some((part) => part.name === name)
    ? page
    : `${page}\n## ${name}\n\n<!-- part ${name} --><!-- end -->\n`;
  return marked.replace(PART, (whole, opening: string, found: string) =>
    found === name ? `${opening}\n\n${text.trim()}\n\n<!-- end -->` : whole,
  );
}

/** The rows of every Markdown table in a text, as cells by heading. */
export function rowsOf(text: string): Record<string, string>[] {
  return (text.match(/(?:^\|.*\n?)+/gm) ?? []).flatMap((table) => {
    const [header, , ...rows] = table
      .trim()
      .split('\n')
      .map((line) => line.split('|').map((cell) => cell.trim()));
    return rows.map((cells) =>
      Object.fromEntries(header.slice(1, -1).map((heading, j) => [heading, cells[j + 1]])),
    );
  });
}
