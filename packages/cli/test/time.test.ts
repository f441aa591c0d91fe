import { createRandom } from '@hm/core';
import { describe, expect, it, vi } from 'vitest';
import { at, casts, csv, file, hm, QUICK, read, records } from './support.js';

vi.mock('@hm/pipeline/node', async (original) => {
  const { inProcess } = await import('@hm/pipeline');
  return { ...(await original()), createWorkerPool: () => ({ ...inProcess, close() {} }) };
});
vi.mock('@hm/report', () => ({ renderReport: () => '' }));

const iso = (minute) => new Date(Date.UTC(2024, 0, 1, 0, minute)).toISOString();
const local = (minute) => iso(minute).slice(0, 16).replace('T', ' ');
const rows = casts(80);

async function init(name, ...args) {
  const result = await hm('init', ...args, '--out', at(name, 'hm.config.json'), '--force');
  return { ...result, config: result.code === 0 && JSON.parse(read(name, 'hm.config.json')) };
}

const quick = (name, config) => file(`${name}/quick.json`, JSON.stringify({ ...config, ...QUICK }));
const train = (name, config) => hm('train', quick(name, config), '--out', at(name, 'model'));

describe('a sampled and a reported time', () => {
  const lab = (name, reportedAt) =>
    csv(
      name,
      rows.map(({ Si }, i) => ({ B: local(reportedAt(240 * i)), A: local(240 * i), Si })),
    );

  it.each([
    ['soon after', (minute) => minute + 130],
    ['once a day', (minute) => 1440 * Math.floor(minute / 1440) + 1430],
  ])('are the event and its arrival, for results that come %s', async (_, reportedAt) => {
    const { config } = await init('reported', lab('lab.csv', reportedAt), '--target', 'Si');
    expect(config).toMatchObject({ target: { availableAt: 'B' }, sources: { lab: { time: 'A' } } });
  });

  it.each([[[]], [['--time', 'A']]])('are so without a config, given %j', async (flags) => {
    const data = lab('late.csv', (minute) => minute + 500);
    const preset = ['--preset', 'temperature-paper'];
    await hm('train', data, '--target', 'Si', ...preset, ...flags, '--out', at('late'));
    expect(JSON.parse(read('late', 'model.json')).config.target.availableAt).toBe('B');
    expect(records(read('late', 'predictions.csv')).at(-1).time).toBe(iso(240 * 79));
  });

  it("are not an export's stamp", async () => {
    const data = lab('export.csv', (minute) => (minute < 9000 ? 30_000 : 40_000));
    const { config } = await init('export', data, '--target', 'Si');
    expect(config.target.availableAt).toBeUndefined();
  });
});

describe('times with a zone beside times without', () => {
  const lab = csv(
    'zones/lab.csv',
    rows.map(({ Si }, i) => ({ At: local(60 * i), Si })),
  );
  const tags = (header, write) =>
    csv(
      'zones/tags.csv',
      rows.map(({ Wind }, i) => ({ [header]: write(60 * i), Wind })),
    );
  const config = (timeZone) => ({
    target: { column: 'Si' },
    sources: {
      lab: { file: 'lab.csv', time: 'At', timeZone },
      tags: { file: 'tags.csv', time: 'Time' },
    },
  });

  it.each([
    ['an offset', 'Time', iso],
    ['Unix seconds', 'Timestamp', (minute) => Date.parse(iso(minute)) / 1000],
    ['a header', 'Time (UTC)', local],
  ])('make hm init ask, given %s', async (_, header, write) => {
    const args = [lab, tags(header, write), '--target', 'Si'];
    expect((await init('zones', ...args)).err).toMatch(/"At" of "lab" do not.*--time-zone/);
    expect((await init('zones', ...args, '--time-zone', 'UTC')).code).toBe(0);
  });

  it('make hm train ask, until the config says', async () => {
    tags('Time', iso);
    expect((await train('zones', config())).err).toContain('Set sources.lab.timeZone');
    expect((await train('zones', config('UTC'))).code).toBe(0);
    expect(records(read('zones', 'model', 'predictions.csv')).at(-1).time).toBe(iso(60 * 79));
    expect((await hm('predict', at('zones', 'model'), quick('zones', config()))).code).toBe(0);
  });
});

