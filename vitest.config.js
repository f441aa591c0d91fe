import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { globSync } from 'tinyglobby';
import { defineConfig } from 'vitest/config';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { paths } = JSON.parse(readFileSync(here('tsconfig.json'), 'utf8')).compilerOptions;

const all = ['packages/*/test/**/*.test.ts', 'examples/test/**/*.test.ts', 'test/**/*.test.ts'];
// A file gets a process of its own if it changes it, or if its helpers set hooks as they load,
// as those of the command, the service and PostgreSQL do. The rest share, and load the sources once.
const NEEDS_PROCESS =
  /vi\.(mock|spyOn)|registerLearner|process\.(chdir|env\.\w+ =)|support\/postgres/;
const alone = globSync(all, { cwd: here('.') }).filter(
  (file) =>
    /^packages\/(cli|service)\//.test(file) || NEEDS_PROCESS.test(readFileSync(here(file), 'utf8')),
);

export default defineConfig({
  resolve: {
    // Tests run on the sources, with no build. They lie outside tsconfig's `include`, so its paths become aliases.
    alias: Object.entries(paths).map(([name, [file]]) => ({
      find: new RegExp(`^${name}$`),
      replacement: here(file),
    })),
  },
  test: {
    projects: [
      { extends: true, test: { name: 'alone', include: alone } },
      { extends: true, test: { name: 'shared', include: all, exclude: alone, isolate: false } },
    ],
    setupFiles: ['test/support/setup.ts'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
