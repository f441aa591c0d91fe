import { trainSensor } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { afterAll, describe, expect, test } from 'vitest';
import { furnaceTask } from '../../../../bench/sensor/furnace';
import { scoreTask, TASKS } from '../../../../bench/sensor/tasks';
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

  test(
    'no task is 1% above the best peer, their geometric mean is 0.87 or less, and intervals cover',
    { timeout: 480_000 },
    async () => {
      let product = 1;
      for (const task of TASKS) {
        const tables = await task.read();
        const { evaluation } = await trainSensor(task.config, tables, { executor });
        const { mae, coverage } = scoreTask(task, tables, evaluation.test);
        expect(mae / task.peer, task.id).toBeLessThanOrEqual(1.01);
        expect(Math.abs(coverage - 0.9), task.id).toBeLessThanOrEqual(0.04);
        product *= mae / task.peer;
      }
      expect(product ** (1 / TASKS.length)).toBeLessThanOrEqual(0.87);
    },
  );
});
