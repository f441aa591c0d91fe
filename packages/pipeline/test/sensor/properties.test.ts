import { createRandom } from '@hm/core';
import { backtestSensor, Table, toSource, trainSensor } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { expect, test } from 'vitest';
import { expectClose } from '../../../../test/support';
import { plant, plantConfig, QUICK, series, wander } from './support';

test('a live forecast equals the backtest among many tags, most of which it reads at one event only', async () => {
  const sources = plant();
  const random = createRandom(1);
  const historian = sources.historian.toColumns();
  for (let j = 0; j < 5; j++) historian[`noise ${j}`] = wander(random, historian.flow.length);
  sources.historian = Table.fromColumns(historian, { types: { time: 'time' } });
  const config = plantConfig({ combine: 'first', selection: { maxInputs: 7 } });
  const { sensor } = await trainSensor(config, sources);
  const from = sources.lab.column('time').values[140];
  const { time, predicted } = (await backtestSensor(sensor, sources, { from })).predictions;
  expectClose(
    time.map((at) => sensor.predict(sources, { at }).value),
    predicted,
    1e-12,
  );
});

test('cleaning and the leak screen learn nothing from the test', async () => {
  const { a, b, y } = series({ rows: 200 });
  const planOf = async (data) =>
    (
      await trainSensor({ ...QUICK, target: { column: 'y' }, test: { refitEvery: 99 } }, { data })
    ).sensor.toJSON().plan;
  const from = (start, values, value) => values.map((own, i) => (i < start ? own : value(own, i)));
  const upset = {
    a: from(170, a, (_, i) => 1000 * y[i]),
    b: from(170, b, (own, i) => (i % 2 ? -200 : own)),
    y: from(170, y, (own, i) => (i % 2 ? 777 : own)),
  };
  expect(await planOf(upset)).toEqual(await planOf({ a, b, y }));

  // With its last 40 targets lost to a code, the test starts at row 136.
  const cut = from(160, y, () => -999);
  const coded = from(136, cut, (own, i) => (i < 160 && i % 2 ? 777 : own));
  expect((await planOf({ a, b, y: coded })).target.rules.sentinel.values).not.toContain(777);
});

test('inputs unrelated to a wandering target earn no skill', async () => {
  const gains = [];
  for (let seed = 0; seed < 8; seed++) {
    const random = createRandom(seed);
    const data = Object.fromEntries(
      Array.from({ length: 21 }, (_, j) => [`x${j}`, wander(random, 600, j ? 0.95 : 0.9995)]),
    );
    const { evaluation } = await trainSensor(
      { ...QUICK, target: { column: 'x0' }, test: { refitEvery: 45 } },
      { data },
    );
    const [{ verdict, relativeGain }] = evaluation.test.baselines;
    expect(verdict).not.toBe('better');
    expect(evaluation.warnings.map(({ code }) => code)).toContain('no-gain');
    gains.push(relativeGain);
  }
  expect(Math.abs(gains.reduce((a, b) => a + b) / gains.length)).toBeLessThan(0.03);
});

test('threads, streams and the order of rows change nothing', async () => {
  const sources = plant();
  const config = plantConfig({ tuning: { trials: 5 } });
  const { sensor, evaluation } = await trainSensor(config, sources);
  const { predicted, row } = evaluation.test.predictions;

  const executor = createWorkerPool({ threads: 2 });
  const pooled = await trainSensor(config, sources, { executor }).finally(() => executor.close());
  expect(JSON.stringify(pooled.sensor)).toBe(JSON.stringify(sensor));
  expect(pooled.evaluation).toEqual(evaluation);

  const each = (change) =>
    Object.fromEntries(Object.entries(sources).map(([name, table]) => [name, change(table)]));
  const streamed = await trainSensor(
    config,
    each((table) => toSource(table, 100)),
  );
  expect(streamed.evaluation).toEqual(evaluation);

  const reversed = await trainSensor(
    config,
    each((table) => table.take(Array.from({ length: table.rows }, (_, i) => table.rows - 1 - i))),
  );
  expectClose(reversed.evaluation.test.predictions.predicted, predicted, 1e-6);
  expect(reversed.evaluation.test.predictions.row).toEqual(row.map((number) => 161 - number));
});
