import { expect, test } from 'vitest';
import { flagsPage } from '../../docs/.vitepress/reference/flags.js';
import { settingsPage } from '../../docs/.vitepress/reference/settings.js';
import { program } from '../../packages/cli/src/program.js';

test('the reference has every flag of every command', () => {
  const hm = program({ out: () => undefined, err: () => undefined });
  const page = flagsPage(hm);
  const flags = hm.commands.flatMap(({ options }) => options.filter(({ hidden }) => !hidden));
  expect(flags.filter((option) => !page.includes(`- \`${option.flags}\`: `))).toEqual([]);
});

test('settings are nested as in the config, and shared ones are described once', () => {
  const delay = { description: 'how late' };
  const column = { properties: { delay, pinned: { description: 'Keep it.', default: false } } };
  const source = { properties: { delay, columns: { additionalProperties: column } } };
  const page = settingsPage({ properties: { sources: { anyOf: [source, { items: source }] } } });
  expect(page.split('\n').filter((line) => line.includes('- `'))).toEqual([
    '- `delay`: How late.',
    '- `columns`: ',
    '  - `pinned`: Keep it. Default: `false`.',
    '  - `delay`: As above.',
  ]);
});
