import { createRandom } from '@hm/core';
import {
  backtestSensor,
  loadSensor,
  predictRows,
  Table,
  toSource,
  trainSensor,
} from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../../../../test/support';
import { changed, MINUTE, plant, plantConfig, QUICK, series, wander } from './support';

/** Each run trains a sensor or two, so a tenth of the usual runs will do. */
const FEW = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) };

const timings = fc.record({
  seed: fc.nat(),
  measuredShare: fc.constantFrom(0.95, 0.4),
  horizon: fc.constantFrom(0, 30, 130),
  delay: fc.constantFrom(0, 90, 200),
  historianDelay: fc.constantFrom(0, 25),
  availableAt: fc.boolean(),
});

const configOf = ({ horizon, delay, historianDelay, availableAt }) =>
  plantConfig({
    horizon: `${horizon}m`,
    target: { delay: `${delay}m`, availableAt: availableAt ? 'reported' : undefined },
    historian: { delay: `${historianDelay}m` },
    test: { refitEvery: 5 },
  });

test('nothing that arrives after a cut-off changes that forecast, its interval or any earlier one', async () => {
  await fc.assert(
    fc.asyncProperty(timings, fc.nat(8), async (timing, place) => {
      const sources = plant(timing);
      const before = (await trainSensor(configOf(timing), sources)).evaluation.test.predictions;
      const time = before.time[place];
      const cutoff = time - timing.horizon * MINUTE;
      const { lab, historian, doses, sheet } = sources;
      const at = (table, row, name = 'time') => table.column(name).values[row];
      const spoil = (table, name, isLate) =>
        changed(table, name, (value, row) => (isLate(row) ? 3 * value - 7 : value));
      const isAwaited = (row) =>
        at(lab, row) >= time ||
        at(lab, row) + timing.delay * MINUTE > cutoff ||
        (timing.availableAt && at(lab, row, 'reported') > cutoff);
      const spoiled = {
        lab: spoil(spoil(lab, 'quality', isAwaited), 'feed', (row) => at(lab, row) > cutoff),
        historian: spoil(
          historian,
          'flow',
          (row) => at(historian, row) + timing.historianDelay * MINUTE > cutoff,
        ),
        doses: spoil(doses, 'kg', (row) => at(doses, row) > cutoff),
        sheet: spoil(sheet, 'weight', (row) => isAwaited(4 * row + 3)),
      };
      const after = (await trainSensor(configOf(timing), spoiled)).evaluation.test.predictions;
      for (const field of ['predicted', 'lower', 'upper', 'status']) {
        expect(after[field].slice(0, place + 1)).toEqual(before[field].slice(0, place + 1));
      }
      expect(after.predicted).not.toEqual(before.predicted);
    }),
    FEW,
  );
});

test('a live forecast equals the backtest, from whole tables or from those at the cut-off, and after loading', async () => {
  await fc.assert(
    fc.asyncProperty(timings, async (timing) => {
      const sources = plant(timing);
      const { sensor, evaluation } = await trainSensor(
        { ...configOf(timing), combine: 'first' },
        sources,
      );
      const loaded = loadSensor(JSON.stringify(sensor));
      const open = await predictRows(sensor, sources);
      expect(open).toHaveLength(sources.lab.column('quality').values.filter(Number.isNaN).length);
      for (const { time, value, status, reasons } of open.slice(-12)) {
        const live = sensor.predict(sources, { at: time - timing.horizon * MINUTE });
        expectClose(value, live.value, 1e-12);
        expect([status, reasons]).toEqual([live.status, live.reasons]);
      }
      const { predictions } = await backtestSensor(sensor, sources, {
        from: evaluation.test.predictions.time[0],
      });
      predictions.time.forEach((time, i) => {
        const at = time - timing.horizon * MINUTE;
        const forecast = sensor.predict(sources, { at });
        expectClose(forecast.value, predictions.predicted[i], 1e-12);
        expect([forecast.status, forecast.last, forecast.time]).toEqual([
          predictions.status[i],
          predictions.last[i],
          time,
        ]);
        expect(loaded.predict(sources, { at })).toEqual(forecast);

        const soFar = (table) =>
          table.slice(0, table.column('time').values.filter((t) => t <= at).length);
        const lastSamples = sources.lab.toRows().filter((_, row) => row % 4 === 3);
        const finished = lastSamples.filter((sample) => sample.time <= at).length;
        const tables = {
          ...sources,
          lab: soFar(sources.lab),
          historian: soFar(sources.historian),
          doses: soFar(sources.doses),
          sheet: sources.sheet.slice(0, finished),
        };
        const key = `B${Math.floor((predictions.row[i] - 1) / 4)}`;
        expectClose(sensor.predict(tables, { at, key }).value, forecast.value, 1e-12);
      });
    }),
    FEW,
  );
});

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

test('where row order is time, a live forecast equals the backtest too', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.nat(8),
      fc.nat(3),
      fc.constantFrom('huber', 'arimax', 'mars'),
      async (seed, delay, horizon, learner) => {
        const { a, b, y } = series({ seed, rows: 520 });
        const data = { a, b, y };
        const config = {
          ...QUICK,
          target: { column: 'y', delay },
          horizon,
          learners: [{ learner }],
          combine: 'first',
          test: { refitEvery: 100 },
        };
        const { sensor } = await trainSensor(config, { data });
        const { predicted } = (await backtestSensor(sensor, { data }, { from: 500 })).predictions;
        expectClose(
          predicted.map((_, i) => sensor.predict({ data }, { at: 500 + i - horizon }).value),
          predicted,
          1e-12,
        );
      },
    ),
    FEW,
  );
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
  expectClose(streamed.evaluation.test.predictions.predicted, predicted, 1e-6);

  const reversed = await trainSensor(
    config,
    each((table) => table.take(Array.from({ length: table.rows }, (_, i) => table.rows - 1 - i))),
  );
  expectClose(reversed.evaluation.test.predictions.predicted, predicted, 1e-6);
  expect(reversed.evaluation.test.predictions.row).toEqual(row.map((number) => 161 - number));
});
