import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import { readStoredRows } from '@hm/service';
import { expect, onTestFinished, test } from 'vitest';
import { available } from '../../../test/support/index.js';
import {
  backtest,
  between,
  brief,
  CONFIG,
  newFolder,
  PATIENTLY,
  post,
  simulate,
  train,
  TRAINED,
} from './plant.js';

const KILLS = Number(process.env.HM_RUNS ? 100 : 2);
const entry = fileURLToPath(new URL('../../cli/src/hm.ts', import.meta.url));
const hasPrlimit = () => available(!spawnSync('prlimit', ['--version']).error, 'prlimit is absent');

/** A plant that posts each row until it is acknowledged, and never again; and a webhook that takes the forecasts. */
async function setUp() {
  const plant = simulate(TRAINED + 200 * KILLS);
  const [folder, sensor, received] = [newFolder(), await train(plant), []];
  const webhook = createServer(async (request, response) => {
    received.push(
      ...(await json(request).then(
        (body) => [body],
        () => [],
      )),
    );
    response.end();
  });
  await once(webhook.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void webhook.close());
  const output = { driver: 'webhook', url: `http://127.0.0.1:${webhook.address().port}/` };
  const [config, state] = [join(folder, 'hm.config.json'), join(folder, 'state')];
  writeFileSync(config, JSON.stringify({ ...CONFIG, run: { refit: false, outputs: { output } } }));
  writeFileSync(join(folder, 'model.json'), JSON.stringify(sensor));

  const posts = Object.entries(between(plant, 0, TRAINED));
  for (let hour = TRAINED; hour < plant.casts.length; hour++) {
    const { tags, casts } = between(plant, hour, hour + 1);
    const { Si, ...event } = casts[0];
    posts.push(['tags', tags], ['casts', [event]], ['casts', casts]);
  }
  let acknowledged = 0;

  async function start() {
    const flags = ['--model', folder, '--state', state, '--port', '0'];
    const child = spawn(process.execPath, ['--import', 'tsx', entry, 'run', config, ...flags]);
    onTestFinished(() => void child.kill('SIGKILL'));
    const exit = once(child, 'exit');
    const [said] = await Promise.race([once(child.stdout, 'data'), exit]);
    return { child, exit, url: /http\S+/.exec(said)[0] };
  }

  /** Posts until one is not acknowledged, and gives its answer, if it had one. */
  async function send(url, until = posts.length) {
    for (; acknowledged < Math.min(until, posts.length); acknowledged++) {
      const response = await post(url, ...posts[acknowledged]).catch(() => undefined);
      if (!response?.ok) return response;
    }
  }

  async function expectNothingLost(url) {
    const hours = Math.ceil(acknowledged / 3) + 2;
    await send(url, 2 + 3 * hours);
    const rows = between(plant, 0, TRAINED + hours);
    for (const [name, all] of Object.entries(rows)) {
      expect((await readStoredRows(state, name)).toRows()).toEqual(all);
    }
    const listed = await (await fetch(`${url}/api/forecasts`)).json();
    expect(listed.map(brief)).toEqual(await backtest(sensor, rows));
    const distinct = () => [...new Set(received.map((each) => JSON.stringify(each)))];
    await expect.poll(() => distinct().length, PATIENTLY).toBe(listed.length);
    expect(distinct().map((text) => JSON.parse(text))).toEqual(
      listed.map(({ actual, ...sent }) => sent),
    );
    return { forecasts: listed.length, repeats: received.length - listed.length };
  }
  return { start, send, expectNothingLost };
}

test(
  `after ${KILLS} kills no acknowledged row is lost, and each forecast is stored once and sent`,
  { timeout: 60_000 * KILLS },
  async ({ annotate }) => {
    const { start, send, expectNothingLost } = await setUp();
    const random = createRandom(1);
    for (let kill = 0; kill < KILLS; kill++) {
      const { child, exit, url } = await start();
      await Promise.all([
        send(url),
        sleep(400 * random.uniform()).then(() => child.kill('SIGKILL')),
        exit,
      ]);
    }
    const { child, exit, url } = await start();
    await annotate(JSON.stringify(await expectNothingLost(url)));
    child.kill('SIGTERM');
    expect(await exit).toEqual([0, null]);
  },
);

test.skipIf(!hasPrlimit())(
  'while its files cannot grow it acknowledges nothing, and then goes on',
  async () => {
    const { start, send, expectNothingLost } = await setUp();
    const { child, url } = await start();
    const limit = (bytes) =>
      spawnSync('prlimit', ['--pid', String(child.pid), `--fsize=${bytes}:`]);
    const health = async () => (await fetch(`${url}/health`)).status;
    // The writes that fail are of rows, of forecasts and of the output's place in turn.
    for (let bytes = 300_000; bytes < 600_000; bytes += 29_000) {
      limit(bytes);
      expect((await send(url)).status).toBe(503);
      expect(await health()).toBe(503);
    }
    limit('unlimited');
    await expectNothingLost(url);
    expect(await health()).toBe(200);
  },
);
