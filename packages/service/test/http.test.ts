import { request } from 'node:http';
import { readStoredRows } from '@hm/service';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { at, backtest, between, brief, PATIENTLY, post, simulate, start, train } from './plant.js';

const plant = simulate(240);
let sensor;
beforeAll(async () => (sensor = await train(plant)));
afterEach(() => vi.unstubAllEnvs());

/** The status of a request with headers that `fetch` would not send. */
const statusOf = (url, headers, method = 'GET') =>
  new Promise((resolve, reject) => {
    request(url, { method, headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

test('posted rows are stored once, and their forecasts are listed', async () => {
  const { url } = await start(sensor);
  for (const source of ['tags', 'casts', 'casts']) {
    const response = await post(url, source, plant[source]);
    expect(await response.json()).toEqual({ stored: plant[source].length });
  }
  const forecasts = await (await fetch(`${url}/api/forecasts`)).json();
  expect(forecasts.map(brief)).toEqual(await backtest(sensor, plant));
  expect(await (await fetch(`${url}/api/forecasts?last=2`)).json()).toEqual(forecasts.slice(-2));

  const metrics = await (await fetch(`${url}/metrics`)).text();
  expect(metrics).toContain(`hm_forecast{sensor="casts.Si"} ${forecasts.at(-1).predicted}\n`);
  expect(metrics).toContain('hm_rows_total{source="tags"} 480\n');
  expect(await (await fetch(`${url}/health`)).json()).toMatchObject({ due: 0, faults: [] });
});

test('of several targets, each has its own results and its own page', async () => {
  const rows = { tags: plant.tags, casts: plant.casts.map((row) => ({ ...row, Mn: row.Si ** 2 })) };
  const other = await train(rows, { target: { source: 'casts', column: 'Mn', delay: '3h' } });
  const service = await start([sensor, other]);
  await service.give(rows);
  const own = (await service.forecasts()).filter(({ target }) => target === 'Mn');
  expect(own.map(brief)).toEqual(await backtest(other, rows));
  const page = await (await fetch(`${service.url}/?target=casts.Mn`)).text();
  expect(page).toMatch(/<h1>Mn[^]*aria-current="false"\s*>Si<[^]*aria-current="true"\s*>Mn</);
});

test('a bad post is refused whole, with its cause', async () => {
  const { url, state } = await start(sensor);
  const good = { Time: at(0), Wind: 1 };
  for (const [source, body, status, message, headers] of [
    ['tag', [good], 404, /The sources are "casts", "tags"/],
    ['tags', '[{', 400, /not JSON/],
    ['tags', good, 400, /must be an array/],
    ['tags', [good, { ...good, Wind: [1] }], 400, /rows\[1\] must be an object of/],
    ['tags', [good, { Wind: 1 }], 400, /Row 2 has no time/],
    ['tags', [good, { Time: 'noon' }], 400, /"noon" is not a time/],
    ['tags', [good, { Time: '2204-01-01T00:00Z' }], 400, /Check its year/],
    ['tags', [{ Wind: 1 }], 400, /Time/],
    ['tags', [good], 415, /application\/json/, { 'content-type': 'text/plain' }],
  ]) {
    const response = await post(url, source, body, headers);
    expect([response.status, (await response.json()).error]).toEqual([
      status,
      expect.stringMatching(message),
    ]);
  }
  const tooLong = { 'content-length': 17 * 2 ** 20, 'content-type': 'application/json' };
  expect(await statusOf(`${url}/api/rows/tags`, tooLong, 'POST')).toBe(413);
  await expect(readStoredRows(state, 'tags')).rejects.toThrow(/holds no rows/);
  expect((await post(url, 'tags', [])).status).toBe(200);
});

test('requests beyond the rate are turned away', async () => {
  const { url } = await start(sensor);
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  let count = 0;
  while (count < 3000 && (await statusOf(`${url}/page.js`, {}, 'HEAD')) === 200) count++;
  clock.mockRestore();
  expect(count).toBe(2000);
});

test("another site's page, or its name pointed at this machine, is refused", async () => {
  const { url } = await start(sensor);
  const { port } = new URL(url);
  const list = `${url}/api/forecasts`;
  expect(await statusOf(list, { host: `localhost:${port}` })).toBe(200);
  expect(await statusOf(list, { origin: url })).toBe(200);
  for (const headers of [
    { host: `other.example:${port}`, 'sec-fetch-site': 'same-origin' },
    { host: `127.0.0.1.other.example:${port}` },
    { origin: 'http://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
  ]) {
    expect(await statusOf(list, headers)).toBe(403);
    expect(await statusOf(`${url}/api/rows/tags`, headers, 'POST')).toBe(403);
  }
  const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' };
  expect(await statusOf(url, link)).toBe(200);
});

test('any address but loopback needs a token, which every request must then carry', async () => {
  await expect(start(sensor, { host: '0.0.0.0' })).rejects.toThrow(/needs a token/);
  await expect(start(sensor, { run: { token: 'written-out' } })).rejects.toThrow(/environment/);
  vi.stubEnv('PLANT_TOKEN', 'a:long token');
  const { url } = await start(sensor, { run: { token: { env: 'PLANT_TOKEN' } } });
  for (const path of ['/', '/health', '/metrics', '/api/forecasts']) {
    expect(await statusOf(url + path, {})).toBe(401);
    expect(await statusOf(url + path, { authorization: 'Bearer a:long' })).toBe(401);
  }
  const bearer = { authorization: 'Bearer a:long token', host: 'plant.example' };
  expect(await statusOf(url, bearer)).toBe(200);
  const basic = { authorization: `Basic ${btoa('anyone:a:long token')}` };
  expect(await statusOf(url, basic)).toBe(200);
  expect(await statusOf(url, { ...basic, origin: 'http://other.example' })).toBe(403);
});

test('a secret reaches no message, page or model', async () => {
  vi.stubEnv('PLANT_TOKEN', 'long-secret');
  const run = { token: { env: 'PLANT_TOKEN' } };
  const tags = () => Promise.reject(new Error('long-secret was refused'));
  const service = await start(sensor, { run, sources: { tags } });
  await expect.poll(() => service.notices, PATIENTLY).toEqual(['source tags: *** was refused']);
  expect(service.health().faults).toEqual(service.notices);

  const connection = { driver: 'mqtt', url: 'mqtt://broker' };
  const sources = { casts: { time: 'Time', key: 'Cast' }, tags: { time: 'Time', connection } };
  expect(JSON.stringify(await train(between(plant, 0, 240), { run, sources }))).toBe(
    JSON.stringify(sensor),
  );
});

test.each([
  [{ evry: '1h' }, /run\.evry is not known\. Did you mean "every"/],
  [{ keep: '30' }, /run\.keep: must be a duration/],
  [{ refit: { every: 5 } }, /run\.refit\.every is 5, but the times are dates/],
  [{ outputs: { lab: { driver: 'webhok' } } }, /run\.outputs\.lab\.driver is "webhok"/],
])('the settings %j are refused', async (run, message) => {
  await expect(start(sensor, { run })).rejects.toThrow(message);
});
