import { paperSettings, rollingForecast } from '@hm/mars';
import { configJsonSchema, registerLearner, Table, trainHorizons, trainSensor } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../../test/support';
import { meanChange } from './mean-learner';
import { changed, MINUTE, plant, plantConfig, QUICK, series, START } from './support';

const { a, b, y, random } = series();
const train = (config, data = { a, b, y }, options = {}) =>
  trainSensor(
    { ...QUICK, ...config, target: { column: 'y', ...config.target } },
    { data },
    options,
  );
const columnOf = ({ data }, name) => data.columns.find((column) => column.name === name);
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test('the test is the last 15% of the rows that have a target, and beats the last value', async () => {
  const { evaluation } = await train(
    {},
    { a, b, y: y.map((value, i) => (i % 50 === 49 ? null : value)) },
  );
  const { predictions, score, baselines } = evaluation.test;
  expect(predictions.row).toEqual(
    y
      .map((_, i) => i + 1)
      .filter((row) => row % 50)
      .slice(-59),
  );
  expect(predictions.actual).toEqual(predictions.row.map((row) => y[row - 1]));
  expect(score.mae).toBeLessThan(0.35 * baselines[0].baselineMae);
  expect(evaluation.data.lags.columns.map(({ name, lag }) => [name, lag]).sort()).toEqual([
    ['a', 0],
    ['b', 3],
  ]);
  expect(
    evaluation.drivers
      .slice(0, 2)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['a', 'b']);
});

test("the last value is that of the event's own key, where keys take turns", async () => {
  const furnace = y.map((_, i) => (i % 2 ? 'north' : 'south'));
  const data = {
    time: y.map((_, i) => new Date(START + i * MINUTE)),
    furnace,
    a,
    y: y.map((value, i) => value + 50 * (i % 2)),
  };
  const { sensor, evaluation } = await train(
    { sources: { data: { time: 'time', key: 'furnace' } } },
    data,
  );
  const { row, time, last } = evaluation.test.predictions;
  expect(last).toEqual(row.map((each) => data.y[each - 3]));
  expect(sensor.predict({ data }, { at: time.at(-1) }).last).toBe(last.at(-1));
});

test('a table with nothing but a target gets a sensor, even a constant one', async () => {
  const { evaluation } = await trainSensor(
    { target: { column: 'y' }, tuning: { trials: 0 } },
    { data: { y: y.slice(0, 60) } },
  );
  expect(evaluation.test.score.mae).toBeLessThan(1.3 * evaluation.test.baselines[0].baselineMae);
  const data = { a: a.slice(0, 40), y: Array(40).fill(5) };
  const { sensor } = await trainSensor(
    { target: { column: 'y' }, tuning: { trials: 0 } },
    { data },
  );
  expect(sensor.predict({ data }).value).toBe(5);
});

describe('the leak screen', () => {
  const data = { a, b, y, load: y.map((value) => 7 * value + 0.05 * random.normal()) };

  test('makes a suspect arrive with the target, and says so', async () => {
    const { evaluation } = await train({}, data);
    expect(evaluation.warnings[0]).toMatchObject({ code: 'leak', columns: ['load'] });
    expect(evaluation.test.score.mae).toBeGreaterThan(0.08);
  });

  test('lets the user vouch for it', async () => {
    const { evaluation } = await train(
      { sources: { data: { columns: { LOAD: { vouched: true } } } } },
      data,
    );
    expect(codesOf(evaluation)).not.toContain('leak');
    expect(evaluation.test.score.mae).toBeLessThan(0.03);
  });
});

