import { loadSensor, readConfig, trainSensor } from '@hm/pipeline';
import { expect, test } from 'vitest';
import { plantConfig, plantTables } from '../../../../test/fixtures/plant';
import { expectHmError } from '../../../../test/support';

const target = { column: 'si' };

test('a config that holds itself, or is nested without end, is refused', () => {
  const cyclic = {};
  cyclic.self = cyclic;
  const deep = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000));
  for (const options of [cyclic, { deep }]) {
    const config = { target, learners: [{ learner: 'trees', options }] };
    expectHmError(() => readConfig(config), 'invalid-option', /nested more than 32 deep/);
  }
});

test('the settings of a column named __proto__ are kept, and checked', () => {
  const config = (delay) => ({
    target,
    sources: { lab: { columns: { ['__proto__']: { delay } } } },
  });
  expect(Object.entries(readConfig(config('2h')).sources.lab.columns)).toEqual([
    ['__proto__', { delay: '2h' }],
  ]);
  expectHmError(
    () => readConfig(config('soon')),
    'invalid-option',
    /__proto__.*must be a duration/,
  );
});

test('a saved sensor whose keys repeat, though it has none, is refused', async () => {
  const saved = (await trainSensor(plantConfig, plantTables())).sensor.toJSON();
  saved.plan.keysRepeat = true;
  expectHmError(() => loadSensor(saved), 'invalid-file', /keysRepeat/);
});

test.each(['gone', 'constructor'])(
  'a saved ARIMAX whose input %s is no feature is refused',
  async (name) => {
    const tables = plantTables();
    const config = { ...plantConfig, learners: [{ learner: 'arimax' }], combine: 'first' };
    const saved = (await trainSensor(config, tables)).sensor.toJSON();
    saved.members[0].state.inputs[0].name = name;
    expectHmError(() => loadSensor(saved).predict(tables), 'missing-column', new RegExp(name));
  },
);
