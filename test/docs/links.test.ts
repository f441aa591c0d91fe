import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../../docs/.vitepress/links.js';
import { sidebar } from '../../docs/.vitepress/sidebar.js';
import { pages, readPage, root } from './markdown.js';

test("the site's check finds links to no page and to no heading", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hm-links-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const links = ['/', './b.html#here', 'https://example.org/', './b.html#gone', '/c.html', '#here'];
  writeFileSync(join(folder, 'index.html'), links.map((to) => `<a href="${to}">`).join(''));
  writeFileSync(join(folder, 'b.html'), '<h2 id="here">');
  expect(await brokenLinks(folder, ['index.md', 'b.md'])).toEqual(
    links.slice(3).map((link) => `/index.html: ${link}`),
  );
});

test('every page of the manual is in the menu', () => {
  const listed = sidebar['/'].flatMap(({ items }) => items.map(({ link }) => `docs${link}.md`));
  const unlisted = pages.filter((page) => page.startsWith('docs/') && !listed.includes(page));
  expect(unlisted).toEqual(['docs/index.md', 'docs/playground.md']);
});

test.each(pages.filter((page) => !page.startsWith('docs/')))(
  '%s links to files that exist',
  (page) => {
    const paths = [...readPage(page).matchAll(/\]\((?!\w+:)([^)#]+)/g)].map(([, path]) => path);
    expect(paths.filter((path) => !existsSync(join(root, dirname(page), path)))).toEqual([]);
  },
);