describe('cleaning', () => {
  test('takes codes and impossible values from the target, and leaves a real chill', async () => {
    const dirty = y.map((value, i) =>
      i % 20 === 7 ? -200 : i === 390 ? 1 : i === 391 ? 99 : value,
    );
    const { evaluation } = await train({ target: { max: 50 } }, { a, b, y: dirty });
    const { actual } = evaluation.test.predictions;
    expect([Math.min(...actual), Math.max(...actual) < 50]).toEqual([1, true]);
    expect(evaluation.warnings.find(({ code }) => code === 'targets-removed').message).toMatch(
      /^21 values/,
    );
  });

  test("lets a real change of an input's level through at once", async () => {
    const step = (values) => values.map((value, i) => value + (i >= 380 ? 5 : 0));
    const { predictions } = (await train({}, { a: step(a), b, y: step(y) })).evaluation.test;
    const from = predictions.row.indexOf(381);
    expectClose(
      predictions.predicted.slice(from, from + 5),
      predictions.actual.slice(from, from + 5),
      0.08,
    );
  });

  test('blanks the cell that breaks a named group', async () => {
    const twin = a.map((value, i) => value + 0.05 * random.normal() + (i === 399 ? 2 : 0));
    const data = { a, b, twin, y };
    const { sensor } = await train(
      { cleaning: { joint: [{ columns: ['a', 'twin'] }] }, test: { refitEvery: 60 } },
      data,
    );
    expect(sensor.predict({ data }, { at: 398 }).status).toBe('ok');
    expect(sensor.predict({ data }).reasons[0]).toMatch(/No usable recent value of (a|twin)/);
  });

  test('abstains while the plant is stopped, with the last value, and does not learn from the stop', async () => {
    const isOff = (i) => (i >= 100 && i < 130) || (i >= 370 && i < 375);
    const data = {
      a,
      b,
      wind: a.map((_, i) => (isOff(i) ? 0 : 100 + (i % 3))),
      y: y.map((value, i) => (isOff(i) ? 30 + a[i] : value)),
    };
    const { evaluation, sensor } = await train({ operating: [{ column: 'wind', min: 50 }] }, data);
    const { row, status, predicted, last } = evaluation.test.predictions;
    expect(row.filter((_, i) => status[i] === 'abstained')).toEqual([371, 372, 373, 374, 375]);
    expect(predicted[row.indexOf(373)]).toBe(last[row.indexOf(373)]);
    expect(sensor.toJSON().inputs.find(({ name }) => name === 'wind').min).toBe(100);
  });
});

test('selection records why a column went and what stands in for it, and keeps pinned ones', async () => {
  const data = {
    a,
    b,
    y,
    copy: a.map((value) => 2 * value + 1),
    flat: a.map(() => 3),
    spare: b.map((value) => -value),
  };
  const { evaluation } = await train(
    { sources: { data: { columns: { spare: { pinned: true } } } } },
    data,
  );
  const gone = columnOf(evaluation, 'a').dropped ? 'a' : 'copy';
  expect(columnOf(evaluation, gone).dropped).toMatchObject({
    reason: 'correlated',
    standIn: gone === 'a' ? 'copy' : 'a',
  });
  expect(columnOf(evaluation, 'flat').dropped.reason).toBe('constant');
  expect(columnOf(evaluation, 'b').dropped.standIn).toBe('spare');
  expect(evaluation.data.funnel.map(({ columns }) => columns)).toEqual([5, 4, 2, 2, 2]);
  const off = await train({ selection: false }, data);
  expect(off.evaluation.data.funnel.at(-1).columns).toBe(4);
});

test('encoders run inside the model, and their outputs are traced back to the columns', async () => {
  const grade = a.map((_, i) => ['soft', 'hard', 'mid'][(i >> 3) % 3]);
  const data = { a, b, grade, y: y.map((value, i) => value + (grade[i] === 'hard' ? 3 : 0)) };
  const { evaluation, sensor } = await train(
    {
      encode: [{ kind: 'pca', columns: ['a', 'b'], components: 2 }],
      learners: [{ learner: 'ridge', on: 'level' }],
    },
    data,
  );
  expect(
    evaluation.drivers
      .slice(0, 3)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['a', 'b', 'grade']);
  expect(
    sensor.predict({ data: { ...data, grade: grade.map(() => 'new') } }).value,
  ).toBeGreaterThan(5);
});

test('rows that share a time keep their own cells, and learn nothing from each other', async () => {
  const time = a.map((_, i) => new Date(START + (i >> 2) * 60 * MINUTE));
  const data = { time, a, y: a.map((value) => 3 * value + 1.2 * random.normal()) };
  const { evaluation } = await train({ sources: { data: { time: 'time' } } }, data);
  const { row, last } = evaluation.test.predictions;
  expect(last).toEqual(row.map((number) => data.y[(((number - 1) >> 2) << 2) - 1]));
  expect(evaluation.test.score.mae).toBeLessThan(1.2);
});