describe('a table of times', () => {
  // Lime cools a heat by 0.1 a kilogram, and goes in before the second sample or after it.
  const random = createRandom(1);
  const heats = Array.from({ length: 150 }, (_, i) => ({
    Heat: 100 + i,
    start: 60 * i,
    Lime: 100 + random.below(300),
    added: random.below(2) ? 5 : 20,
    first: 1600 + random.normal(),
  }));
  function write(name, some) {
    const samples = some.flatMap(({ Heat, start, Lime, added, first }) => [
      { Heat, Time: local(start), Temp: first },
      { Heat, Time: local(start + 15), Temp: first - (added < 15 ? 0.1 * Lime : 0) },
    ]);
    const times = some.map(({ Heat, start, added }) => ({ Heat, Lime: local(start + added) }));
    return [
      csv(`${name}/temp.csv`, samples),
      csv(`${name}/bulk.csv`, some, ['Heat', 'Lime']),
      csv(`${name}/when.csv`, times.toReversed()),
    ];
  }

  it('dates each amount, in every command', async () => {
    const { config } = await init(
      'ladle',
      ...write('ladle', heats.slice(0, 110)),
      '--target',
      'Temp',
    );
    expect(Object.keys(config.sources)).toEqual(['temp', 'bulk']);
    expect(config.sources.bulk).toEqual({ file: 'bulk.csv', timesFile: 'when.csv', key: 'Heat' });
    expect(await train('ladle', config)).toMatchObject({ code: 0 });

    const [temp, bulk, when] = write('later', heats);
    const [model, later] = [at('ladle', 'model'), quick('later', config)];
    const { score, baselines } = JSON.parse((await hm('backtest', model, later, '--json')).out);
    expect(score.mae).toBeLessThan(0.2 * baselines[0].baselineMae);
    expect(await hm('monitor', model, later)).toMatchObject({ code: 0 });
    expect(await hm('refit', model, later, '--out', at('refit'))).toMatchObject({ code: 0 });

    const predict = (...flags) =>
      hm('predict', at('refit'), temp, '--source', `bulk=${bulk}`, ...flags);
    expect((await predict()).err).toContain('--source bulk.times=FILE');
    const last = async () =>
      records((await predict('--source', `bulk.times=${when}`, '--all')).out).at(-1).predicted;
    const withLast = (change) =>
      write('later', heats.with(-1, { ...heats.at(-1), first: 1600, ...change }));
    const forecasts = [];
    for (const change of [
      { added: 20, Lime: 100 },
      { added: 20, Lime: 300 },
      { added: 5, Lime: 300 },
    ]) {
      withLast(change);
      forecasts.push(Number(await last()));
    }
    expect(forecasts[1]).toBe(forecasts[0]);
    expect(forecasts[1] - forecasts[2]).toBeGreaterThan(25);
  });

  it('pairs the rows of a key in order, and counts the amounts that it cannot date', async () => {
    write('pairs', heats);
    const twice = heats.flatMap((heat) => [heat, heat]);
    csv('pairs/bulk.csv', twice, ['Heat', 'Lime']);
    const times = twice.map(({ Heat, start }, i) => ({ Heat, Lime: local(start + 5 + (i % 2)) }));
    csv('pairs/when.csv', times.slice(1));
    const { config } = await init('pairs', at('pairs'), '--target', 'Temp');
    expect((await train('pairs', config)).err).toContain('has 2 values without a time');
  });
});

describe("the plant's zone", () => {
  it.each([
    ['America/Chicago', '2024-03-10 01:30-06:00', '2024-03-10 03:30-05:00'],
    ['Asia/Kolkata', '2024-03-10 01:30+05:30', '2024-03-10 03:30+05:30'],
    ['UTC', '2024-03-10 01:30 ', '2024-03-10 03:30 '],
  ])('shows in the table of hm inspect: %s', async (zone, first, last) => {
    const data = file('spring.csv', 'Time,Si', '2024-03-10 01:30,1', '2024-03-10 03:30,2');
    const { out } = await hm('inspect', data, '--time-zone', zone);
    expect(out).toContain(first);
    expect(out).toContain(last);
  });

  it('shows in a backtest and its file', async () => {
    const sources = {
      casts: { file: csv('plant/early.csv', rows.slice(0, 60)), time: 'Time', timeZone: 'UTC-3' },
    };
    await train('plant', { target: { column: 'Si' }, sources });
    const { out } = await hm(
      'backtest',
      at('plant', 'model'),
      csv('plant/all.csv', rows),
      '--out',
      at('back.csv'),
    );
    expect(out).toContain('from 2024-01-03 12:00-03:00 to 2024-01-04 07:00-03:00.');
    expect(records(read('back.csv'))[0].time).toBe('2024-01-03T12:00:00.000-03:00');
  });
});
