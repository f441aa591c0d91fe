import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { quantile, type Executor } from '@hm/core';
import { loadSensor } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { DAY, START } from '../../examples/furnace/process.js';
import { formatTime, printTable } from '../harness.js';
import { give, openPlant, post, postCasts, serve, TRAINED, type Plant } from './plant.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;

const spread = (waits: number[]) => ({
  casts: String(waits.length),
  median: formatTime(quantile(waits, 0.5)),
  '99th percentile': formatTime(quantile(waits, 0.99)),
});

let opened: Promise<Plant> | undefined;
const usualPlant = (): Promise<Plant> => (opened ??= openPlant(TRAINED + 65, 40));

async function intake(): Promise<void> {
  const plant = await usualPlant();
  const service = await serve(plant, [plant.sensor]);
  const rows = [];
  for (const [k, size] of [1, 10, 1000].entries()) {
    const { minutes } = plant.between(TRAINED + 2 * k, TRAINED + 2 * k + 2);
    let time = 0;
    for (let row = 0; row < minutes.rows; row += size) {
      time += await post(service, 'minutes', minutes.slice(row, row + size));
    }
    const rate = (1000 * minutes.rows * (minutes.columns.length - 1)) / time;
    rows.push({
      'rows of 40 tags in a request': String(size),
      'values a second': Number(rate.toPrecision(3)).toLocaleString('en'),
    });
  }
  await service.close();
  printTable(rows);
}

async function latency(): Promise<void> {
  const plant = await usualPlant();
  const pool = createWorkerPool({ threads: 1 });
  // Runs the refit again and again, so that every cast comes during one.
  const executor: Executor = {
    threads: 1,
    async run(handler, inputs, options) {
      for (;;) await pool.run(handler, inputs, options);
    },
  };
  const config = { run: { refit: { every: '31d' } } };
  const service = await serve(plant, [plant.sensor], { config, executor });
  const quiet = await postCasts(service, plant, [TRAINED, TRAINED + 30]);
  await give(service, plant.between(TRAINED + 30, TRAINED + 32));
  while (!service.health().sensors[0].isRefitting) await sleep(1);
  const busy = await postCasts(service, plant, [TRAINED + 32, TRAINED + 65]);
  await service.close();
  await pool.close();
  printTable([
    { 'from a row to its stored forecast': 'alone', ...spread(quiet) },
    { 'from a row to its stored forecast': 'during a refit', ...spread(busy) },
  ]);
}

async function fleet(): Promise<void> {
  const plant = await usualPlant();
  const saved = plant.sensor.toJSON();
  // A horizon each makes them distinct. Their forecasts are timed, and not scored.
  const sensors = Array.from({ length: 100 }, (_, k) =>
    loadSensor({
      ...saved,
      plan: { ...saved.plan, target: { ...saved.plan.target, horizon: `${k}m` } },
    }),
  );
  const service = await serve(plant, sensors, {}, TRAINED - 7);
  await postCasts(service, plant, [TRAINED, TRAINED + 0.5]);
  const waits = await postCasts(service, plant, [TRAINED + 0.5, TRAINED + 3]);
  collectGarbage();
  printTable([
    {
      sensors: String(sensors.length),
      forecasts: String((await service.forecasts()).length),
      'from a row to all of its forecasts, median': formatTime(quantile(waits, 0.5)),
      'memory of the process': megabytes(process.memoryUsage().rss),
    },
  ]);
  await service.close();
}

async function year(): Promise<void> {
  const plant = await openPlant(366, 13);
  let day = TRAINED;
  const options = { config: { run: { keep: '60d' } }, now: () => START + day * DAY };
  const service = await serve(plant, [plant.sensor], options);
  const rows = [];
  while (day < 366) {
    await give(service, plant.between(day, (day += 0.25)));
    await service.idle();
    if (day % 61 > 0) continue;
    collectGarbage();
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    rows.push({
      day: String(day),
      'model in use': String(service.health().sensors[0].model),
      'heap and buffers': megabytes(heapUsed + arrayBuffers),
      process: megabytes(rss),
      store: megabytes(statSync(join(service.state, 'store.db')).size),
    });
  }
  await service.close();
  printTable(rows);
}

const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries({ intake, latency, fleet, year })) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
