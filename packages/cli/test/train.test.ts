import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { loadSensor, trainSensor } from '@hm/pipeline';
import { createWorkerPool, readTable } from '@hm/pipeline/node';
import { renderReport } from '@hm/report';
import { describe, expect, it, vi } from 'vitest';
import { run } from '../src/index.js';
import { at, casts, contents, csv, file, hm, QUICK, read, records } from './support.js';

// Threads take seconds to start from source. process.test.ts runs on real ones.
vi.mock('@hm/pipeline/node', async (original) => {
  const { inProcess } = await import('@hm/pipeline');
  return { ...(await original()), createWorkerPool: vi.fn(() => ({ ...inProcess, close() {} })) };
});
vi.mock('@hm/report', () => ({ renderReport: vi.fn(() => '<p>A page</p>') }));

const rows = casts(100);
const data = csv('casts.csv', rows);
const PAPER = ['--target', 'Si', '--preset', 'temperature-paper'];
const config = (name, source = {}, rest = {}) =>
  file(
    name,
    JSON.stringify({
      target: { column: 'Si' },
      sources: { casts: { file: 'casts.csv', time: 'Time', ...source } },
      ...QUICK,
      ...rest,
    }),
  );
const train = (out, ...args) => hm('train', ...args, '--out', at(out));
const forecasts = (out) => records(read(out, 'predictions.csv'));
const predicted = (out) => forecasts(out).map((row) => row.predicted);

