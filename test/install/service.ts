// What .ci/install-check runs after `hm train heats.csv --out model`: hm run, through one refit.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readStoredRows, type Health, type ListedForecast } from '@hm/service';

const config = { target: { column: 'si' }, sources: { data: { file: 'heats.csv' } } };
writeFileSync('run.json', JSON.stringify({ ...config, run: { refit: { every: 50 } } }));
rmSync('state', { recursive: true, force: true });
const flags = ['--model', 'model', '--state', 'state', '--port', '0'];
const child = spawn('hm', ['run', 'run.json', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
const exit = once(child, 'exit');
try {
  const [said] = await Promise.race([once(child.stdout, 'data'), exit]);
  const url = /http\S+/.exec(String(said))?.[0] ?? assert.fail('hm run did not start.');
  const get = async <T>(path: string) => (await (await fetch(url + path)).json()) as T;
  await fetch(`${url}/api/rows/data`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify([{ wind: 4050, coke: 380 }]),
  });
  const [forecast] = await get<ListedForecast[]>('/api/forecasts');
  assert.equal(forecast.time, 300);
  assert.match(await (await fetch(url)).text(), /<output>\d/);
  for (let tries = 0; (await get<Health>('/health')).sensors[0].shadow === null; tries++) {
    assert.ok(tries < 1200, 'No refit came.');
    await sleep(100);
  }
  assert.equal((await readStoredRows('state', 'data')).rows, 301);
} finally {
  child.kill();
  await exit;
}
