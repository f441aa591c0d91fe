import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';

const root = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { paths } = JSON.parse(readFileSync(root('tsconfig.json'), 'utf8')).compilerOptions;
const alias = Object.entries(paths).map(([name, [file]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: root(file),
}));

/** Bundles `names` of a package for a browser. Gives the size in kB gzipped, and the source files in it. */
async function bundle(from, names) {
  const entry = {
    name: 'entry',
    enforce: 'pre',
    resolveId(id, importer) {
      if (id.startsWith('node:') || builtinModules.includes(id))
        throw new Error(`${importer} imports ${id}.`);
      return id === 'entry' ? '\0entry' : null;
    },
    load: (id) => (id === '\0entry' ? `export ${names} from '${from}';` : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: { alias },
    plugins: [entry],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: 'entry', preserveEntrySignatures: 'strict' },
    },
  });
  const size = output.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
  console.log(`${names} from ${from}: ${size.toFixed(1)} kB`);
  const files = output.flatMap(({ modules }) =>
    Object.keys(modules).filter((id) => modules[id].renderedLength > 0),
  );
  return { size, files };
}

test.each(['core', 'mars', 'gbtree', 'anomaly', 'table', 'stats', 'pipeline', 'report'])(
  '@hm/%s bundles for a browser',
  async (name) => {
    const { files } = await bundle(`@hm/${name}`, '*');
    expect(files.join()).toContain(`packages/${name}/src/`);
    expect(files.join()).not.toMatch(/\/src\/node|linkedom/);
  },
);

const FITTING =
  /\/src\/(fit|forward|prune\/prune|validate|export\/export|bin|grow|boost|formats)[/.]/;
const TRAINING =
  /(pipeline|stats)\/src\/(.+\/)?(train|tune|select|fit|config)[/.]|\/(mixture|forest)\/fit|\/zod\//;
// The runtime reads cells as a file's were read, but opens no file and finds no layout.
const FILES =
  /\/read\/(formats\/(?!records)|frame|layout|combine)|\/node\/|papaparse|saxen|hyparquet|fflate/;

test.each([
  ['{ loadMars }', '@hm/mars', 15],
  ['{ loadGbtree }', '@hm/gbtree', 15],
  ['{ loadMarsClassifier }', '@hm/mars', 15],
  ['{ loadGbtreeClassifier }', '@hm/gbtree', 15],
  ['*', '@hm/pipeline/runtime', 100],
])('%s from %s is under %d kB, with no training or file code', async (names, from, limit) => {
  const { size, files } = await bundle(from, names);
  expect(size).toBeLessThan(limit);
  expect(
    files.filter((file) => [FITTING, TRAINING, FILES].some((unwanted) => unwanted.test(file))),
  ).toEqual([]);
});
