import { trainSensor } from '@hm/pipeline';
import { manualOperator } from '../../../examples/furnace/operator.js';
import { simulateFurnace } from '../../../examples/furnace/simulate.js';

const furnace = simulateFurnace({ days: 20, tags: 13, operator: manualOperator() });
export const casts = furnace.casts.select(['Tap start', 'Coal SP', 'Si']);
export const { sensor } = await trainSensor(
  {
    target: { column: 'Si', delay: '90m' },
    sources: { casts: { time: 'Tap start', columns: { 'Coal SP': { control: {} } } } },
    learners: [{ learner: 'ridge' }],
  },
  { casts },
);
