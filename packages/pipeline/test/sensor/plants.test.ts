import { trainSensor } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { afterAll, describe, expect, test } from 'vitest';
import { furnaceTask } from '../../../../bench/sensor/furnace';
import { ladleError, readTask } from '../../../../bench/sensor/tasks';
import { simulateFurnace } from '../../../../examples/furnace/simulate';
import { hasShared } from '../../../../test/support';
import { QUICK } from './support';

test('on the simulated furnace, the planted lags, leak, false zeros, spikes and groups are found', async () => {
  const furnace = simulateFurnace({ days: 60, tags: 120 });
  const { truth } = furnace;
  const { config, sources } = furnaceTask(furnace);
  const { evaluation } = await trainSensor(
    {
      ...QUICK,
      ...config,
      operating: [{ column: 'Wind rate', min: 100 }],
      test: { refitEvery: 50 },
    },
    sources,
  );
  const { columns, lags, funnel } = evaluation.data;
  const column = (name) => columns.find((each) => each.name === name);
  for (const { tag, casts: lag } of truth.lags) {
    expect(lags.columns.find(({ name }) => name === tag)).toMatchObject({ lag, significant: true });
    expect(column(tag).flags.spike).toBeGreaterThan(0);
  }
  expect(columns.filter(({ suspect }) => suspect).map(({ name }) => name)).toEqual([truth.leak]);
  expect(column(truth.falseZeros.column).flags).toEqual({ sentinel: truth.falseZeros.rows.length });
  for (const group of truth.collinearGroups) {
    const kept = group.filter((name) => !column(name).dropped);
    expect(kept.length).toBeLessThanOrEqual(1);
    for (const name of group)
      expect([...group, undefined]).toContain(column(name).dropped?.standIn);
  }
  expect(funnel.at(-1).columns).toBeLessThanOrEqual(52);
  expect(evaluation.test.baselines[0].relativeGain).toBeGreaterThan(0.45);
});

describe.skipIf(!hasShared())('with default settings on real plant data', () => {
  const executor = createWorkerPool({ threads: 2 });
  afterAll(() => executor.close());

  // The best peer's error, as `pnpm bench sensor tasks` gives it.
  const PEERS = {
    vapour: 1.56,
    olefins: 1.531,
    tower: 1.089,
    gold: 4.395,
    debutanizer: 0.03267,
    'turbine-nox': 1.661,
  };

  test(
    'no task is 3% above the best peer, their geometric mean is 0.9 or less, and intervals cover',
    { timeout: 480_000 },
    async () => {
      let product = 1;
      for (const [name, peer] of Object.entries(PEERS)) {
        const { config, tables } = await readTask(name);
        const { score, coverage } = (await trainSensor(config, tables, { executor })).evaluation
          .test;
        expect(score.mae / peer, name).toBeLessThanOrEqual(1.03);
        if (score.count >= 300) expect(Math.abs(coverage - 0.9), name).toBeLessThanOrEqual(0.04);
        product *= score.mae / peer;
      }
      expect(product ** (1 / Object.keys(PEERS).length)).toBeLessThanOrEqual(0.9);
    },
  );

  test(
    "the ladle's temperature is forecast better than tuned XGBoost does",
    { timeout: 240_000 },
    async () => {
      expect(await ladleError(executor)).toBeLessThan(4.287);
    },
  );
});
