import {
  adaptSensor,
  backtestSensor,
  loadSensor,
  monitorSensor,
  predictRows,
  refitSensor,
  Table,
  trainSensor,
} from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';
import { describe, expect, test } from 'vitest';
import { expectClose, expectHmError, hasShared, sharedPath } from '../../../../test/support';
import { changed, plant, plantConfig, QUICK, series } from './support';

const sources = plant();
const { sensor } = await trainSensor(plantConfig({ combine: 'first' }), sources);
const at = sources.lab.column('time').values[150];

test('the columns and the history that a sensor says it needs are enough', () => {
  const { targets, sources: needed } = sensor.needs;
  const measured = sources.lab
    .toRows()
    .slice(0, 150)
    .filter(({ quality }) => quality !== null);
  const earliest = measured.at(-targets).time.getTime();
  const tables = Object.fromEntries(
    Object.entries(needed).map(([name, { columns, history }]) => [
      name,
      sources[name]
        .select(columns)
        .toRows()
        .filter(({ time }) => !time || time >= earliest - history),
    ]),
  );
  expect(tables.historian.length).toBeLessThan(sources.historian.rows / 3);
  expectClose(
    sensor.predict(tables, { at: new Date(at) }).value,
    sensor.predict(sources, { at }).value,
    1e-12,
  );
});

describe('the status', () => {
  const predict = (change) => sensor.predict({ ...sources, ...change }, { at });

  test('is degraded, with the reason, for a lost or a wild input', () => {
    expect(predict({})).toMatchObject({ status: 'ok', reasons: [] });
    expect(predict({ historian: sources.historian.drop(['flow']) })).toMatchObject({
      status: 'degraded',
      reasons: ['No usable recent value of flow.'],
    });
    const wild = predict({
      lab: changed(sources.lab, 'feed', (value, row) => (row === 150 ? 1e30 : value)),
    });
    expect(wild.reasons).toEqual(['Far outside the training range: feed.']);
    expect(wild.value).toBeLessThan(80);
  });

  test('is abstained, with the last value, when most inputs are gone', () => {
    const forecast = sensor.predict(sources, { at: at + 1e10, key: 'B999' });
    expect(forecast.status).toBe('abstained');
    expect(forecast.value).toBe(sources.lab.column('quality').values.findLast(Number.isFinite));
  });
});

test('bad input is refused with its cause', () => {
  const { historian, ...others } = sources;
  expectHmError(() => sensor.predict(), 'invalid-shape', /object of tables/);
  expectHmError(() => sensor.predict(others), 'missing-column', /"historian" is needed/);
  expectHmError(
    () => sensor.predict(sources, { at: at + 1 }),
    'missing-value',
    /"batch" is not known. Pass it as key/,
  );
  expectHmError(
    () => sensor.predict(sources, { at: '2024-01-05' }),
    'invalid-option',
    /at must be/,
  );
  const undated = historian.toRows().map((row) => ({ ...row, time: 'soon' }));
  expectHmError(
    () => sensor.predict({ ...sources, historian: undated }),
    'invalid-value',
    /"historian".*"soon"/,
  );
});

test('rows as a database gives them are read as the tables were, in a refit too', async () => {
  const asText = (cell) =>
    cell instanceof Date ? cell.toISOString() : (cell?.toString() ?? 'Bad Input');
  const rows = Object.fromEntries(
    Object.entries(sources).map(([name, table]) => [
      name,
      table
        .toRows()
        .map((row) =>
          Object.fromEntries(Object.entries(row).map(([key, cell]) => [key, asText(cell)])),
        ),
    ]),
  );
  rows.historian = rows.historian.map((row) => ({
    ...row,
    flow: row.flow === 'Bad Input' ? null : row.flow,
  }));
  expect(sensor.predict(rows, { at })).toEqual(sensor.predict(sources, { at }));
  expect(JSON.stringify(await refitSensor(sensor, rows))).toBe(
    JSON.stringify(await refitSensor(sensor, sources)),
  );
  expect(sensor.predict({ ...sources, historian: [] }, { at }).reasons[0]).toMatch(
    /No usable .* flow/,
  );
});