test('weights and recency decide which events count', async () => {
  const turned = y.map((value, i) => value - (i >= 200 ? 2 * a[i] : 0));
  const data = { a, b, y: turned, w: a.map((_, i) => Number(i >= 200)) };
  const mae = async (target, learner) =>
    (
      await train(
        {
          target,
          sources: { data: { columns: { w: { ignore: true } } } },
          learners: [{ learner: 'ridge', ...learner }],
          combine: 'first',
        },
        data,
      )
    ).evaluation.test.score.mae;
  const plain = await mae({}, {});
  for (const better of [
    await mae({ weight: 'w' }, {}),
    await mae({}, { halfLife: 25 }),
    await mae({}, { window: 130 }),
  ]) {
    expect(better).toBeLessThan(0.6 * plain);
  }
});

describe('presets', () => {
  test("the temperature paper's equals the moving-window forecaster", async () => {
    const long = series({ rows: 2050 });
    const { evaluation } = await trainSensor(
      {
        target: { column: 'y' },
        preset: 'temperature-paper',
        test: { share: 0.005, refitEvery: 1 },
      },
      { data: { a: long.a, b: long.b, y: long.y } },
    );
    const { predicted } = rollingForecast({ a: long.a, b: long.b }, long.y, {
      ...paperSettings,
      start: 2039,
    });
    expectClose(evaluation.test.predictions.predicted, predicted.subarray(2039), 1e-9);
  });

  test("the silicon paper's tunes trees on the level, from lagged inputs alone", async () => {
    const config = {
      target: { column: 'y' },
      preset: 'silicon-paper',
      tuning: { trials: 6 },
      validation: { folds: 2, method: 'shuffled' },
      test: { refitEvery: 60 },
    };
    const { sensor, evaluation } = await trainSensor(config, { data: { a, b, y } });
    expect(sensor.toJSON().design.features.map(({ name }) => name)).toEqual([
      'a',
      'b',
      'b: 3 events back',
    ]);
    expect(evaluation.tuning[0].history).toHaveLength(6);
    // Trials share their folds' stages and bins, which a run without tuning fits for itself.
    const [{ options }] = sensor.toJSON().members;
    const learners = [{ learner: 'trees', on: 'level', options }];
    const fixed = await trainSensor({ ...config, learners }, { data: { a, b, y } });
    expect(fixed.evaluation.tuning).toEqual([]);
    expect(fixed.evaluation.learners).toEqual(evaluation.learners);
    const losses = evaluation.tuning[0].history.map(({ loss }) => loss ?? Infinity);
    expect(Math.min(...losses)).toBeCloseTo(fixed.evaluation.learners[0].validationMae, 3);
    expect(evaluation.test.baselines[0].verdict).toBe('better');
  });
});

test("a user's own learner works in this thread and on a pool", async () => {
  registerLearner(meanChange);
  const config = {
    learners: [{ learner: 'mean-change' }],
    combine: 'first',
    test: { refitEvery: 60 },
  };
  const executor = createWorkerPool({ threads: 1 });
  for (const options of [{}, { executor }]) {
    const { predicted, last } = (await train(config, undefined, options)).evaluation.test
      .predictions;
    const first =
      y[0] -
      y
        .slice(0, 340)
        .toSorted((p, q) => p - q)
        .slice(169, 171)
        .reduce((p, q) => p + q) /
        2;
    expectClose(predicted[0] - last[0], (first + y[339] - y[0]) / 340, 1e-12);
  }
  await executor.close();
});

test('each horizon gets its own sensor, and a longer one is harder', async () => {
  const [near, far] = await trainHorizons(
    { ...QUICK, target: { column: 'y' } },
    { data: { a, b, y } },
    [0, 4],
  );
  expect(far.sensor.target.horizon).toBe(4);
  expect(far.evaluation.test.score.mae).toBeGreaterThan(2 * near.evaluation.test.score.mae);
});

