import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

const SITE = 'https://site.invalid';

const captures = (html: string, pattern: RegExp): string[] =>
  Array.from(html.matchAll(pattern), ([, value]) => value);

/** Links in built pages that lead to no page or no heading. VitePress checks neither menus nor headings. */
export async function brokenLinks(outDir: string, pages: string[], base = '/'): Promise<string[]> {
  const built = new Map<string, { ids: Set<string>; links: Set<string> }>();
  for (const page of pages) {
    const file = page.replace(/\.md$/, '.html');
    const html = await readFile(join(outDir, file), 'utf8');
    built.set(base + file, {
      ids: new Set(captures(html, /<\w[^>]*\sid="([^"]*)"/g)),
      links: new Set(captures(html, /<a\s(?:[^>]*\s)?href="([^"]*)"/g)),
    });
  }
  return [...built].flatMap(([path, { links }]) =>
    [...links].flatMap((link) => {
      const { origin, pathname, hash } = new URL(link, SITE + path);
      const ids = built.get(pathname.replace(/\/$/, '/index.html'))?.ids;
      const found = ids && (hash === '' || ids.has(decodeURIComponent(hash.slice(1))));
      return origin !== SITE || found ? [] : `${path}: ${link}`;
    }),
  );
}