test('too little history is degraded', () => {
  const since = (table, minutes) =>
    table.toRows().filter(({ time }) => time >= at - minutes * 60_000);
  for (const short of [
    { lab: since(sources.lab, 100) },
    { historian: since(sources.historian, 20) },
  ]) {
    const { status, reasons } = sensor.predict({ ...sources, ...short }, { at });
    expect([status, reasons.at(-1)]).toEqual([
      'degraded',
      expect.stringMatching(/Too little history/),
    ]);
  }
});

test('a result counts once, whether observe or the tables bring it, and the sensor that took it stays as it was', async () => {
  const early = (await trainSensor(plantConfig(), { ...sources, lab: sources.lab.slice(0, 120) }))
    .sensor;
  const before = JSON.stringify(early);
  const { predictions, sensor: adapted } = await backtestSensor(early, sources);
  const monitor = early.monitor();
  let observed = early;
  predictions.time.forEach((time, i) => {
    const forecast = JSON.parse(JSON.stringify(observed.predict(sources, { at: time })));
    expect([forecast.lower, forecast.upper]).toEqual([predictions.lower[i], predictions.upper[i]]);
    observed = observed.observe(forecast, predictions.actual[i]);
    monitor.observe({ ...forecast, actual: predictions.actual[i] });
  });
  expect(observed.toJSON().intervals).toEqual(adapted.toJSON().intervals);
  expect((await adaptSensor(adapted, sources)).toJSON()).toEqual(adapted.toJSON());
  expect(monitor.report().recent).toEqual((await monitorSensor(early, sources)).report.recent);
  expect(JSON.stringify(early)).toBe(before);
});

test('a backtest leaves out the events that the sensor learned from, unless asked', async () => {
  await expect(backtestSensor(sensor, sources)).rejects.toThrow(
    /after those that the sensor learned from/,
  );
  const { seenInTraining, score } = await backtestSensor(sensor, sources, { from: at });
  expect(seenInTraining).toBe(score.count);
});

test('without recent targets, a model of the level takes over, with an interval of its own', async () => {
  const { a, b, y } = series({ rows: 1400 });
  const upTo = (values) => values.slice(0, 1000);
  const config = { ...QUICK, target: { column: 'y' }, test: { refitEvery: 150 } };
  const { sensor } = await trainSensor(config, { data: { a: upTo(a), b: upTo(b), y: upTo(y) } });
  const actual = y.slice(1000);
  const errorOf = (values) =>
    values.reduce((sum, value, i) => sum + Math.abs(value - actual[i]), 0);
  for (const known of [1000, 0]) {
    const data = { a, b, y: y.map((value, i) => (i < known ? value : null)) };
    const forecasts = actual.map((_, i) => sensor.predict({ data }, { at: 1000 + i }));
    const covered = forecasts.filter(
      ({ lower, upper }, i) => lower <= actual[i] && actual[i] <= upper,
    );
    expect(covered.length / actual.length).toBeGreaterThan(0.85);
    expect(errorOf(forecasts.map(({ value }) => value))).toBeLessThan(
      0.75 * errorOf(actual.map(() => 10)),
    );
    expect(forecasts.at(-1).reasons).toEqual(['No recent y is known.']);
  }
  for (const gap of [5, 12, 300]) {
    const data = { a, b, y: y.map((value, i) => (i < 1399 - gap || i === 1399 ? value : null)) };
    const { predicted, upper, last } = (await backtestSensor(sensor, { data }, { from: 1399 }))
      .predictions;
    const live = sensor.predict({ data });
    expectClose([live.value, live.upper, live.last], [predicted[0], upper[0], last[0]], 1e-12);
  }
});

