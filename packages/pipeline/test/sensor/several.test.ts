import { createRandom } from '@hm/core';
import {
  compareSensors,
  loadSensorSet,
  readConfigs,
  SensorSet,
  Table,
  toSource,
  trainSensor,
  trainSensors,
} from '@hm/pipeline';
import { describe, expect, test } from 'vitest';
import { expectHmError } from '../../../../test/support';
import { MINUTE, QUICK, START, wander } from './support';

const HOUR = 60 * MINUTE;
const FAST = { ...QUICK, learners: [{ learner: 'ridge' }], test: { refitEvery: 100 } };

/** Simulated casts whose S mirrors the same sample's Si, and whose Ti follows the Si of two casts before. */
function plant(rows = 300) {
  const random = createRandom(4);
  const time = Array.from({ length: rows }, (_, i) => new Date(START + i * HOUR));
  const wind = wander(random, rows);
  const Si = wind.map((value) => 5 + 0.3 * value + random.normal());
  const S = Si.map((value) => 10 - value + 0.6 * random.normal());
  const Ti = Si.map((_, i) => (Si[i - 2] ?? 5) + 0.1 * random.normal());
  return { lab: { time, Si, S, Ti }, tags: { time, wind } };
}

describe('several targets and horizons', async () => {
  const { lab, tags } = plant();
  const config = {
    ...FAST,
    target: [{ column: 'Si', delay: '90m' }, { column: 'S' }, { column: 'Ti' }],
    horizon: ['0m', '2h'],
    sources: { lab: { time: 'time' }, tags: { time: 'time' } },
  };
  const stream = toSource(Table.fromColumns(tags), 50);
  let passes = 0;
  const counted = { columns: stream.columns, chunks: () => (passes++, stream.chunks()) };
  const trained = await trainSensors(config, { lab, tags: counted });
  const set = new SensorSet(trained.map(({ sensor }) => sensor));

  test('they share their passes over a stream, and the furthest is the sensor that it would be alone', async () => {
    expect(passes).toBe(2);
    const alone = await trainSensor(readConfigs(config)[3], { lab, tags });
    expect(JSON.stringify(trained[3])).toBe(JSON.stringify(alone));
  });

  test('a target is known to the others only when the lab reports, and then serves them', () => {
    const [, , S, , Ti] = trained.map(({ evaluation }) => evaluation);
    expect(S.target.delay).toBe('90m');
    // With the sample's own Si the error would be 0.48, and with nothing it is 0.93.
    expect(S.test.score.mae).toBeGreaterThan(0.75);
    expect(Ti.test.score.mae).toBeLessThan(0.15);
    const changed = { ...lab, Si: lab.Si.map((value, i) => (i >= 298 ? value + 1 : value)) };
    expect(set.predict({ lab: changed, tags })).toEqual(set.predict({ lab, tags }));
  });

  test('one call gives every horizon from the latest data, also after saving', () => {
    const forecasts = loadSensorSet(JSON.stringify(set)).predict({ lab, tags });
    const now = START + 299 * HOUR;
    expect(forecasts.map(({ target, cutoff, time }) => [target, cutoff, time])).toEqual(
      ['Si', 'S', 'Ti'].flatMap((target) => [0, 2].map((h) => [target, now, now + h * HOUR])),
    );
    expect(forecasts[1]).toMatchObject(trained[1].sensor.predict({ lab, tags }));
    expect(loadSensorSet(JSON.stringify(trained[0].sensor)).sensors).toHaveLength(1);
  });

  test('what cannot be meant is refused', async () => {
    const twice = { ...config, target: [{ column: 'Si' }, { column: 'Si' }] };
    expectHmError(() => readConfigs(twice), 'invalid-option', /named twice/);
    expectHmError(() => readConfigs({ target: [{ colum: 'Si' }] }), 'invalid-option', /colum/);
    const columns = { wind: { control: { sign: { Si: '+', Tii: '-' } } } };
    const signed = { ...config, sources: { ...config.sources, tags: { time: 'time', columns } } };
    expectHmError(() => readConfigs(signed), 'invalid-option', /"Tii", which is no target/);
    await expect(trainSensor(config, { lab, tags })).rejects.toThrow(/trainSensors/);
    await expect(compareSensors(...set.sensors.slice(0, 2), { lab, tags })).rejects.toThrow(
      /one target and horizon/,
    );
  });

  test('models are compared only if results reach both equally soon', async () => {
    const sooner = { ...config, target: { column: 'Si', delay: '30m' }, horizon: '0m' };
    const { sensor } = await trainSensor(sooner, { lab, tags });
    await expect(compareSensors(set.sensors[0], sensor, plant(340))).rejects.toThrow(
      /delay of 90m, and the other after 30m/,
    );
  });
});

