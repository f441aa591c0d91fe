// The silicon paper's Figure 11 on the simulated furnace: trees, networks and a learner of our own,
// with and without cleaning and selection.   tsx examples/own-learners/main.ts
import { registerLearner, trainSensor, type SensorConfig } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { simulateFurnace } from '../furnace/simulate.js';
import { svm } from './svm.js';

registerLearner(svm);

const { casts, minutes, truth } = simulateFurnace({ days: 60, tags: 100 });
const withTarget = truth.measuredWithTarget.map(
  (name) => [name, { arrives: 'withTarget' }] as const,
);
const config: SensorConfig = {
  preset: 'silicon-paper',
  target: { source: 'casts', column: 'Si', delay: '90m' },
  sources: {
    casts: { time: 'Tap start', columns: Object.fromEntries(withTarget) },
    minutes: { time: 'Timestamp' },
  },
  learners: [
    { learner: 'trees', on: 'level' },
    { learner: 'svm' },
    { learner: 'network', on: 'level' },
  ],
  tuning: { trials: 6 },
  validation: { folds: 3 },
  test: { refitEvery: 45 },
};

const executor = createWorkerPool();
console.log('Simulated blast furnace: the mean absolute error of silicon in the forward test.');
const stages = { 'cleaned and selected': {}, raw: { cleaning: false, selection: false } } as const;
for (const [name, settings] of Object.entries(stages)) {
  const { evaluation } = await trainSensor(
    { ...config, ...settings },
    { casts, minutes },
    { executor },
  );
  const errors = evaluation.learners.map(({ label, test }) => `${label} ${test.mae.toFixed(3)}`);
  console.log(`${name.padEnd(22)}${errors.join('   ')}`);
}
await executor.close();