test.skipIf(!hasShared())(
  'the intervals hold over a year of gas turbine rows without a target',
  async () => {
    const year = (number) => readTable(sharedPath(`data/gas-turbine/gt_${number}.csv`));
    const config = {
      ...QUICK,
      target: { column: 'NOX' },
      learners: [{ learner: 'last-value' }],
      test: { refitEvery: 2000 },
    };
    const { sensor } = await trainSensor(config, { data: (await year(2015)).drop(['CO']) });
    const other = await year(2014);
    const { values } = other.column('NOX');
    const forecasts = await predictRows(sensor, { data: changed(other, 'NOX', () => NaN) });
    const held = forecasts.filter(
      ({ lower, upper }, i) => lower <= values[i] && values[i] <= upper,
    );
    expect(held.length / values.length).toBeGreaterThan(0.88);
    expect(held.length / values.length).toBeLessThan(0.94);
  },
);

test('junk in the target is missing, and a target that was never negative gets no negative forecast', async () => {
  const { a, b, y } = series();
  const floored = y.map((value, i) => (i % 8 === 7 ? 1e30 * (i + 1) : Math.max(0, value - 10)));
  const config = { ...QUICK, target: { column: 'y' }, test: { refitEvery: 99 } };
  const { sensor, evaluation } = await trainSensor(config, { data: { a, b, y: floored } });
  expect(evaluation.data.target.flags).toEqual({ limits: 50 });
  expect(evaluation.test.baselines[0].verdict).toBe('better');
  const { predicted, lower } = evaluation.test.predictions;
  expect(Math.min(...predicted, ...lower)).toBe(0);
  const sunk = [...floored.slice(0, 395), -3, -3, -3, -3, null];
  expect(sensor.predict({ data: { a, b, y: sunk } }).value).toBeLessThan(0);
});

describe('a real target is kept', () => {
  const { a, b, y } = series({ rows: 600 });
  /** Trains on the first half. */
  const trained = (values, target = {}) =>
    trainSensor(
      { ...QUICK, target: { column: 'y', ...target }, test: { refitEvery: 99 } },
      { data: { a: a.slice(0, 300), b: b.slice(0, 300), y: values.slice(0, 300) } },
    );

  test('that spans many orders of magnitude', async () => {
    const counts = y.map((value) => 10 ** (3 * value - 27));
    expect(Math.max(...counts.slice(0, 250))).toBeGreaterThan(1e10);
    expect((await trained(counts)).evaluation.data.target.flags).toEqual({});
  });

  test('that falls to 0 or moves to 999, though a jump there is a code', async () => {
    const high = y.map((value) => value + 90);
    const { sensor } = await trained(high);
    const later = (change) => ({
      data: { a, b, y: high.map((value, i) => (i < 300 ? value : change(value, i - 300))) },
    });
    const fallen = later((value, i) => Math.max(0, value - i));
    const { score, predictions } = await backtestSensor(sensor, fallen);
    expect(score.count).toBe(300);
    expect(predictions.predicted.at(-1)).toBeLessThan(5);
    expectClose(sensor.predict(fallen).value, predictions.predicted.at(-1), 1e-12);
    const moved = later((value, i) => (i === 0 ? 1000 : Math.round(value + 899)));
    expect((await backtestSensor(sensor, moved)).score.count).toBe(300);
    const coded = later((value, i) => (i % 10 < 3 ? 0 : value));
    expect((await backtestSensor(sensor, coded)).score.count).toBe(210);
  });

  test('that later swings about zero, and its forecasts stay above min', async () => {
    const { sensor } = await trained(y, { min: -1 });
    const ending = (...latest) => ({
      data: { a: a.with(599, -2.5), b, y: [...y.slice(0, 599 - latest.length), ...latest, null] },
    });
    expect(sensor.predict(ending(0.1, 0.1, 0.1, 0.1)).lower).toBe(0);
    expect(sensor.predict(ending(0.1, -0.1, 0.1, 0.1)).lower).toBe(-1);
    expect(sensor.predict(ending(-1, -1, -1, -1)).value).toBe(-1);
  });

  test('that is mostly zero, in a new file that begins as the training data did', async () => {
    const rare = y.map((value, i) => (i % 300 === 280 ? value : 0));
    const { sensor } = await trained(rare);
    const data = { a: a.slice(300), b: b.slice(300), y: rare.slice(300) };
    const { score, predictions } = await backtestSensor(sensor, { data });
    expect(score.count).toBe(300);
    expect(Math.min(...predictions.lower)).toBe(0);
  });
});

