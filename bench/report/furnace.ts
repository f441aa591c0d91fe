import { trainSensor, type Evaluation } from '@hm/pipeline';
import { simulateFurnace, type FurnaceOptions } from '../../examples/furnace/simulate.js';

/** Trains a sensor for the simulated furnace's silicon, and gives what training found. */
export async function evaluateFurnace(size: FurnaceOptions): Promise<Evaluation> {
  const { casts, minutes, hourly, ladles, truth } = simulateFurnace(size);
  const late = truth.measuredWithTarget.map((name) => [name, { arrives: 'withTarget' }] as const);
  const { evaluation } = await trainSensor(
    {
      target: { source: 'casts', column: 'Si', delay: '90m' },
      sources: {
        casts: { key: 'Cast', time: 'Tap start', columns: Object.fromEntries(late) },
        minutes: { time: 'Timestamp' },
        hourly: { time: hourly.names[0], interval: '1h' },
        ladles: { key: 'Cast', time: 'Sampled', delay: '90m' },
      },
    },
    { casts, minutes, hourly, ladles },
  );
  return evaluation;
}
