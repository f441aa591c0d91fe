import { Table } from '@hm/pipeline';
import { simulateFurnace } from '../../../../examples/furnace/simulate.js';
import { simulateRoute } from '../../../../examples/torpedo-route.js';
import type { SampleName } from '../protocol.js';
import type { Dataset } from './files.js';

// The samples are small, so that they train in a few seconds.
async function furnace(): Promise<Record<string, Table>> {
  const { casts, ladles, hourly, minutes } = simulateFurnace({ days: 60, tags: 13 });
  const days: Table[] = [];
  for await (const day of minutes.chunks()) days.push(day);
  return { casts, ladles, hourly, minutes: Table.concat(days) };
}

function route(): Record<string, Table> {
  const { x, temperature } = simulateRoute(1000);
  const heats = Table.fromColumns({
    'Tapping temperature, °C': x.initialTemperature,
    'Holding time, h': x.holdingHours,
    'Pre-treatment, min': x.pretreatmentMinutes,
    'Empty torpedo, h': x.emptyTorpedoHours,
    'Empty ladle, h': x.emptyLadleHours,
    'Temperature, °C': temperature,
  });
  return { heats };
}

export async function simulate(name: SampleName): Promise<Dataset> {
  const tables = await { furnace, route }[name]();
  return {
    tables: new Map(Object.entries(tables)),
    reading: {},
    notes: [],
    fileOf: () => undefined,
    load: () => Promise.resolve(tables),
  };
}
