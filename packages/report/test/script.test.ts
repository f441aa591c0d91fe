import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { expect, test } from 'vitest';
import config from '../../../vitest.config.js';

const CREDIT =
  '/* With parts of d3-array, d3-format and d3-time: Copyright Mike Bostock, ISC licence. */';

test('the pages hold the script as its sources now are (if not, run `pnpm report-script`)', async () => {
  const entry = fileURLToPath(new URL('../script/main.ts', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    resolve: config.resolve,
    build: {
      write: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input: entry },
    },
  });
  const script = `${CREDIT}\n${output[0].code.trim()}`;
  expect(script).not.toMatch(/<\/script|<!--/i);
  expect(script.length).toBeLessThan(40_000);
  await expect(`// Written from ../../script by \`pnpm report-script\`. As text, it is the same in any bundle.
// prettier-ignore
export const SCRIPT = ${JSON.stringify(script)};
// prettier-ignore
export const SCRIPT_HASH = 'sha256-${createHash('sha256').update(script).digest('base64')}';
`).toMatchFileSnapshot('../src/page/script.generated.ts');
});
