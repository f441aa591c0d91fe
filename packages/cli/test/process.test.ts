import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { loadSensor, trainSensor } from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';
import { describe, expect, it } from 'vitest';
import { at, casts, contents, csv, file, QUICK, read } from './support.js';

const entry = fileURLToPath(new URL('../src/hm.ts', import.meta.url));
const data = csv('casts.csv', casts(100));

function train(out) {
  const flags = [
    '--target',
    'Si',
    '--preset',
    'temperature-paper',
    '--threads',
    '1',
    '--out',
    at(out),
  ];
  return spawn(process.execPath, ['--import', 'tsx', entry, 'train', data, ...flags]);
}

describe.concurrent('hm as a process', () => {
  it('writes its files though nobody reads its output or its notes', async () => {
    const child = train('unread');
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(loadSensor(read('unread', 'model.json')).target.column).toBe('Si');
    expect(read('unread', 'report.html')).toMatch(/Forecast of Si.*<\/html>/s);
  });

  it("keeps the monitor's exit code though nobody reads its output", async () => {
    const rows = casts(400).map((row, i) => (i < 300 ? row : { ...row, Wind: -row.Wind }));
    const config = {
      target: { column: 'Si' },
      sources: { casts: { time: 'Time' } },
      leakScreen: false,
      ...QUICK,
    };
    const { sensor } = await trainSensor(config, {
      casts: await readTable(csv('early.csv', rows.slice(0, 300))),
    });
    const args = [
      'monitor',
      file('early.json', JSON.stringify(sensor)),
      csv('all.csv', rows),
      '--fail-on',
      'retrain',
    ];
    const child = spawn(process.execPath, ['--import', 'tsx', entry, ...args]);
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([2, null]);
  });

  it.skipIf(process.platform === 'win32')(
    'stops at Ctrl-C, says so, and leaves the earlier model',
    async () => {
      file('stopped/model.json', 'earlier');
      const child = train('stopped');
      let err = '';
      child.stderr.on('data', (text) => (err += text));
      // Its first note comes just before training.
      await once(child.stderr, 'data');
      child.kill('SIGINT');
      expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
      expect(err).toMatch(/^note: .*\nhm: stopped\..*\n$/);
      expect(contents('stopped')).toEqual({ 'model.json': 'earlier' });
    },
  );
});
