import { createRandom } from '@hm/core';
import { loadSensor, trainSensor } from '@hm/pipeline';
import { describe, expect, test } from 'vitest';
import { MINUTE, QUICK, series, START, wander } from './support';

const sum = (values) => values.reduce((a, b) => a + b, 0);
const effectOf = ({ contributions }, name) =>
  contributions.find(({ column }) => column === name)?.effect ?? 0;

function slopeOf(x, y) {
  const centred = x.map((value) => value - sum(x) / x.length);
  return sum(centred.map((value, i) => value * y[i])) / sum(centred.map((value) => value ** 2));
}

describe.each([
  { memory: 0, delay: 0, lag: 0 },
  { memory: 0.9, delay: 0, lag: 3 },
  { memory: 0.8, delay: 3, lag: 2 },
])('inputs with a memory of $memory, a delay of $delay and a lag of $lag', async (shape) => {
  const { memory, delay, lag } = shape;
  const rows = 400;
  const random = createRandom(3);
  const [a, b, idle] = [0, 1, 2].map(() => wander(random, rows, memory));
  const y = wander(random, rows, 0.95).map(
    (drift, i) => 10 + 2 * a[i] - (b[i - lag] ?? 0) + 0.5 * drift + 0.15 * random.normal(),
  );
  const data = { a, b, idle, y };
  const config = { ...QUICK, target: { column: 'y', delay }, test: { refitEvery: 100 } };
  const { sensor, evaluation } = await trainSensor(config, { data });

  test.each([
    ['a', 0],
    ['b', lag],
  ])("the effect and the driver of %s have the size of the model's response", (name, back) => {
    const [responses, effects] = [[], []];
    for (let at = rows - 10; at < rows; at++) {
      const [up, down] = [0.5, -0.5].map((move) => {
        const moved = data[name].map((value, i) => (i === at - back ? value + move : value));
        return sensor.explain({ data: { ...data, [name]: moved } }, { at });
      });
      responses.push(up.forecast.value - down.forecast.value);
      effects.push(effectOf(up, name) - effectOf(down, name));
    }
    const { values, contributions } = evaluation.drivers.find((each) => each.name === name);
    const response = sum(responses) / responses.length;
    expect(Math.abs(response)).toBeGreaterThan(0.5);
    expect(Math.abs(sum(effects) / sum(responses) - 1)).toBeLessThan(0.25);
    expect(Math.abs(slopeOf(values, contributions) / response - 1)).toBeLessThan(0.25);
  });

  test('the drivers come in the order of their effects on the plant', () => {
    const names = evaluation.drivers.map(({ name }) => name).filter((name) => name !== 'y');
    expect(names.slice(0, 2)).toEqual(['a', 'b']);
  });

  test('the changes add up to the step from the forecast before', () => {
    const [before, now] = [rows - 2, rows - 1].map((at) => sensor.explain({ data }, { at }));
    for (const { column, effect, change } of now.contributions) {
      expect(change).toBeCloseTo(effect - effectOf(before, column), 12);
    }
    expect(sum(now.contributions.map(({ change }) => change))).toBeCloseTo(
      now.forecast.value - before.forecast.value,
      10,
    );
    expect(loadSensor(JSON.stringify(sensor)).explain({ data })).toEqual(now);
  });
});

test('a grade counts from the commonest one, and the daily cycle from its mean', async () => {
  const random = createRandom(1);
  const hours = [...Array(24 * 20).keys()];
  const grade = hours.map(() => (random.below(4) === 0 ? 'hard' : 'soft'));
  const cycle = (hour) => Math.sin((2 * Math.PI * hour) / 24);
  const data = {
    time: hours.map((hour) => new Date(START + 60 * hour * MINUTE)),
    grade,
    y: hours.map((i) => 10 + 3 * (grade[i] === 'hard') + cycle(i) + 0.1 * random.normal()),
  };
  const { sensor } = await trainSensor(
    {
      ...QUICK,
      target: { column: 'y' },
      sources: { data: { time: 'time' } },
      learners: [{ learner: 'ridge', on: 'level' }],
      features: { targetLags: 0 },
      combine: 'first',
    },
    { data },
  );
  for (const hour of hours.slice(-24)) {
    const explanation = sensor.explain({ data }, { at: data.time[hour] });
    expect(effectOf(explanation, 'grade')).toBeCloseTo(grade[hour] === 'hard' ? 3 : 0, 0);
    expect(effectOf(explanation, 'time of day and week')).toBeCloseTo(cycle(hour), 0);
  }
});

test.each([100, 1])(
  'the worst misses are named and explained, refitting every %d',
  async (refitEvery) => {
    const { a, b, y } = series({ rows: 160 });
    const config = {
      ...QUICK,
      learners: [{ learner: 'ridge' }],
      target: { column: 'y' },
      test: { refitEvery },
    };
    // The meter of a jumps once, and the plant does not.
    const data = { a: a.map((value, i) => (i === 150 ? value + 2 : value)), b, y };
    const { misses, test } = (await trainSensor(config, { data })).evaluation;
    const { row, actual, predicted } = test.predictions;
    const errors = actual.map((value, i) => Math.abs(value - predicted[i]));
    expect(misses.map(({ index }) => errors[index])).toEqual(
      errors.toSorted((p, q) => q - p).slice(0, 10),
    );
    const miss = misses.find(({ index }) => row[index] === 151);
    expect(miss.contributions[0].column).toBe('a');
    expect(miss.base + sum(miss.contributions.map(({ effect }) => effect))).toBeCloseTo(
      predicted[miss.index],
      10,
    );
  },
);

test('what is added in doses is shown against its sum', async () => {
  const random = createRandom(2);
  const [readings, doses] = [[], []];
  for (let i = 0, y = 0; i < 300; i++) {
    const [heat, time] = [`H${Math.floor(i / 4)}`, START + 10 * i * MINUTE];
    const added = Array.from({ length: i % 4 && 1 + random.below(4) }, (_, k) => ({
      heat,
      time: new Date(time - (k + 1) * MINUTE),
      power: 1 + random.uniform(),
    }));
    y = (i % 4 ? y : 50) + 2 * sum(added.map(({ power }) => power)) + 0.1 * random.normal();
    doses.push(...added);
    readings.push({ heat, time: new Date(time), y });
  }
  const linked = { time: 'time', key: 'heat' };
  const config = {
    ...QUICK,
    target: { column: 'y' },
    sources: { readings: linked, doses: linked },
  };
  const { drivers } = (await trainSensor(config, { readings, doses })).evaluation;
  const power = drivers.find(({ name }) => name === 'power');
  expect(power.sum).toMatch(/^summed /);
  expect(slopeOf(power.values, power.contributions)).toBeGreaterThan(1);
});
