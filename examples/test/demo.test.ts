import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSensor } from '@hm/pipeline';
import { afterAll, expect, test, vi } from 'vitest';
import { demonstrate, furnacePlant, routePlant } from '../demo';
import { simulateRoute } from '../torpedo-route';

const folder = mkdtempSync(join(tmpdir(), 'hm-demo-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('the demo trains both simulated plants, and says where their reports are', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const quick = { learners: [{ learner: 'ridge' }], tuning: { trials: 0 } };
  const plants = [routePlant(600), furnacePlant(30, 13)].map((plant) => ({
    ...plant,
    config: { ...plant.config, ...quick },
  }));
  await demonstrate(plants, folder);
  const printed = log.mock.calls.join('\n');
  for (const { name, config } of plants) {
    const read = (file) => readFileSync(join(folder, name, file), 'utf8');
    expect(printed).toContain(join(folder, name, 'report.html'));
    expect(read('report.html')).toContain(`Forecast of ${config.target.column}`);
    expect(loadSensor(read('model.json')).target.column).toBe(config.target.column);
  }
  expect(printed).toContain('"Si load" may be measured together with Si');
});

test('given a file, the demo prints its moving-window forecast and no more', () => {
  const { x, temperature } = simulateRoute(100);
  const rows = [...temperature].map((y, i) => [x.holdingHours[i], y + 1, y].join());
  const file = join(folder, 'heats.csv');
  writeFileSync(file, ['holding,copy,final', ...rows].join('\n'));
  const args = [
    '--import',
    'tsx',
    'examples/demo.ts',
    file,
    '--target',
    'final',
    '--ignore',
    'copy',
  ];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stdout).toMatch(/the last 15 of 100 rows.*moving-window MARS.*last value/s);
  expect(stdout).not.toContain('Simulated');
  expect(stderr).toContain('Inputs: holding\n');
});