describe('a planned column', () => {
  const random = createRandom(5);
  const time = Array.from({ length: 300 }, (_, i) => new Date(START + i * HOUR));
  const coke = time.map(() => random.normal());
  const y = coke.map((value) => 5 + value + 0.1 * random.normal());
  const train = (planned) =>
    trainSensor(
      {
        ...FAST,
        target: { column: 'y' },
        horizon: '4h',
        sources: { data: { time: 'time', columns: { coke: { planned } } } },
      },
      { data: { time, coke, y } },
    );

  test('serves as far ahead as it is known, and no further', async () => {
    const errors = [];
    for (const planned of [true, '4h', '3h', false]) {
      errors.push((await train(planned)).evaluation.test.score.mae < 0.15);
    }
    expect(errors).toEqual([true, true, false, false]);
  });

  test('is none if it has a delay of its own, though its source is planned', async () => {
    const trainWith = (own) =>
      trainSensor(
        {
          ...FAST,
          target: { column: 'y' },
          horizon: '4h',
          sources: {
            lab: { time: 'time' },
            plan: { time: 'time', planned: true, columns: { coke: own } },
          },
        },
        { lab: { time, y }, plan: { time, coke } },
      );
    expect((await trainWith({})).evaluation.test.score.mae).toBeLessThan(0.15);
    expect((await trainWith({ delay: '1h' })).evaluation.test.score.mae).toBeGreaterThan(0.6);
    await expect(trainWith({ delay: '1h', planned: true })).rejects.toThrow(/one of the two/);
  });

  test('has rows ahead of the present, which do not move the cut-off', async () => {
    const { sensor } = await train(true);
    const data = { time, coke, y: y.map((value, i) => (i < 290 ? value : null)) };
    const forecast = sensor.predict({ data });
    expect(forecast.time).toBe(time[293].getTime());
    expect(forecast.value).toBeCloseTo(5 + coke[293], 0);
  });
});

test('two models are compared on the events that neither learned from', async () => {
  const { lab } = plant(400);
  const train = async (rows, columns) => {
    const head = Object.entries(lab).map(([name, values]) => [name, values.slice(0, rows)]);
    const config = {
      ...FAST,
      target: { column: 'Ti' },
      sources: { lab: { time: 'time', columns } },
    };
    return (await trainSensor(config, { lab: Object.fromEntries(head) })).sensor;
  };
  const [blind, sighted] = [await train(200, { Si: { ignore: true } }), await train(300, {})];
  const result = await compareSensors(blind, sighted, { lab });
  const errorOf = (sensor) =>
    lab.time
      .slice(300)
      .reduce(
        (sum, at, i) => sum + Math.abs(sensor.predict({ lab }, { at }).value - lab.Ti[300 + i]),
        0,
      );
  expect(result).toMatchObject({ verdict: 'better', count: 100, from: START + 300 * HOUR });
  expect(result.mae).toBeCloseTo(errorOf(sighted) / 100, 10);
  expect(result.baselineMae).toBeCloseTo(errorOf(blind) / 100, 10);
  const later = Object.entries(lab).map(([name, values]) => [name, values.slice(3)]);
  const candidateSources = { lab: Object.fromEntries(later) };
  expect(await compareSensors(blind, sighted, { lab }, { candidateSources })).toEqual(result);
  expect((await compareSensors(sighted, blind, { lab })).verdict).toBe('worse');
  await expect(compareSensors(blind, await train(400, {}), { lab })).rejects.toThrow(/newer data/);
});
