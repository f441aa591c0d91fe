import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fitMars } from '@hm/mars';
import { afterAll, expect, test } from 'vitest';
import { ROUTE_LIMITS, simulateRoute } from '../torpedo-route';

const folder = mkdtempSync(join(tmpdir(), 'hm-forecast-'));
afterAll(() => rmSync(folder, { recursive: true }));

function forecast(lines, ...args) {
  const file = join(folder, 'heats.csv');
  writeFileSync(file, lines.join('\n'));
  return spawnSync(process.execPath, ['--import', 'tsx', 'examples/forecast.ts', file, ...args], {
    encoding: 'utf8',
  });
}

const { x, temperature } = simulateRoute(300);
const header = ['time', ...Object.keys(x), 'final'].join();
const rows = [...temperature].map((y, i) =>
  [
    new Date(1.6e12 + 1.8e6 * i).toISOString(),
    ...Object.values(x).map((values) => values[i]),
    y,
  ].join(),
);

test("the simulated route stays within the paper's limits, and has its noise", () => {
  const route = simulateRoute();
  expect(route.temperature).toHaveLength(12_195);
  for (const [name, [min, max]] of Object.entries(ROUTE_LIMITS.inputs)) {
    expect(route.x[name].every((value) => value >= min && value <= max)).toBe(true);
  }
  const mars = fitMars(route.x, route.temperature).scaled(ROUTE_LIMITS);
  expect(Math.sqrt(mars.gcv)).toBeCloseTo(0.07, 2);
});

test('a file is forecast in time order, even when it is saved newest first', () => {
  const { stdout } = forecast([header, ...rows], '--target', 'final');
  const [mars, average] = [/MARS +([\d.]+)/, /of 5 +([\d.]+)/].map((line) =>
    Number(line.exec(stdout)[1]),
  );
  expect(stdout).toContain('the last 45 of 300 rows');
  expect(mars).toBeLessThan(average);
  expect(forecast([header, ...rows.toReversed()], '--target', 'final').stdout).toBe(stdout);
});

test('rows that lack an input are kept', () => {
  const gappy = rows.map((row, i) => (i % 4 ? row : row.split(',').with(2, '').join()));
  expect(forecast([header, ...gappy], '--target', 'final').stdout).toContain('45 of 300 rows');
});

test('a misspelt target gets one message and no stack trace', () => {
  const { status, stderr } = forecast([header, ...rows], '--target', 'finel');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^[^\n]*Did you mean "final"\?\n$/);
});
