import { loadSensor, refitSensor, registerLearner, trainSensor } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { afterAll, expect, test } from 'vitest';
import { ownPls } from './mean-learner';
import { QUICK, series } from './support';

const { a, b, y } = series();
const sources = { data: { a, b, y } };
const executor = createWorkerPool({ threads: 1 });
afterAll(() => executor.close());

const train = (learner, options) =>
  trainSensor(
    {
      ...QUICK,
      target: { column: 'y' },
      learners: [{ learner }],
      combine: 'first',
      test: { refitEvery: 60 },
    },
    sources,
    options,
  );
const stateOf = (sensor) => sensor.toJSON().members[0].state;

test.each(['pls', 'network'])('%s finds the drivers, and is saved and refitted', async (name) => {
  const { sensor, evaluation } = await train(name);
  expect(evaluation.test.score.mae).toBeLessThan(0.5 * evaluation.test.baselines[0].baselineMae);
  expect(
    evaluation.drivers
      .slice(0, 2)
      .map((driver) => driver.name)
      .sort(),
  ).toEqual(['a', 'b']);
  expect(loadSensor(JSON.stringify(sensor)).predict(sources)).toEqual(sensor.predict(sources));
  expect(stateOf(await refitSensor(sensor, sources)).format).toBe(`hm-${name}`);
});

test('a registered learner goes before a replaceable built-in one, on a pool too', async () => {
  registerLearner({ ...ownPls, module: undefined });
  const here = await train('pls');
  expect(stateOf(here.sensor)).toBeTypeOf('number');
  await expect(train('pls', { executor })).rejects.toThrow(/cannot find the learner "pls"/);

  registerLearner(ownPls);
  const { sensor, evaluation } = await train('pls', { executor });
  expect(evaluation.learners).toEqual(here.evaluation.learners);
  expect(loadSensor(JSON.stringify(sensor)).predict(sources)).toEqual(here.sensor.predict(sources));
});
