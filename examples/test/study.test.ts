import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { movingAverageForecast, paperSettings, regressionMetrics, rollingForecast } from '@hm/mars';
import { afterAll, expect, test } from 'vitest';
import { expectClose } from '../../test/support';
import { sumErrors } from '../study/score';
import { runStudy } from '../study/study';
import { fileTask } from '../task';
import { simulateRoute } from '../torpedo-route';

const folder = mkdtempSync(join(tmpdir(), 'hm-study-'));
afterAll(() => rmSync(folder, { recursive: true }));

const route = simulateRoute(300);
const x = { ...route.x, holdingHours: route.x.holdingHours.map((v, i) => (i % 11 ? v : NaN)) };
const y = route.temperature.map((value, i) => (i % 17 ? value : NaN));
const task = { title: '', target: 'final', x, y, start: 260, delay: 3 };

test('its errors are those of the moving-window forecaster and the moving average', async () => {
  const { forecasts, figures } = await runStudy(task, { forecasts: 1000 });
  const timing = { start: forecasts.first, delay: task.delay };
  const scored = y.map((value, row) => (row <= forecasts.last ? value : NaN));
  const maeOf = ({ predicted }) => regressionMetrics(scored, predicted).mae;
  const mars = (options) =>
    maeOf(
      rollingForecast(x, y, { ...paperSettings, window: 100, clamp: false, ...timing, ...options }),
    );
  const point = (id, label, at) =>
    figures
      .find((f) => f.id === id)
      .series.find((s) => s.label === label)
      .points.find((p) => p.x === at).mae;
  expectClose(
    [
      point('3a', 'w = 100', 2),
      point('4a', 'w = 100', 7),
      point('4b', 'w = 100', 8),
      point('7', 'moving average', 5),
    ],
    [
      mars({ maxDegree: 2, lags: 0 }),
      mars({ maxTerms: 7 }),
      mars({ penalty: 8 }),
      maeOf(movingAverageForecast(y, timing)),
    ],
    1e-12,
  );
  expect(point('7', 'ARIMAX', 100)).toBeLessThan(point('7', 'moving average', 5));
});

test('ARIMAX sees no result before it is known', () => {
  const job = { ...task, configurations: [{ method: 'arimax', w: 100 }], rows: [200] };
  const changed = (row) => sumErrors.run({ ...job, y: y.with(row, 0) });
  expect(changed(198)).toEqual(sumErrors.run(job));
  expect(changed(197)).not.toEqual(sumErrors.run(job));
});

test('on two threads, a file gives the JSON that one thread gives, with progress', async () => {
  const [file, out] = ['heats.csv', 'study.json'].map((name) => join(folder, name));
  const columns = { ...route.x, final: route.temperature };
  const lines = Array.from(y, (_, i) => Object.values(columns).map((values) => values[i]));
  writeFileSync(file, [Object.keys(columns), ...lines].join('\n'));
  const args = [file, '--target', 'final', '--forecasts', '10', '--threads', '2', '--out', out];
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'examples/study/main.ts', ...args],
    { encoding: 'utf8' },
  );
  expect(stderr).toMatch(/(\d+) of \1 jobs done/);
  expect(stdout).toContain('Figure 7.');
  const alone = await runStudy(await fileTask(file, { target: 'final' }), { forecasts: 10 });
  expect(JSON.parse(readFileSync(out, 'utf8'))).toEqual(alone);
});

test('too short a history is refused', async () => {
  await expect(runStudy({ ...task, start: 20 }, { forecasts: 10 })).rejects.toThrow(/more rows/);
});
