// A small simulated plant, and a service on it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '@hm/core';
import { backtestSensor, Table, trainSensor } from '@hm/pipeline';
import { startService } from '@hm/service';
import { afterAll, afterEach } from 'vitest';

export const HOUR = 3_600_000;
export const at = (hour) => new Date(Date.UTC(2024, 0, 1) + hour * HOUR);

/** Hourly casts, and a tag by the half hour. From `changeAt` on, the tag works the other way. */
export function simulate(hours, changeAt = Infinity) {
  const random = createRandom(7);
  const rounded = (value) => Number(value.toFixed(3));
  const [casts, tags] = [[], []];
  for (let hour = 0; hour < hours; hour++) {
    const wind = random.normal();
    for (const before of [0.75, 0.25]) {
      tags.push({ Time: at(hour - before), Wind: rounded(wind + 0.05 * random.normal()) });
    }
    const Si = rounded(1 + (hour < changeAt ? 0.2 : -0.2) * wind + 0.03 * random.normal());
    casts.push({ Time: at(hour), Cast: `C${hour}`, Si });
  }
  return { casts, tags };
}

export const CONFIG = {
  target: { source: 'casts', column: 'Si', delay: '90m', spec: { min: 0.7, max: 1.3 } },
  sources: { casts: { time: 'Time', key: 'Cast' }, tags: { time: 'Time' } },
  learners: [{ learner: 'ridge', on: 'level', window: 80 }],
  combine: 'first',
};

/** The sensors learn from so many hours. */
export const TRAINED = 200;

/** The rows of the casts from one hour up to another, with the tags that lead to them. */
export const between = ({ casts, tags }, from, to) => ({
  tags: tags.slice(2 * from, 2 * to),
  casts: casts.slice(from, to),
});

export const tablesOf = (rows) =>
  Object.fromEntries(Object.entries(rows).map(([name, each]) => [name, Table.fromRows(each)]));

export const train = async (plant, config = {}) =>
  (await trainSensor({ ...CONFIG, ...config }, tablesOf(between(plant, 0, TRAINED)))).sensor;

/** What a backtest and a service must agree on. */
export const brief = ({ time, predicted, lower, upper, status, actual }) => {
  return { time, predicted, lower, upper, status, actual };
};

export async function backtest(sensor, rows) {
  const { predictions } = await backtestSensor(sensor, tablesOf(rows));
  return Array.from(predictions.time, (time, i) => ({
    ...brief(Object.fromEntries(Object.entries(predictions).map(([name, all]) => [name, all[i]]))),
    time: sensor.target.clock === 'time' ? new Date(time).toISOString() : time,
  }));
}

const root = mkdtempSync(join(tmpdir(), 'hm-service-'));
const running = [];
afterEach(() => Promise.all(running.splice(0).map((service) => service.close())));
afterAll(() => rmSync(root, { recursive: true }));

export const newFolder = () => mkdtempSync(join(root, 'folder-'));

/** A service on a free port, which is closed after the test. `notices` gathers its messages. */
export async function start(sensors, { run, ...options } = {}) {
  const [notices, state] = [[], options.state ?? newFolder()];
  const service = await startService({
    sensors: [sensors].flat(),
    port: 0,
    config: { run: { refit: false, ...run } },
    onNotice: ({ message }) => notices.push(message),
    ...options,
    state,
  });
  running.push(service);
  const give = async (rows) => {
    for (const [name, each] of Object.entries(rows)) await service.add(name, each);
  };
  return { ...service, notices, state, give };
}

export const post = (url, source, body, headers = {}) =>
  fetch(`${url}/api/rows/${source}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });

/** For `expect.poll`: long enough for any machine. */
export const PATIENTLY = { timeout: 100_000, interval: 20 };
