// Enters a learner of your own in the sensor's contest, beside MARS.
import { check, median } from '@hm/core';
import { registerLearner, trainSensor, type Learner } from '@hm/pipeline';
import { simulateRoute } from '../torpedo-route.js';

const usualValue: Learner = {
  name: 'usual-value',
  on: 'level',
  fit: ({ y }) => median(y),
  load(state) {
    const value = check.number()(state, 'state');
    return { predict: ({ rows }) => new Float64Array(rows).fill(value) };
  },
};
registerLearner(usualValue);

const { x, temperature } = simulateRoute(600);
const { evaluation } = await trainSensor(
  {
    target: { column: 'temperature' },
    learners: [{ learner: 'usual-value' }, { learner: 'mars' }],
  },
  { heats: { ...x, temperature } },
);
for (const { label, test } of evaluation.learners) {
  console.log(`${label}: off by ${test.mae.toFixed(1)} °C`);
}
