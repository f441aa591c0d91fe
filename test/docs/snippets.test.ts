import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readConfigs } from '@hm/pipeline';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { isFull } from '../support/index.js';
import { blocksOf, pages, root } from './markdown.js';
import { typeErrors, writeSnippets } from './snippets.js';

const parent = realpathSync(mkdtempSync(join(tmpdir(), 'hm-snippets-')));
writeFileSync(join(parent, 'package.json'), '{ "type": "module" }');
symlinkSync(join(root, 'node_modules'), join(parent, 'node_modules'), 'junction');
const written = pages
  .map((page) => writeSnippets(page, parent))
  .filter(({ files }) => files.length > 0);

afterAll(() => {
  rmSync(parent, { recursive: true });
});

describe('the snippets type-check', () => {
  const wrong = join(parent, 'wrong.ts');
  let errors;
  beforeAll(() => {
    writeFileSync(
      wrong,
      "import { fitMars } from '@hm/mars';\nfitMars([[1]], [1], { degree: 2 });",
    );
    errors = typeErrors([wrong, ...written.flatMap(({ files }) => files)]);
  });

  test.each(written.map((entry) => [entry.page, entry]))('%s', (_, { files }) => {
    expect(files.flatMap((file) => errors.get(file))).toEqual([]);
  });

  test('and a misspelt option would not', () => {
    expect(errors.get(wrong)).toEqual([expect.stringMatching(/^line 2: .*'degree'/)]);
  });
});

describe('the snippets run', () => {
  afterEach(() => {
    process.chdir(root);
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    vi.resetModules();
  });

  test.for(written.map((entry) => [entry.page, entry]))('%s', async ([page, entry], { skip }) => {
    skip(!isFull && page === 'docs/walkthrough.md');
    const { folder, setup, files } = entry;
    for (const method of ['log', 'warn', 'table']) vi.spyOn(console, method).mockReturnValue();
    // Worker threads load the sources through tsx, which would look in the working folder.
    vi.stubEnv('TSX_TSCONFIG_PATH', join(root, 'tsconfig.json'));
    process.chdir(folder);
    if (setup) await import(setup);
    for (const file of files) await expect(import(file)).resolves.toBeDefined();
  });
});

test('every config that is shown is a valid one', () => {
  const configs = pages
    .flatMap((page) => blocksOf(page, 'json'))
    .filter(({ code }) => /^ {2}"target":/m.test(code));
  expect(configs.length).toBeGreaterThan(0);
  for (const { code } of configs)
    expect(readConfigs(JSON.parse(code))[0].target.column).toBeTruthy();
});
