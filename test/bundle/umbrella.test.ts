import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const root = new URL('../../', import.meta.url);
const manifest = (folder) =>
  JSON.parse(readFileSync(new URL(`${folder}/package.json`, root), 'utf8'));
const umbrella = manifest('.');
const packages = readdirSync(new URL('packages', root)).map((name) => manifest(`packages/${name}`));

test('the umbrella exports every entry of every package', () => {
  const entries = packages.flatMap(({ name, exports }) =>
    Object.keys(exports).map((entry) => name.replace('@hm', '.') + entry.slice(1)),
  );
  expect(Object.keys(umbrella.exports).sort()).toEqual(entries.sort());
});

test('the umbrella depends on just what the packages do', () => {
  const needed = packages
    .flatMap(({ dependencies }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith('@hm/'));
  expect(new Set(Object.entries(umbrella.dependencies).map(String))).toEqual(
    new Set(needed.map(String)),
  );
});

test.each(['core', 'mars', 'gbtree', 'anomaly'])('every entry of %s can be required', (name) => {
  for (const [entry, target] of Object.entries(manifest(`packages/${name}`).exports)) {
    for (const { require } of [target, umbrella.exports[`./${name}${entry.slice(1)}`]]) {
      expect(require).toMatchObject({
        types: expect.stringMatching(/\.d\.cts$/),
        default: expect.stringMatching(/\.cjs$/),
      });
    }
  }
});
