import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { paperSettings, regressionMetrics, rollingForecast } from '@hm/mars';
import { loadSensor } from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasPython, isFull } from '../../test/support';
import { simulateFurnace } from '../furnace/simulate';
import { writeFurnace } from '../furnace/write';
import { simulateRoute } from '../torpedo-route';

const folder = mkdtempSync(join(tmpdir(), 'hm-jobs-'));
afterAll(() => rmSync(folder, { recursive: true }));

const output = async (program, args) =>
  (await promisify(execFile)(program, args, { env: { ...process.env, NO_COLOR: '1' } })).stdout;
const script = (name) => ['--import', 'tsx', `examples/jobs/${name}.ts`];
const run = (name, ...args) => output(process.execPath, [...script(name), ...args]);
const numbersIn = (text, pattern) => text.match(pattern).slice(1).map(Number);

test('every script is listed, shown on the site and run here', () => {
  const places = ['examples/README.md', 'docs/examples.md', 'examples/test/jobs.test.ts'];
  for (const text of places.map((path) => readFileSync(path, 'utf8'))) {
    const names = readdirSync('examples/jobs').map((file) => file.replace(/\.\w+$/, ''));
    expect(names.filter((name) => !text.includes(name))).toEqual([]);
  }
});

test("fit-mars gives an interval as wide as the simulation's noise", async () => {
  const printed = await run('fit-mars');
  const [value, lower, upper] = numbersIn(printed, /(\d+) °C, from (\d+) to (\d+)/);
  expect(value).toBeGreaterThan(lower);
  expect(value).toBeLessThan(upper);
  expect((upper - lower) / (2 * 1.645 * 0.064 * 220)).toBeCloseTo(1, 0);
  expect(printed).toMatch(/SELECT .*"holdingHours"/s);
});

test('fit-trees stops early, and its shares add up to the forecast', async () => {
  const printed = await run('fit-trees');
  const [rounds, value] = numbersIn(printed, /Kept (\d+) trees.*?([\d.]+) °C/s);
  const shares = printed.trim().split('\n').slice(2).map(parseFloat);
  expect(rounds).toBeLessThan(1000);
  expect(shares.reduce((a, b) => a + b)).toBeCloseTo(value, 0);
});

test('forecast-live agrees with a replay of the same heats', async () => {
  const { x, temperature } = simulateRoute(600);
  const { predicted } = rollingForecast(x, temperature, { ...paperSettings, delay: 2 });
  const { mae } = regressionMetrics(temperature, predicted);
  expect(await run('forecast-live')).toContain(`${mae.toFixed(2)} °C`);
});

test('find-bad-readings flags the two bad ones', async () => {
  const lines = (await run('find-bad-readings')).trim().split('\n');
  expect(lines.filter((line) => !line.endsWith('ok'))).toEqual(['1500 spike', '-10 limits']);
});

test.skipIf(!hasPython('xgboost'))('python-model predicts as XGBoost does', async () => {
  const path = join(folder, 'xgboost.json');
  const theirs = await output('python3', ['examples/jobs/python-model.py', path]);
  expect(Number(await run('python-model', path))).toBeCloseTo(Number(theirs), 6);
});

describe.runIf(isFull)('on the simulated furnace', () => {
  const furnace = simulateFurnace({ days: 45, tags: 13 });
  const model = join(folder, 'model.json');
  let verdict;
  beforeAll(async () => {
    await writeFurnace(furnace, folder);
    verdict = await run('train-sensor', folder);
  });

  test('link-exports finds the planted lags', async () => {
    const printed = await run('link-exports', folder);
    for (const { tag, casts } of furnace.truth.lags) {
      expect(printed).toContain(`${tag} median 2.5h: lag ${casts}`);
    }
  });

  test('train-sensor writes a model and a report', () => {
    expect(verdict).toMatch(/Si/);
    expect(loadSensor(readFileSync(model, 'utf8')).target.column).toBe('Si');
    expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('<svg');
  });

  test('serve-sensor gives ask-service the forecast of the whole tables, and refuses bad questions', async () => {
    const service = spawn(process.execPath, [...script('serve-sensor'), model, '0']);
    try {
      const [url] = /http\S+/.exec(await once(service.stdout, 'data'));
      for (const body of ['{', 'null', '{ "tables": {} }']) {
        const response = await fetch(`${url}/forecast`, { method: 'POST', body });
        expect([response.status, await response.json()]).toEqual([
          400,
          { error: expect.any(String) },
        ]);
      }
      const { value, status } = loadSensor(readFileSync(model, 'utf8')).predict({
        casts: await readTable(join(folder, 'casts.csv')),
        minutes: await readTable(join(folder, 'minutes/*.csv')),
      });
      const served = JSON.parse(await run('ask-service', folder, url));
      expect(served).toMatchObject({ value: expect.closeTo(value, 10), status });
    } finally {
      service.kill();
    }
  });

  test('monitor-sensor refits once the results no longer follow the tags', async () => {
    const later = join(folder, 'later');
    const { casts, ...rest } = simulateFurnace({ days: 60, tags: 13 });
    const silicon = casts.column('Si');
    const changed = casts.with([{ ...silicon, values: silicon.values.toReversed() }]);
    await writeFurnace({ ...rest, casts: changed }, later);
    expect(await run('monitor-sensor', model, later)).toMatch(/^retrain: /);
    expect(existsSync(join(later, 'refitted.json'))).toBe(true);
  });
});