test('intervals are the same from each call when results overtake one another', async () => {
  const whole = plant({ seed: 4, samples: 300, measuredShare: 0.3 });
  const config = plantConfig({ target: { availableAt: 'reported' }, test: { refitEvery: 99 } });
  const { sensor } = await trainSensor(config, { ...whole, lab: whole.lab.slice(0, 200) });
  const { row, time, upper } = (await backtestSensor(sensor, whole)).predictions;
  const rows = await predictRows(sensor, whole, { all: true });
  expect(row.map((number) => rows[number - 1].upper)).toEqual(upper);
  const last = { at: time.at(-1) };
  const adapted = await adaptSensor(sensor, whole, last);
  expectClose(adapted.predict(whole, last).upper, upper.at(-1), 1e-12);
});

describe('after the process changes', async () => {
  const { a, b, y } = series({ rows: 1500 });
  const steady = { a, b, y };
  const shifted = { a, b, y: y.map((value, i) => value + (i >= 600 ? a[i] : 0)) };
  const upTo = (data, rows) => ({
    data: Object.fromEntries(
      Object.entries(data).map(([name, values]) => [name, values.slice(0, rows)]),
    ),
  });
  const trained = async (learner) =>
    (
      await trainSensor(
        {
          ...QUICK,
          target: { column: 'y' },
          learners: [{ ...learner, window: 500 }],
          combine: 'first',
          test: { share: 0.4, refitEvery: 120 },
        },
        upTo(steady, 600),
      )
    ).sensor;
  const maeOf = async (model) =>
    (await backtestSensor(model, { data: shifted }, { from: 1200 })).score.mae;
  const linear = await trained({ learner: 'ridge' });

  test('the monitor says to retrain, as it does not on the steady process', async () => {
    expect((await monitorSensor(linear, { data: steady })).report.status).toBe('ok');
    expect((await monitorSensor(linear, { data: shifted })).report.status).toBe('retrain');
  });

  test('a backtest tells a new file from the training rows, though both count from 0', async () => {
    const later = { a: a.slice(700), b: b.slice(700), y: y.slice(700) };
    expect((await backtestSensor(linear, { data: steady })).predictions.row[0]).toBe(601);
    expect((await backtestSensor(linear, { data: later })).score.count).toBe(800);
    const overlapping = { a: a.slice(500), b: b.slice(500), y: y.slice(500) };
    expect((await backtestSensor(linear, { data: overlapping })).predictions.row[0]).toBe(101);
  });

  test('intervals take in the results since training, and none that is still to come', async () => {
    const data = { a, b, y: y.map((value, i) => value + (i >= 600 ? 3 * Math.sin(i * i) : 0)) };
    const { predictions } = await backtestSensor(linear, { data });
    const rows = await predictRows(linear, { data }, { all: true });
    expect(rows.filter(({ seenInTraining }) => seenInTraining)).toHaveLength(600);
    const later = rows.slice(600);
    expect(later.map(({ upper }) => upper)).toEqual(predictions.upper);
    const held = later.filter(
      ({ row, value, upper }) => Math.abs(data.y[row - 1] - value) <= upper - value,
    );
    expect(held.length / later.length).toBeGreaterThan(0.87);

    const adapted = await adaptSensor(linear, { data }, { at: 700 });
    expectClose(adapted.predict({ data }, { at: 700 }).upper, rows[700].upper, 1e-12);
    const refitted = await refitSensor(linear, upTo(data, 700));
    expect(refitted.toJSON().intervals).toEqual(adapted.toJSON().intervals);
  });

  describe('a target that is far out', () => {
    const predict = (...latest) => {
      const results = [...y.slice(0, 1499 - latest.length), ...latest, null];
      return linear.predict({ data: { a, b, y: results } });
    };

    test('is missing if it is a common code, though training never saw it', () => {
      expect(predict(-999, -999)).toEqual(predict(null, null));
    });

    test('is passed over while it stands alone', () => {
      expect(predict(101.3)).toMatchObject({ status: 'degraded', last: y[1497] });
      expectClose(predict(101.3).value, predict(null).value, 1e-3);
      expectClose(predict(101.3, y[1498]).value, predict(null, y[1498]).value, 1e-3);
    });

    test('is passed over however old it is', () => {
      expect(predict(101.3, ...new Array(500).fill(null)).last).toBe(y[997]);
    });

    test('is followed once a second result bears it out', () => {
      expect(predict(101.3, 100.8)).toMatchObject({ status: 'ok', last: 100.8 });
      expect(predict(101.3, 100.8).value).toBeGreaterThan(90);
    });
  });

  test('a refit needs as many targets as training does', async () => {
    await expect(refitSensor(linear, upTo(steady, 29))).rejects.toThrow(/29 values .* needs 30/);
  });

  test('a refit recovers', async () => {
    const refitted = await refitSensor(linear, upTo(shifted, 1200));
    expect(refitted.trainedUntil).toBe(1199);
    expect(await maeOf(refitted)).toBeLessThan(0.5 * (await maeOf(linear)));
  });

  test('a refit learns the ranges of its inputs anew', async () => {
    const moved = {
      a: a.map((value, i) => value + (i >= 600 ? 30 : 0)),
      b,
      y: y.map((value, i) => value + (i >= 600 ? 30 : 0)),
    };
    const refitted = await refitSensor(linear, upTo(moved, 1200));
    const { score, degraded } = await backtestSensor(refitted, { data: moved });
    expect(degraded).toBe(0);
    expect(score.mae).toBeLessThan(0.2);
  });

  test('more trees help, and need trees to add to', async () => {
    const trees = await trained({
      learner: 'trees',
      options: { rounds: 60, maxDepth: 3, learningRate: 0.1 },
    });
    const grown = await refitSensor(trees, upTo(shifted, 1200), { addTrees: 100 });
    expect(await maeOf(grown)).toBeLessThan(0.8 * (await maeOf(trees)));
    await expect(refitSensor(linear, { data: shifted }, { addTrees: 5 })).rejects.toThrow(
      /no trees/,
    );
  });
});

