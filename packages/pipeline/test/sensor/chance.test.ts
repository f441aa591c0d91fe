import { createRandom } from '@hm/core';
import { backtestSensor, trainSensor } from '@hm/pipeline';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectHmError } from '../../../../test/support';
import { readConfig } from '../../src/config/read';
import { Chances, passableSpecOf } from '../../src/forecast/chance';
import { QUICK, wander } from './support';

const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

test("before any result, a limit at the interval's end is passed as often as its level says", () => {
  const size = fc.double({ min: 0.01, max: 100, noNaN: true });
  fc.assert(
    fc.property(size, size, fc.double({ min: 0.5, max: 0.99, noNaN: true }), (down, up, level) => {
      const interval = { forecast: 3, lower: 3 - down, upper: 3 + up };
      const { below, above } = new Chances({ min: 3 - down, max: 3 + up }, level).of(interval);
      expect(below).toBeCloseTo((1 - level) / 2, 8);
      expect(above).toBeCloseTo((1 - level) / 2, 8);
      expect(new Chances({ max: 3 }, level).of(interval)).toEqual({ below: 0, above: 0.5 });
    }),
  );
});

test('chances learn that errors are skewed, and are scored as a plain count would score them', async () => {
  const random = createRandom(2);
  const x = wander(random, 4000, 0.7);
  const y = x.map((value) => 10 + value - 0.6 * Math.log(1 - random.uniform()));
  const spec = { min: 9.2, max: 12 };
  const config = { ...QUICK, learners: [{ learner: 'huber' }], target: { column: 'y', spec } };
  const early = { x: x.slice(0, 1000), y: y.slice(0, 1000) };
  const { sensor, evaluation } = await trainSensor(config, { data: early });
  expect(evaluation.target.spec).toEqual(spec);
  const { chances, predictions } = await backtestSensor(sensor, { data: { x, y } });
  const { actual, below, above, last } = predictions;

  // The truth, given the input: an exponential tail above 10 + x.
  const beyond = (limit, row) => Math.min(1, Math.exp((10 + x[row - 1] - limit) / 0.6));
  const truth = predictions.row.flatMap((row) => [1 - beyond(9.2, row), beyond(12, row)]);
  const pairs = actual.flatMap((value, i) => [
    { chance: below[i], isOff: value < 9.2, wasOff: last[i] < 9.2 },
    { chance: above[i], isOff: value > 12, wasOff: last[i] > 12 },
  ]);
  expect(chances.brier).toBeCloseTo(mean(pairs.map((each) => (each.chance - each.isOff) ** 2)), 12);
  expect(chances.brier).toBeLessThan(1.1 * mean(truth.map((p, i) => (p - pairs[i].isOff) ** 2)));
  expect(chances.brier).toBeLessThan(Math.min(chances.baseRateBrier, chances.lastValueBrier));
  for (const { chance, observed, count } of chances.calibration) {
    if (count >= 300) expect(Math.abs(chance - observed)).toBeLessThan(0.05);
  }
  const count = (sounds) => ({
    caught: pairs.filter((each) => sounds(each) && each.isOff).length,
    missed: pairs.filter((each) => !sounds(each) && each.isOff).length,
    falseAlarms: pairs.filter((each) => sounds(each) && !each.isOff).length,
  });
  expect(chances.lastValueAlarm).toEqual(count(({ wasOff }) => wasOff));
  expect(chances.alarms).toContainEqual({
    threshold: 0.3,
    ...count(({ chance }) => chance >= 0.3),
  });
});

test.each([[{}], [{ min: 2, max: 1 }]])('the spec %j is refused', (spec) => {
  expectHmError(
    () => readConfig({ target: { column: 'y', spec } }),
    'invalid-option',
    /target\.spec/,
  );
});

test('a limit that no result can pass has no chance, and a forecast on a limit may pass it', () => {
  const target = { spec: { min: 0, max: 2 }, rules: { limits: { min: 0 } } };
  expect(passableSpecOf(target)).toEqual({ max: 2 });
  const onBound = { forecast: 0, lower: 0, upper: 1 };
  expect(new Chances({ max: 0 }, 0.9).of(onBound)).toEqual({ below: 0, above: 0.5 });
});
