import { join } from 'node:path';
import { trainSensor, type Sensor, type Table } from '@hm/pipeline';
import { startService, type Service, type ServiceOptions } from '@hm/service';
import { DAY, START } from '../../examples/furnace/process.js';
import { recordFurnace, type Tables } from '../../examples/live/furnace.js';
import { scratchFolder } from '../harness.js';

/** The sensors learn from so many days. */
export const TRAINED = 40;

/** A simulated furnace, and a sensor with the default learners. */
export async function openPlant(days: number, tags: number) {
  const { config, between } = await recordFurnace(days, tags);
  const { sensor } = await trainSensor(config, between(0, TRAINED));
  return { sensor, between };
}

export type Plant = Awaited<ReturnType<typeof openPlant>>;

export async function give(service: Service, tables: Tables): Promise<void> {
  for (const [name, table] of Object.entries(tables)) await service.add(name, table);
}

/** A service that holds the rows of training, from a day on. */
export async function serve(
  { between }: Plant,
  sensors: readonly Sensor[],
  options: Partial<ServiceOptions> = {},
  from = 0,
): Promise<Service & { state: string }> {
  const state = join(scratchFolder(), 'state');
  const config = { run: { refit: false, every: false } };
  const service = await startService({ sensors, state, port: 0, config, ...options });
  await give(service, between(from, TRAINED));
  return { ...service, state };
}

/** Posts rows as JSON, and gives the milliseconds until the answer. */
export async function post({ url }: Service, source: string, table: Table): Promise<number> {
  const request = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(table.toRows()),
  };
  const start = performance.now();
  const response = await fetch(`${url}/api/rows/${source}`, request);
  const answer = await response.text();
  if (!response.ok) throw new Error(answer);
  return performance.now() - start;
}

/** Posts the casts of some days, each after the rows before it, and gives the time that each took. */
export async function postCasts(
  service: Service,
  { between }: Plant,
  [from, to]: readonly [number, number],
): Promise<number[]> {
  const { casts } = between(from, to);
  const days = Array.from(casts.column('Tap start').values, (time) => (time - START) / DAY);
  const waits: number[] = [];
  for (const [row, end] of [...days, to].entries()) {
    const { casts: _, ...others } = between(days[row - 1] ?? from, end);
    for (const [name, table] of Object.entries(others)) await post(service, name, table);
    if (row < casts.rows) waits.push(await post(service, 'casts', casts.slice(row, row + 1)));
  }
  return waits;
}
