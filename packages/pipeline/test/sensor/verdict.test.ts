import { createRandom } from '@hm/core';
import { backtestSensor, refitSensor, trainSensor } from '@hm/pipeline';
import { describe, expect, test } from 'vitest';
import { drivenPlant, filled, gainfulPlant, HOUR, idlePlant, labConfig, labRows } from './labs';
import { START, wander } from './support';

const LINEAR = {
  learners: [{ learner: 'ridge' }, { learner: 'ridge', label: 'level', on: 'level' }],
};

const train = (lab, rest = {}) => trainSensor(labConfig({ ...LINEAR, ...rest }), { lab });
const testOf = async (lab, rest) => (await train(lab, rest)).evaluation.test;

describe('the verdict', () => {
  test('on noise is no gain, though the last value is beaten', async () => {
    const random = createRandom(1);
    const { skill, baselines } = await testOf(
      labRows(600, () => ({ a: random.normal(), y: 5 + random.normal() })),
    );
    expect(baselines[0]).toMatchObject({ name: 'the last value', verdict: 'better' });
    expect(skill.verdict).not.toBe('better');
    expect(skill.baselineMae).toBe(Math.min(...baselines.map(({ baselineMae }) => baselineMae)));
    expect(skill.sentence).toContain(skill.baseline);
  });

  test(
    'is seldom "better" where there is nothing to learn, and mostly is where there is',
    { timeout: 120_000 },
    async () => {
      const countBetter = async (plants) => {
        let count = 0;
        for (const rows of plants) count += (await testOf(rows)).skill.verdict === 'better';
        return count;
      };
      const seeds = [...new Array(24).keys()];
      expect(await countBetter(seeds.map((seed) => idlePlant(seed, 400).rows))).toBeLessThanOrEqual(
        1,
      );
      expect(await countBetter(seeds.slice(0, 8).map(gainfulPlant))).toBeGreaterThanOrEqual(7);
    },
  );

  test('on two furnaces in one file is that with their key', async () => {
    const random = createRandom(2);
    const levels = [0, 1].map(() => wander(random, 150, 0.95));
    const lab = labRows(300, (i) => ({
      furnace: `BF${i % 2}`,
      a: random.normal(),
      y: 10 + 8 * (i % 2) + levels[i % 2][i >> 1],
    }));
    const found = await testOf(lab);
    const given = await testOf(lab, { sources: { lab: { time: 'time', key: 'furnace' } } });
    expect(found.baselines.map(({ baselineMae }) => baselineMae)).toEqual(
      given.baselines.map(({ baselineMae }) => baselineMae),
    );
    expect(found.predictions.last.slice(2)).toEqual(found.predictions.actual.slice(0, -2));
    expect(found.skill.verdict).not.toBe('better');
  });
});

