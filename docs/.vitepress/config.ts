import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitepress';
import tsconfig from '../../tsconfig.json' with { type: 'json' };
import { markFlags } from './flags.js';
import { brokenLinks } from './links.js';
import { miniSearch } from './search.js';
import { sidebar } from './sidebar.js';

/** The playground bundles the packages' sources, so the site needs no build of them. */
const sources = Object.entries(tsconfig.compilerOptions.paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(`../../${file}`, import.meta.url)),
}));

const slugify = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const icon =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M1 13h6l8-10' fill='none' stroke='%23d55e00' stroke-width='3'/%3E%3C/svg%3E";

export default defineConfig({
  title: 'hot-metal',
  description: 'Forecast what a plant measures late, from its raw exports.',
  lang: 'en-GB',
  head: [['link', { rel: 'icon', href: icon }]],
  cacheDir: 'node_modules/.cache/vitepress',
  // The pages are also read in the repository, so anchors are GitHub's, and braces stay text.
  markdown: { attrs: { disable: true }, anchor: { slugify }, config: markFlags },
  themeConfig: {
    nav: [
      {
        text: 'Guide',
        link: '/start-typescript',
        activeMatch: '^/(?!$|api/|playground|benchmarks)',
      },
      { text: 'Playground', link: '/playground' },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
      { text: 'Benchmarks', link: '/benchmarks', activeMatch: '^/benchmarks' },
    ],
    sidebar,
    outline: [2, 3],
    search: { provider: 'local', options: { miniSearch } },
  },
  vite: {
    // The playground draws in its worker, which has no DOM but linkedom's.
    resolve: { alias: [...sources, { find: /^linkedom$/, replacement: 'linkedom/worker' }] },
    esbuild: { jsx: 'automatic', jsxImportSource: 'vue' },
    worker: { format: 'es' },
    build: { target: 'es2022', chunkSizeWarningLimit: 4000 },
  },
  async buildEnd({ outDir, pages, site }) {
    const broken = await brokenLinks(outDir, pages, site.base);
    if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);
  },
});
