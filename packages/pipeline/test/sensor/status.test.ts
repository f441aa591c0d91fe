import { createRandom } from '@hm/core';
import { backtestSensor, registerLearner, trainSensor } from '@hm/pipeline';
import { beforeAll, describe, expect, test } from 'vitest';
import { drivenPlant, labConfig } from './labs';

const [TRAINED, ALL] = [600, 3000];

const plant = drivenPlant(ALL, 1).map((row, i) => {
  const isStopped = i % 100 >= 90 && i % 100 < 96;
  const grade = Math.floor(i / 7) % 2 ? 'A' : 'B';
  return {
    ...row,
    grade,
    wind: isStopped ? 0 : 50,
    y: isStopped ? 4 + (row.y - 10) : row.y + (grade === 'A' ? 1 : 0),
  };
});

const config = labConfig({ operating: [{ column: 'wind', min: 10 }] });
let sensor;
beforeAll(async () => {
  ({ sensor } = await trainSensor(config, { lab: plant.slice(0, TRAINED) }));
}, 120_000);

const withFault = (fault) => plant.flatMap((row, i) => (i < TRAINED ? row : fault(row, i)));
const lateIn = (i, period, length) => i % period >= period - length;

const FAULTS = {
  'a shutdown': (row) => row,
  'a typo': (row, i) => (i % 20 === 5 ? { ...row, y: row.y * (i % 40 === 5 ? 10 : 0.1) } : row),
  'a typo that is sent twice': (row, i) =>
    i % 20 === 5 ? [0, 1].map(() => ({ ...row, y: 10 * row.y })) : row,
  'a lost driver': (row, i) => (lateIn(i, 60, 25) ? { ...row, driver: null } : row),
  'a lost idle tag': (row, i) => (lateIn(i, 60, 25) ? { ...row, idle: null } : row),
  'a new grade': (row, i) => (lateIn(i, 150, 20) ? { ...row, grade: 'C', y: row.y + 1.5 } : row),
};

test.each(Object.keys(FAULTS))(
  'after %s, a band holds nearly its level in each status',
  async (name) => {
    const { predictions } = await backtestSensor(sensor, { lab: withFault(FAULTS[name]) });
    const { actual, lower, upper, status } = predictions;
    // No forecast can hold the typo itself.
    const honest = [...actual.keys()].filter((i) => actual[i] > 1.6 && actual[i] < 17);
    const byStatus = ['ok', 'degraded', 'abstained'].map((own) =>
      honest.filter((i) => status[i] === own),
    );
    expect(byStatus[0].length).toBeGreaterThan(honest.length / 2);
    for (const rows of byStatus.filter(({ length }) => length >= 40)) {
      const held = rows.filter((i) => lower[i] <= actual[i] && actual[i] <= upper[i]);
      expect(held.length / rows.length, status[rows[0]]).toBeGreaterThanOrEqual(0.85);
    }
  },
);

describe('one forecast', () => {
  const calm = drivenPlant(451, 2);
  let own;
  beforeAll(async () => {
    ({ sensor: own } = await trainSensor(labConfig(), { lab: calm.slice(0, 400) }));
  }, 120_000);

  const forecastAfter = (change) => {
    const lab = calm.map((row, i) => ({
      ...row,
      ...change(row, i),
      ...(i === 450 && { y: null }),
    }));
    return own.predict({ lab }, { at: lab[450].time });
  };

  test('a doubt counts by how far it can move the forecast', () => {
    const lost = (name) => forecastAfter((_, i) => i > 440 && { [name]: null });
    const clean = forecastAfter(() => ({}));
    expect([clean, lost('idle'), lost('driver')].map(({ status }) => status)).toEqual([
      'ok',
      'ok',
      'degraded',
    ]);
    expect(lost('driver').reasons).toEqual(['No usable recent value of driver.']);
  });

  test.each([10, 0.1])(
    'a result %d times the usual is followed only once a second bears it out',
    (factor) => {
      const clean = forecastAfter(() => ({}));
      const after = (count) => forecastAfter((row, i) => i >= 450 - count && { y: factor * row.y });
      expect(after(1).status).toBe('degraded');
      expect(Math.abs(after(1).value - clean.value)).toBeLessThan(0.5);
      expect(after(2).last).toBe(factor * calm[449].y);
    },
  );
});

test('one wild member cannot drag the blend', async () => {
  registerLearner({
    name: 'wild',
    fit: () => null,
    load: () => ({
      predict: ({ x }) =>
        x.idle.map((idle, i) =>
          idle > 22 ? -1000 : (x['driver: change since last target'][i] || 0) / 5,
        ),
    }),
  });
  const random = createRandom(2);
  const lab = drivenPlant(400).map((row, i) => ({
    ...row,
    idle: i < 20 || i > 380 ? 23 : 20 + random.uniform(),
  }));
  const learners = [{ learner: 'wild' }, { learner: 'ridge' }, { learner: 'huber' }];
  const { evaluation } = await trainSensor(labConfig({ learners }), { lab });
  const { predicted, actual } = evaluation.test.predictions;
  expect(Math.max(...predicted.map((value, i) => Math.abs(value - actual[i])))).toBeLessThan(2);
});