describe('hm train', () => {
  it("writes the library's model, and the test as CSV", async () => {
    const { code, out } = await train('plain', config('plain.json'));
    const { sensor, evaluation } = await trainSensor(JSON.parse(read('plain.json')), {
      casts: await readTable(data),
    });
    expect(code).toBe(0);
    expect(out).toContain(evaluation.verdict[0]);
    expect(readdirSync(at('plain'))).toEqual([
      'evaluation.json',
      'model.json',
      'predictions.csv',
      'report.html',
    ]);
    expect(loadSensor(read('plain', 'model.json')).toJSON()).toEqual(sensor.toJSON());
    expect(read('plain', 'predictions.csv')).toMatch(
      /^row,time,actual,predicted,lower,upper,status\n86,2024-01-04T13:00:00.000Z,-/,
    );
    expect(predicted('plain').map(Number)).toEqual(evaluation.test.predictions.predicted);
  });

  it("applies a source's patterns, zone and reading options, from a folder with brackets in its name", async () => {
    const dotted = rows.map((row) => ({
      ...row,
      Time: row.Time.replace(/2024-01-(..)/, '$1/01/2024'),
    }));
    csv('plant [1]/in/1.csv', dotted.slice(0, 50));
    csv('plant [1]/in/2.csv', dotted.slice(50));
    const source = { file: 'in/*.csv', timeZone: 'Asia/Tokyo' };
    expect((await train('zoned', config('plant [1]/a.json', source))).err).toContain(
      'sources.casts.read.dateOrder',
    );
    await train('zoned', config('plant [1]/b.json', { ...source, read: { dateOrder: 'dmy' } }));
    expect(forecasts('zoned')[0]).toMatchObject({
      row: '86',
      time: '2024-01-04T13:00:00.000+09:00',
    });
  });

  it('lets flags go before the config, and trains a model for each horizon', async () => {
    const args = [
      '--ignore',
      'coke',
      '--delay',
      '2h',
      '--horizon',
      '1h',
      '--horizon',
      '3h',
      '--threads',
      '3',
    ];
    await train(
      'several',
      config('several.json', { file: 'gone.csv' }),
      '--source',
      `casts=${data}`,
      ...args,
    );
    expect(createWorkerPool).toHaveBeenLastCalledWith({ threads: 3 });
    for (const horizon of ['1h', '3h']) {
      const sensor = loadSensor(read('several', `horizon-${horizon}`, 'model.json'));
      expect(sensor.toJSON().config).toMatchObject({ horizon, target: { delay: '2h' } });
      expect(sensor.needs.sources.casts.columns).not.toContain('Coke');
    }
  });

  it('holds back a suspected leak until a flag vouches for it', async () => {
    expect((await train('leak', data, ...PAPER)).err).toMatch(
      /"Wind" may be measured.*set --vouch/,
    );
    expect((await train('leak', data, ...PAPER, '--vouch', 'wind')).err).not.toContain('"Wind"');
  });

  it('shows its stages to a terminal that has a status line', async () => {
    const shown = [];
    await run(['train', config('shown.json'), '--out', at('shown')], {
      out() {},
      err() {},
      status: (text) => shown.push(text),
    });
    expect(shown.join('\n')).toMatch(/Reading.*linking.*Fitting and testing \[#{20}\].*\n$/s);
  });
});

describe('hm train FILE without --time', () => {
  const timeless = ['Wind', 'Coke', 'Si'];

  it('finds the time column, so a file saved newest first gives the same forecasts', async () => {
    await train('named', data, ...PAPER, '--time', 'Time');
    const { err } = await train('found', csv('newest.csv', rows.toReversed()), ...PAPER);
    expect(err).toContain('time is "Time"');
    expect(predicted('found')).toEqual(predicted('named'));
    expect(forecasts('found').at(-1).row).toBe('1');
  });

  it('counts rows for a delay without a unit, with or without a time column', async () => {
    await train('rows', csv('rows.csv', rows, timeless), ...PAPER, '--delay', '8');
    await train('dated', data, ...PAPER, '--delay', '8');
    const { last } = JSON.parse(read('rows', 'evaluation.json')).test.predictions;
    expect(last.at(-1)).toBe(Number(rows.at(-9).Si));
    expect(predicted('dated')).toEqual(predicted('rows'));
  });

  const numbered = rows
    .map((row, i) => ({ ...row, 'Cast No': 500 + i, Seconds: 10 * i }))
    .toReversed();
  it.each([
    [
      'a delay in rows',
      rows.toReversed(),
      undefined,
      ['--delay', '8'],
      '"Time" the newest row comes first',
    ],
    ['an ignored time', rows.toReversed(), undefined, ['--ignore', 'Time'], '"Time" the newest'],
    [
      'a block out of place',
      [...rows.slice(50), ...rows.slice(0, 50)],
      undefined,
      ['--delay', '8'],
      'not in order',
    ],
    [
      'falling cast numbers',
      numbered,
      ['Cast No', ...timeless],
      ['--ignore', 'Cast No'],
      '"Cast No" the newest',
    ],
    ['falling seconds', numbered, ['Seconds', ...timeless], [], '--time "Seconds"'],
  ])('refuses rows in the wrong order, given %s', async (_, wrong, columns, args, message) => {
    const { code, err } = await train('none', csv('wrong.csv', wrong, columns), ...PAPER, ...args);
    expect([code, err]).toEqual([1, expect.stringContaining(message)]);
  });
});

describe('a mistake', () => {
  writeFileSync(at('wide.json'), '\ufeff{}', 'utf16le');
  it.each([
    [[data], 'Name the column to forecast with --target'],
    [[file('bare.csv', 'Time,Si'), ...PAPER, '--delay', '1h'], 'has no values'],
    [[data, '--target', 'Si', '--target', 'Coke', '--spec', '1:2'], '--spec is for one target'],
    [[data, '--target', 'Sii'], 'Did you mean "Si"?'],
    [[data, ...PAPER, '--ignore', 'Cole'], 'Did you mean "Coke"?'],
    [[data, ...PAPER, '--time', 'Tine'], 'Did you mean "Time"?'],
    [[data, ...PAPER, '--delay', 'soon'], '--delay must be a duration'],
    [[data, ...PAPER, '--time', 'Time', '--delay', '8'], 'Give it a unit'],
    [[data, ...PAPER, '--threads', '0'], 'from 1 to 256'],
    [[config('a.json', { time: 'Tine' })], 'Did you mean "Time"?'],
    [[config('b.json', { timezone: 'UTC' })], 'Did you mean "timeZone"?'],
    [[config('c.json', { read: { shet: 1 } })], 'Did you mean "sheet"?'],
    [[config('d.json', { file: undefined })], '--source casts=FILE'],
    [[config('e.json', {}, { target: { source: 'cast', column: 'Si' } })], 'Did you mean "casts"?'],
    [[config('f.json'), '--source', 'cast=x.csv'], 'Did you mean "casts"?'],
    [[config('g.json'), data], 'comes alone'],
    [[file('h.json', '{', '"target": {},', '}')], 'in line 3'],
    [[at('wide.json')], 'Save it as UTF-8'],
    [[at('gone.json')], 'there is no such file'],
  ])('in %j gets one line, and nothing is written', async (args, message) => {
    const { code, out, err } = await train('none', ...args);
    expect([code, out, err]).toEqual([1, '', expect.stringContaining(message)]);
    expect(err).toMatch(/^[^\n]+\n$/);
    expect(existsSync(at('none'))).toBe(false);
  });

  it('cannot replace the data, or write into a file', async () => {
    const own = csv('own/predictions.csv', rows);
    expect((await train('own', own, ...PAPER)).err).toContain('this command reads it');
    expect((await train('casts.csv', data, ...PAPER)).err).toContain('not a folder');
  });
});

describe('a failure', () => {
  it('to draw keeps the model, and leaves no report of an earlier one', async () => {
    await train('undrawn', config('undrawn.json'));
    vi.mocked(renderReport).mockImplementationOnce(() => {
      throw new TypeError('no ink');
    });
    const { code, err } = await train('undrawn', at('undrawn.json'), '--horizon', '1h');
    expect([code, err]).toEqual([0, expect.stringMatching(/no report\.html.*no ink/)]);
    expect(readdirSync(at('undrawn'))).toEqual([
      'evaluation.json',
      'model.json',
      'predictions.csv',
    ]);
    expect(loadSensor(read('undrawn', 'model.json')).target.horizon).toBe('1h');
    expect((await hm('report', at('undrawn'))).code).toBe(0);
    expect(renderReport).toHaveBeenLastCalledWith(read('undrawn', 'evaluation.json'));
    expect(read('undrawn', 'report.html')).toBe('<p>A page</p>');
  });

  it('of a worker thread leaves the earlier output', async () => {
    await train('crashed', config('crashed.json'));
    const before = contents('crashed');
    const pool = (await vi.importActual('@hm/pipeline/node')).createWorkerPool({ threads: 1 });
    const crash = {
      name: 'crash',
      module: 'data:text/javascript,export const crash = { run: () => process.exit(9) }',
    };
    vi.mocked(createWorkerPool).mockReturnValueOnce({
      ...pool,
      threads: 2,
      run: (_, inputs) => pool.run(crash, inputs),
    });
    const { code, err } = await train('crashed', at('crashed.json'), '--horizon', '1h');
    expect([code, err]).toEqual([
      1,
      expect.stringMatching(/^hm: .*code: 9\. Nothing was written.*\n$/),
    ]);
    expect(contents('crashed')).toEqual(before);
  });
});