test('training reports its stages and can be cancelled', async () => {
  const stages = new Set();
  await train({ tuning: { trials: 2 } }, undefined, {
    onProgress: ({ stage }) => stages.add(stage),
  });
  expect([...stages]).toEqual(['linking', 'tuning', 'fitting']);
  await expect(train({}, undefined, { signal: AbortSignal.abort() })).rejects.toMatchObject({
    code: 'aborted',
  });
});

test('training lets timers run without a pool, and one of them can cancel it', async () => {
  const long = series({ rows: 3000 });
  const controller = new AbortController();
  const progress = [];
  const onProgress = (each) => {
    if (progress.push(each) === 2) setTimeout(() => controller.abort(), 1);
  };
  const config = { learners: [{ learner: 'trees', options: { rounds: 100_000 } }] };
  const training = train(
    config,
    { a: long.a, y: long.y },
    { onProgress, signal: controller.signal },
  );
  await expect(training).rejects.toMatchObject({ code: 'aborted' });
  expect(progress.map(({ stage }) => stage)).toEqual(['linking', 'linking']);
});

test.each(['weekday', 'steady state', 'y: last known', 'b: latest'])(
  'a column named %s is an input like any other',
  async (name) => {
    const long = series({ rows: 520 });
    const time = long.y.map((_, i) => new Date(START + 240 * i * MINUTE));
    const config = {
      sources: { data: { time: 'time' } },
      learners: [{ learner: 'ridge' }],
      test: { refitEvery: 99 },
    };
    const forecastsWith = async (own) =>
      (await train(config, { time, [own]: long.a, b: long.b, y: long.y })).evaluation.test
        .predictions.predicted;
    expect(await forecastsWith(name)).toEqual(await forecastsWith('a'));
  },
);

test("a built-in learner's name cannot be taken, and the weights are among the columns needed", async () => {
  expect(() => registerLearner({ ...meanChange, name: 'ridge' })).toThrow(/built-in/);
  const { sensor } = await train({ target: { weight: 'w' } }, { a, y, w: a.map(() => 1) });
  expect(sensor.needs.sources.data.columns).toContain('w');
});

test('a gap in the lab does not slow the intervals for good', async () => {
  const gapped = y.map((value, i) => (i >= 271 && i < 351 ? null : value));
  const rateOf = async (values) =>
    (await train({}, { a, y: values })).sensor.toJSON().intervals[0].rate;
  expect(await rateOf(gapped)).toBe(await rateOf(y));
});

test('a source that covers another period is pointed out', async () => {
  const sources = plant();
  const historian = changed(sources.historian, 'time', (time) => time + 1e10);
  const { evaluation } = await trainSensor(plantConfig(), { ...sources, historian });
  expect(evaluation.warnings.find(({ code }) => code === 'low-match').message).toMatch(
    /0% .* "historian"/,
  );
});

test.each([
  [{ target: { column: 'yy' } }, 'missing-column', /"yy".*"y"/],
  [{ horizen: 1 }, 'invalid-option', /horizen is not known. Did you mean "horizon"/],
  [{ selection: { viff: 5 } }, 'invalid-option', /selection.viff .* "vif"/],
  [{ sources: { data: { columns: { aa: { ignore: true } } } } }, 'missing-column', /"aa"/],
  [{ sources: { other: {} } }, 'missing-column', /"other" is needed/],
  [{ target: { delay: '90m' } }, 'invalid-option', /no time column/],
  [{ target: { delay: 390 } }, 'invalid-shape', /known before the test/],
  [{ learners: [{ learner: 'tres' }] }, 'invalid-option', /Did you mean "trees"/],
  [{ learners: [{ learner: 'trees', options: { depth: 2 } }] }, 'invalid-option', /depth/],
  [{ operating: [{ column: 'a' }] }, 'invalid-option', /needs min, max or is/],
])('the config %j is refused with its cause', async (config, code, message) => {
  await expect(train(config)).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test('a target of text is refused', async () => {
  await expect(
    train({}, Table.fromColumns({ y: y.map((value) => (value > 10 ? 'high' : 'low')) })),
  ).rejects.toThrow(/must hold numbers/);
});

test('the JSON Schema requires the target and describes the options', () => {
  const { required, properties } = configJsonSchema();
  expect(required).toEqual(['target']);
  expect(properties.level.default).toBe(0.9);
  expect(properties.horizon.description).toMatch(/before its event/);
});
