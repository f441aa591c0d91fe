// `saved/store.VERSION.db` is a store as that version left it. Every later release must go on from it.
// To add one for a new version, run this file with HM_WRITE_STORE=VERSION.
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { loadSensor } from '@hm/pipeline';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { backtest, between, brief, newFolder, simulate, start, train } from './plant.js';

const plant = simulate(240);
const SAVED = join(import.meta.dirname, 'saved');
const { HM_WRITE_STORE: version } = process.env;

if (version)
  test('writes a store', async () => {
    const service = await start(await train(plant));
    await service.give(between(plant, 150, 220));
    await service.close();
    const db = new Sqlite(join(service.state, 'store.db'));
    db.prepare('VACUUM INTO ?').run(join(SAVED, `store.${version}.db`));
    db.close();
    expect(readdirSync(SAVED)).toContain(`store.${version}.db`);
  });

test.each(readdirSync(SAVED))('a service goes on from %s', async (name) => {
  const state = newFolder();
  copyFileSync(join(SAVED, name), join(state, 'store.db'));
  const db = new Sqlite(join(state, 'store.db'));
  const sensor = loadSensor(db.prepare('SELECT saved FROM saved_models').all()[0].saved);
  db.close();

  const service = await start(sensor, { state });
  expect(await service.forecasts()).toHaveLength(20);
  await service.give(between(plant, 220, 240));
  const expected = await backtest(sensor, between(plant, 150, 240));
  const forecasts = await service.forecasts();
  expect(new Set(forecasts.map(({ model }) => model))).toEqual(new Set([1]));
  expect(forecasts.map(brief)).toEqual(
    expected.map(({ predicted, lower, upper, ...rest }) => ({
      ...rest,
      predicted: expect.closeTo(predicted, 9),
      lower: expect.closeTo(lower, 9),
      upper: expect.closeTo(upper, 9),
    })),
  );
});
