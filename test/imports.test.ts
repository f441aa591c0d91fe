import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

async function brokenRules(file, code) {
  const [{ messages }] = await eslint.lintText(`${code}\n`, { filePath: `packages/${file}` });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['mars/src/a.ts', '@hm/core', true],
  ['pipeline/src/a.ts', '@hm/mars', true],
  ['pipeline/src/node/a.ts', 'node:fs', true],
  ['core/src/a.ts', '@hm/mars', false],
  ['mars/src/a.ts', '@hm/gbtree', false],
  ['mars/src/a.ts', '../../core/src/index.js', false],
  ['mars/src/a.ts', 'node:fs', false],
  ['stats/src/a.ts', '@hm/table', false],
  ['pipeline/src/a.ts', './node/pool.js', false],
  ['pipeline/src/node/a.ts', '@hm/cli', false],
])('the linter lets %s import %s: %s', async (file, source, allowed) => {
  expect(await brokenRules(file, `import '${source}';`)).toEqual(
    allowed ? [] : ['no-restricted-imports'],
  );
});

test.each([
  ['stats/src/select/a.ts', "import '../numeric/gram.js';", true],
  ['stats/src/encode/fit/a.ts', "import '../kinds/kind.js';", true],
  ['stats/src/a.ts', "import './monitor/index.js';", true],
  ['stats/src/numeric/a.ts', "import '../select/vif.js';", false],
  ['stats/src/encode/fit/a.ts', "import '../../select/vif.js';", false],
  ['table/src/table/a.ts', "export type { Notes } from '../read/notes.js';", false],
  ['table/src/table/a.ts', "await import('../read/notes.js');", false],
  ['gbtree/src/explain/a.ts', "import '../model.js';", false],
  ['table/src/unlisted/a.ts', 'export {};', false],
])('folders import one way: in %s, %s is allowed: %s', async (file, code, allowed) => {
  expect(await brokenRules(file, code)).toEqual(allowed ? [] : ['hm/one-way']);
});
