import { loadSensor, registerLearner, trainSensor } from '@hm/pipeline';
import { expect, test } from 'vitest';
import { svm } from '../own-learners/svm';

const a = Array.from({ length: 120 }, (_, i) => Math.sin(i * i));
const data = { a, y: a.map((value) => 5 + Math.tanh(2 * value)) };

test('the support vector machine learns a bend, and its sensor can be saved', async () => {
  registerLearner(svm);
  const { sensor, evaluation } = await trainSensor(
    {
      target: { column: 'y' },
      leakScreen: false,
      features: { derived: false, targetLags: 0 },
      learners: [{ learner: svm.name }],
      combine: 'first',
      tuning: { trials: 4 },
      test: { refitEvery: 20 },
    },
    { data },
  );
  expect(evaluation.test.score.r2).toBeGreaterThan(0.97);
  expect(loadSensor(JSON.stringify(sensor)).predict({ data })).toEqual(sensor.predict({ data }));
});
