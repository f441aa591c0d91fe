import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { loadSensor } from '@hm/pipeline';
import { describe, expect, it } from 'vitest';
import { at, casts, contents, csv, file, read } from './support.js';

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

describe.concurrent('hm train as a process', () => {
  it('writes its files though nobody reads its output or its notes', async () => {
    const child = train('unread');
    child.stdout.destroy();
    child.stderr.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(loadSensor(read('unread', 'model.json')).target.column).toBe('Si');
    expect(read('unread', 'report.html')).toMatch(/Forecast of Si.*<\/html>/s);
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
