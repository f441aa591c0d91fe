import { configJsonSchema } from '@hm/pipeline';
import { describe, expect, it, vi } from 'vitest';
import { simulateFurnace } from '../../../examples/furnace/simulate.js';
import { writeFurnace } from '../../../examples/furnace/write.js';
import { hasShared, sharedPath } from '../../../test/support/index.js';
import { at, casts, csv, file, hm, QUICK, read, stamp } from './support.js';

vi.mock('@hm/pipeline/node', async (original) => {
  const { inProcess } = await import('@hm/pipeline');
  return { ...(await original()), createWorkerPool: () => ({ ...inProcess, close() {} }) };
});
vi.mock('@hm/report', () => ({ renderReport: () => '' }));

async function init(name, ...args) {
  const result = await hm('init', ...args, '--out', at(name, 'hm.config.json'));
  return { ...result, config: result.code === 0 && JSON.parse(read(name, 'hm.config.json')) };
}

/** Trains what init wrote, with one quick learner. */
async function evaluate(name, config) {
  const path = file(`${name}/quick.json`, JSON.stringify({ ...config, ...QUICK }));
  expect(await hm('train', path, '--out', at(name, 'model'))).toMatchObject({ code: 0 });
  return JSON.parse(read(name, 'model', 'evaluation.json'));
}

const rows = casts(60);
const data = csv('casts.csv', rows);

describe('hm init', () => {
  it("links the simulated furnace's files, with the safe reading of each", async () => {
    const files = await writeFurnace(simulateFurnace({ days: 33, tags: 13 }), at('furnace'));
    const { out, config } = await init(
      'furnace',
      ...Object.values(files).flat(),
      '--target',
      'si',
      '--delay',
      '90m',
    );
    expect(config).toMatchObject({
      $schema: './hm.config.schema.json',
      target: { source: 'casts', column: 'Si', delay: '90m', availableAt: 'Tap end' },
      sources: {
        casts: {
          file: 'casts.csv',
          key: 'Cast',
          time: 'Tap start',
          columns: { 'Cast avg temp': { vouched: false } },
        },
        ladles: { file: 'ladles.csv', key: 'Cast', time: 'Sampled', delay: '90m' },
        hourly: { time: 'Hour', interval: '1h', stamp: 'start' },
        minutes: { file: 'minutes/*.csv', time: 'Timestamp' },
      },
    });
    expect(out).toMatch(/own row.*"Cast avg temp"/);
    expect(JSON.parse(read('furnace', 'hm.config.schema.json'))).toEqual(configJsonSchema());
    expect(
      (await init('furnace', at('furnace'), '--target', 'Si', '--delay', '90m', '--force')).config,
    ).toEqual(config);
    const { sources } = (await evaluate('furnace', config)).data;
    expect(sources.map(({ matchRate }) => matchRate > 0.9)).toEqual([true, true, true, true]);
  });

  it('waits for what a lab reports by the clock, for the end of a date, and for amounts without times', async () => {
    const heats = (name, cells) =>
      csv(
        name,
        rows.map((row, i) => ({ Heat: 5000 + i, ...cells(row) })),
      );
    const days = [1, 2, 5, 11, 13].map((day) => ({
      Day: stamp(24 * day).slice(0, 10),
      Ash: day / 7,
    }));
    const { config } = await init(
      'late',
      heats('heats.csv', ({ Time, Si }) => ({ Time, Si })),
      heats('slag.csv', ({ Time, Wind }) => ({ Sampled: Time, Basicity: Wind })),
      heats('wire.csv', ({ Coke }) => ({ Wire: Coke })),
      csv('coke.csv', days),
      ...['--target', 'Si', '--delay', '4h'],
    );
    expect(config.sources).toMatchObject({ slag: { delay: '4h' }, coke: { interval: '1d' } });
    expect(config.sources.wire).toEqual({ file: '../wire.csv', key: 'Heat' });
  });

  it.skipIf(!hasShared())("links the ladle furnace's tables", async () => {
    const { config } = await init(
      'ladle',
      sharedPath('data/ladle-furnace/*.csv'),
      '--target',
      'Temperature',
    );
    const dating = ({ key, time, timesFile }) => [key, time ?? timesFile?.split('/').at(-1)];
    expect(Object.values(config.sources).map(dating)).toEqual([
      ['key', 'Sampling time'],
      ['key', 'Arc heating end'],
      ['key', 'data_bulk_time.csv'],
      ['key', undefined],
      ['key', 'data_wire_time.csv'],
    ]);
    expect((await evaluate('ladle', config)).test.baselines[0].verdict).toBe('better');
  });

  it('tells numbered tables apart, matches a key by its values, and leaves out what it cannot link', async () => {
    const keyed = rows.map((row, i) => ({
      ...row,
      'Cast No': 700 + i,
      Heat: `${700 + i}`,
      heat_id: 700 + i,
      Done: stamp(i + 2),
      Exported: stamp(999),
    }));
    const { out, config } = await init(
      'tables',
      csv('tables/t1.csv', keyed, ['Cast No', 'Time', 'Exported', 'Si']),
      csv('tables/t2.csv', keyed, ['heat_id', 'Done', 'Time', 'Wind']),
      csv('tables/t3.csv', keyed, ['Coke']),
      ...['--target', 'Si', '--ignore', 'Wind', '--time-zone', 'Asia/Tokyo', '--missing', '-200'],
    );
    const reading = { timeZone: 'Asia/Tokyo', read: { missing: ['-200'] } };
    expect(config.sources).toEqual({
      t1: { file: 't1.csv', ...reading, key: 'Cast No', time: 'Time' },
      t2: {
        file: 't2.csv',
        ...reading,
        key: 'heat_id',
        time: 'Done',
        columns: { Wind: { ignore: true } },
      },
    });
    expect(out).toContain('t3: Left out');
  });

  it.each(['', 'Unnamed: 0'])(
    'takes no row numbers under the name "%s" for a key',
    async (name) => {
      const numbered = rows.map((row, i) => ({ [name]: i, ...row }));
      const { config } = await init(
        'numbered',
        csv('numbered/lab.csv', numbered, [name, 'Time', 'Si']),
        csv('numbered/tags.csv', numbered, [name, 'Time', 'Wind']),
        ...['--target', 'Si', '--force'],
      );
      expect(Object.values(config.sources).map(({ key }) => key)).toEqual([undefined, undefined]);
    },
  );

  it('replaces a config only with --force', async () => {
    file('mine/hm.config.json', 'my edits');
    expect((await init('mine', data, '--target', 'Si')).err).toContain('--force');
    expect(read('mine', 'hm.config.json')).toBe('my edits');
    expect((await init('mine', data, '--target', 'Si', '--force')).config.sources.casts.file).toBe(
      '../casts.csv',
    );
  });

  it.each([
    [['--target', 'Sii'], 'Did you mean "Si"?'],
    [['--target', 'Time'], 'must hold numbers'],
    [['--target', 'Si', '--ignore', 'Cole'], 'Did you mean "Coke"?'],
    [['--target', 'Si', '--time', 'Time', '--delay', '8'], 'Give it a unit'],
  ])('refuses %j', async (args, message) => {
    expect(await init('none', data, ...args)).toMatchObject({
      code: 1,
      err: expect.stringContaining(message),
    });
  });
});
