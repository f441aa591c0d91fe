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

const thirdParty = (lists) =>
  Object.fromEntries(
    lists
      .flatMap((list) => Object.entries(list ?? {}))
      .filter(([name]) => !name.startsWith('@hm/')),
  );

test('the umbrella depends on just what the packages do, and what only the service needs is optional', () => {
  const service = manifest('packages/service');
  const others = packages.filter(({ name }) => name !== service.name);
  expect(umbrella.dependencies).toEqual(thirdParty(others.map(({ dependencies }) => dependencies)));
  expect({ ...umbrella.dependencies, ...umbrella.peerDependencies }).toEqual(
    thirdParty([umbrella.dependencies, service.dependencies, service.peerDependencies]),
  );
  for (const name of Object.keys(umbrella.peerDependencies)) {
    expect(umbrella.peerDependenciesMeta[name]).toEqual({ optional: true });
  }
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
