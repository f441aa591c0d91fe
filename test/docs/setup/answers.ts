import { createRandom } from '@hm/core';
import { refitSensor, trainSensor } from '@hm/pipeline';

const random = createRandom(1);

export const casts = Array.from({ length: 100 }, (_, i) => ({
  'Tap start': new Date(Date.UTC(2024, 0, 1, 2 * i)),
  Wind: random.normal(),
  Si: 0.5 + 0.1 * random.normal(),
  S: 0.03 + 0.01 * random.normal(),
}));

export const config = {
  target: { column: 'Si', delay: '90m' },
  sources: { casts: { time: 'Tap start' } },
  learners: [{ learner: 'ridge' }],
};

export const { sensor } = await trainSensor(config, { casts: casts.slice(0, 60) });
export const candidate = await refitSensor(sensor, { casts: casts.slice(0, 70) }, { force: true });
