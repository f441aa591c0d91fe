import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });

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
  const [{ messages }] = await eslint.lintText(`import '${source}';\n`, {
    filePath: `packages/${file}`,
  });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['no-restricted-imports']);
});