test.each([
  [(file) => (file.version = 3), 'newer-file'],
  [(file) => (file.members = []), 'invalid-file'],
  [(file) => (file.members[0].state = {}), 'invalid-file'],
  [(file) => (file.plan.target.source = 'gone'), 'invalid-file'],
  [(file) => (file.design.features[0].of.kind = 'luck'), 'invalid-file'],
  [(file) => (file.config.self = file), 'invalid-file'],
  [(file) => (file.members[0].learner = 'unregistered'), 'invalid-option'],
])('damaged file %# is refused', (damage, code) => {
  const file = sensor.toJSON();
  damage(file);
  expectHmError(() => loadSensor(file), code);
});

test('a walk over more events than stay assessed gives what short steps give, and can go back', async () => {
  const { a, b, y } = series({ rows: 30_000 });
  const between = (from, to) => ({
    data: { a: a.slice(from, to), b: b.slice(from, to), y: y.slice(from, to) },
  });
  const config = { ...QUICK, target: { column: 'y' }, learners: [{ learner: 'online-ridge' }] };
  const trained = (await trainSensor(config, between(0, 300))).sensor;
  const whole = { data: Table.fromColumns(between(0).data) };
  const rows = await predictRows(trained, whole, { all: true });
  const live = trained.start();
  const stepwise = [];
  for (let from = 0; from < y.length; from += 1000) {
    live.add('data', between(from, from + 1000).data);
    stepwise.push(live.forecast());
  }
  expect(rows.filter(({ row }) => row % 1000 === 0)).toMatchObject(stepwise);
  expect(trained.predict(whole)).toEqual(stepwise.at(-1));
  expect(trained.predict(whole, { at: 4999 })).toEqual(stepwise[4]);
});