describe('results are samples', () => {
  const random = createRandom(3);
  const samples = wander(random, 150, 0.6).map((value) => Math.round(1e4 * (5 + value)) / 1e4);
  const a = wander(random, 900);
  const labOf = (y) => labRows(y.length, (i) => ({ a: a[i], y: y[i] }), 1);

  test.each(['held', 'interpolated'])(
    'a target that is %s is scored on its samples',
    async (kind) => {
      const sparse = await testOf(labOf(filled(samples, 6)));
      const { predictions, score } = await testOf(labOf(filled(samples, 6, kind).slice(0, -2)));
      expect(samples).toEqual(expect.arrayContaining(predictions.actual));
      expect(Math.abs(score.count - sparse.score.count)).toBeLessThanOrEqual(1);
      expect(score.mae / sparse.score.mae).toBeCloseTo(1, 0.7);
    },
  );

  /** White noise that is sampled every twelve hours at half past, and read off its lines on the hour. */
  function offGrid(seed, hours = 1800) {
    const own = createRandom(seed);
    const taken = wander(own, hours / 12 + 2, 0).map((value) => Math.round(100 * (10 + value)));
    const line = Array.from({ length: hours }, (_, i) => {
      const k = Math.floor((i + 11.5) / 12);
      return Math.round(100 * (taken[k] + ((i + 11.5) / 12 - k) * (taken[k + 1] - taken[k]))) / 1e4;
    });
    return { taken: taken.slice(1, -1).map((value) => value / 100), line };
  }

  test('a sample between two rows counts once, in each of two keys', async () => {
    const lines = [1, 2].map((seed) => offGrid(seed).line);
    const lab = labOf(lines[0]).flatMap((row, i) =>
      lines.map((line, key) => ({ time: row.time, key, y: line[i] })),
    );
    const { score, skill } = await testOf(lab, { sources: { lab: { time: 'time', key: 'key' } } });
    expect(Math.abs(score.count - 45)).toBeLessThanOrEqual(1);
    expect(skill.verdict).not.toBe('better');
  });

  test('an input that is sampled between two rows is delayed until its next sample', async () => {
    const { taken, line } = offGrid(3);
    const lab = taken.map((y, k) => ({ time: new Date(START + (12 * k + 0.5) * HOUR), y }));
    const config = labConfig({
      ...LINEAR,
      horizon: '2h',
      sources: { lab: { time: 'time' }, tags: { time: 'time' } },
    });
    const { evaluation } = await trainSensor(config, {
      lab,
      tags: labRows(line.length, (i) => ({ line: line[i] }), 1),
    });
    expect(evaluation.test.score.mae).toBeGreaterThan(0.85 * evaluation.test.skill.baselineMae);
  });

  test('a counter, and a set point that ramps, are no interpolation', async () => {
    let [age, point, slope] = [0, 100, 0];
    const lab = labRows(900, (i) => {
      if (i % 17 === 0) slope = Math.round((50 + random.below(100) - point) / 5);
      [age, point] = [
        age > 8 && random.below(7) === 0 ? 0 : age + 1,
        point + (i % 17 < 5 ? slope : 0),
      ];
      return { age, point, y: 0.2 * age + 0.05 * point + 0.1 * random.normal() };
    });
    const { evaluation } = await train(lab, { leakScreen: false });
    expect(evaluation.warnings.map(({ code }) => code)).not.toContain('interpolated');
    expect(evaluation.test.score.mae).toBeLessThan(0.12);
  });

  test('holding is found where it began late, and an old value after blanks is no new result', async () => {
    const y = [
      ...wander(random, 500, 0.6).map((value) => 5 + value),
      ...filled(samples, 6, 'held'),
    ];
    const { sensor, evaluation } = await train(labRows(y.length, (i) => ({ y: y[i] }), 1));
    expect(evaluation.target.sampling).toBe('held');
    const dead = [...y, ...new Array(40).fill(null), y.at(-1), y.at(-1), y.at(-1), null];
    expect(sensor.predict({ lab: labRows(dead.length, (i) => ({ y: dead[i] }), 1) }).status).toBe(
      'degraded',
    );
  });

  test('a coarse target that honestly repeats stays whole', async () => {
    const y = wander(random, 400, 0.95).map((value) => Math.round(20 + 1.5 * value));
    expect((await testOf(labOf(y))).score.count).toBe(60);
  });

  test('so does one whose last digit flickers between large steps', async () => {
    const y = Array.from(
      { length: 600 },
      (_, i) => 100 + 20 * (Math.floor(i / 20) % 2) + random.below(2),
    );
    expect((await testOf(labOf(y))).score.count).toBe(90);
  });

  test('an input that is interpolated toward a later sample gives nothing away', async () => {
    const hidden = wander(random, 151, 0);
    const line = filled(hidden, 6, 'interpolated');
    // The target is the slope toward the next sample, which only the line's own future holds.
    const lab = labRows(
      900,
      (i) => ({ line: line[i], y: 5 + line[i + 1] - line[i] + 0.02 * random.normal() }),
      1,
    );
    const { score, skill } = await testOf(lab, { target: { column: 'y', delay: '8h' } });
    expect(score.mae).toBeGreaterThan(0.75 * skill.baselineMae);
  });
});

describe('leaks', () => {
  const random = createRandom(4);
  const y = wander(random, 400, 0.8).map((value) => 10 + value);
  let mean = 10;
  const averages = y.map((_, i) => (mean = 0.7 * mean + 0.3 * (y[i - 1] ?? 10)));

  test.each([
    ['the result before', (i) => y[i - 1] ?? 10],
    ['a running average', (i) => averages[i]],
  ])('a column that holds %s obeys the delay', async (_, cell) => {
    const target = { column: 'y', delay: '7h' };
    const { score, skill } = await testOf(
      labRows(400, (i) => ({ made: cell(i), y: y[i] })),
      { target },
    );
    expect(score.mae).toBeGreaterThan(0.9 * skill.baselineMae);
  });

  test('a gain that rests on the same row is measured without those columns, unless they are vouched for', async () => {
    const lab = labRows(400, (i) => {
      const weight = 100 + 10 * random.normal();
      return { wind: random.normal(), weight, load: weight * y[i], y: y[i] };
    });
    const { reliance, test: run } = (await train(lab)).evaluation;
    expect(reliance.columns.toSorted()).toEqual(['load', 'weight']);
    expect(reliance.mae / run.skill.baselineMae).toBeCloseTo(1, 0.5);
    const columns = { weight: { vouched: true }, load: { vouched: true } };
    const { evaluation } = await train(lab, { sources: { lab: { time: 'time', columns } } });
    expect(evaluation.reliance).toBeUndefined();
  });

  test('a grade that is given for the result does not become the key', async () => {
    const lab = labRows(600, () => {
      const own = 5 + random.normal();
      return { grade: own < 4.5 ? 'low' : own > 5.5 ? 'high' : 'mid', y: own };
    });
    const { evaluation } = await train(lab, { horizon: '2h' });
    expect(evaluation.target.key).toBeUndefined();
    expect(evaluation.test.score.mae).toBeGreaterThan(0.65);
  });

  test('a tag that is stamped earlier is not held back for being good', async () => {
    const lab = labRows(400, (i) => ({ y: y[i] }));
    const probe = lab.map(({ time, y }) => ({
      time: new Date(time - 1.2 * HOUR),
      probe: y + 0.02 * random.normal(),
    }));
    const config = labConfig({
      ...LINEAR,
      sources: { lab: { time: 'time' }, probe: { time: 'time' } },
    });
    const { evaluation } = await trainSensor(config, { lab, probe });
    expect(evaluation.test.score.mae).toBeLessThan(0.03);
    expect(evaluation.reliance).toBeUndefined();
  });
});

describe('cleaning keeps what is real', () => {
  test('a set point that holds still', async () => {
    const random = createRandom(5);
    const point = (i) => (i < 400 ? 380 + 5 * ((7 * Math.floor(i / 3)) % 9) : 415);
    const lab = labRows(520, (i) => ({
      point: point(i),
      y: point(i) / 100 + 0.02 * random.normal(),
    }));
    const { sensor } = await train(lab.slice(0, 400));
    const { predictions } = await backtestSensor(sensor, { lab });
    expect(predictions.predicted.at(-1)).toBeCloseTo(4.15, 1);
  });

  test('zeros that the inputs foretell are results, and false ones are counted', async () => {
    const plant = drivenPlant(500);
    const real = await testOf(plant.map((row) => ({ ...row, y: row.driver < 99 ? 0 : row.y })));
    expect(real).toMatchObject({ setAside: 0, score: { count: 75 } });
    const coded = await testOf(plant.map((row, i) => ({ ...row, y: i % 25 === 3 ? 0 : row.y })));
    expect(coded.predictions.actual).not.toContain(0);
    expect(coded.setAside).toBe(3);
  });

  test('the one driver among more columns than events, wherever it stands', async () => {
    const random = createRandom(6);
    const cells = Array.from({ length: 120 }, () =>
      Array.from({ length: 200 }, () => random.normal()),
    );
    for (const place of [0, 199]) {
      const lab = labRows(120, (i) => ({
        ...Object.fromEntries(cells[i].map((value, j) => [`x${j}`, value])),
        y: 10 + cells[i][place] + 0.6 * random.normal(),
      }));
      expect((await train(lab)).evaluation.drivers[0].name).toBe(`x${place}`);
    }
  });

  test('a mistyped year is named and set aside', async () => {
    const lab = drivenPlant(300);
    lab[50].time = new Date(Date.UTC(2042, 0, 5));
    const { sensor, evaluation } = await train(lab.slice(0, 200));
    expect(evaluation.warnings.map(({ message }) => message).join()).toContain('row 51');
    expect((await backtestSensor(sensor, { lab })).score.count).toBe(100);
    expect(sensor.predict({ lab }).time).toBe(+lab[299].time);
  });
});

test('a tag gets the window over which it acts', async () => {
  const random = createRandom(7);
  const flow = wander(random, 96 * 121, 0.5);
  const tags = labRows(flow.length, (i) => ({ flow: flow[i] }), 1 / 4);
  const acting = (end) => flow.slice(end - 15, end - 7).reduce((a, b) => a + b) / 8;
  const lab = Array.from({ length: 120 }, (_, k) => ({
    time: new Date(START + 24 * HOUR * (k + 1)),
    y: 10 + acting(96 * (k + 1)) + 0.1 * random.normal(),
  }));
  const config = labConfig({
    ...LINEAR,
    sources: { lab: { time: 'time' }, tags: { time: 'time' } },
  });
  const { sensor, evaluation } = await trainSensor(config, { lab, tags });
  expect(sensor.toJSON().plan.signals[0]).toMatchObject({ name: 'flow', window: '2h', lag: '2h' });
  expect(evaluation.test.score.mae).toBeLessThan(0.15);
});

test('a refit that forgets is refused unless forced, and one on all the data is tried and taken', async () => {
  const lab = drivenPlant(640);
  const { sensor } = await train(lab.slice(0, 500));
  const muddled = lab
    .slice(500, 545)
    .map((row, i) => (i < 30 ? { ...row, driver: 200 - row.driver } : row));
  await expect(refitSensor(sensor, { lab: muddled })).rejects.toMatchObject({
    code: 'worse-model',
  });
  await expect(refitSensor(sensor, { lab: lab.slice(465, 510) })).rejects.toThrow(
    /too few new ones/,
  );
  const trials = [];
  const onTrial = (trial) => trials.push(trial);
  await refitSensor(sensor, { lab: muddled }, { force: true, onTrial });
  await refitSensor(sensor, { lab }, { onTrial });
  expect(trials).toMatchObject([
    { isWorse: true, count: 15 },
    { isWorse: false, count: 46 },
  ]);
});
