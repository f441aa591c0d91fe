import { loadSensor, refitSensor, trainSensor } from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';
import { describe, expect, it, vi } from 'vitest';
import * as reading from '../src/input/read-files.js';
import { at, casts, csv, file, hm, QUICK, read, records, stamp } from './support.js';

const rows = casts(400);
const blank = (from, all = rows) => all.map((row, i) => (i < from ? row : { ...row, Si: '' }));
const numbers = (text) => records(text).map(({ predicted }) => Number(predicted));

async function model(name, config, files, options) {
  const sources = {};
  for (const source in files) sources[source] = await readTable(files[source], options);
  const { sensor } = await trainSensor({ target: { column: 'Si' }, ...QUICK, ...config }, sources);
  return file(`${name}/model.json`, JSON.stringify(sensor));
}

const TIMED = { leakScreen: false, sources: { casts: { time: 'Time' } } };
const [past, all] = [csv('past.csv', rows.slice(0, 300)), csv('all.csv', rows)];
const timed = await model('timed', TIMED, { casts: past });

describe('hm predict', () => {
  it('gives what the backtest gives, row for row, whatever the order of the file', async () => {
    await hm('backtest', timed, all, '--out', at('backtest.csv'));
    const { out } = await hm(
      'predict',
      at('timed'),
      csv('newest.csv', rows.toReversed()),
      '--all',
      '--from',
      stamp(300),
    );
    expect(numbers(out)).toHaveLength(100);
    expect(numbers(out).toReversed()).toEqual(numbers(read('backtest.csv')));
    expect(records(out)[0]).toMatchObject({ row: '1', time: '2024-01-17T15:00:00.000Z' });
  });

  it('forecasts each row without a target, also from a file of its own after the history', async () => {
    const fresh = csv('fresh.csv', rows.slice(300, 305), ['Time', 'Wind', 'Coke']);
    const { out } = await hm('predict', timed, past, fresh);
    expect(records(out).map(({ row }) => row)).toEqual(['301', '302', '303', '304', '305']);
    expect((await hm('predict', timed, csv('open.csv', blank(300).slice(0, 305)))).out).toBe(out);
    numbers(out).forEach((value, i) => expect(Math.abs(value - rows[300 + i].Si)).toBeLessThan(1));

    const alone = await hm('predict', timed, fresh, '--json');
    expect(JSON.parse(alone.out).map(({ status }) => status)).toEqual(Array(5).fill('degraded'));
    expect(alone.err).toContain('No recent Si is known');
  });

  it('gives rows with one time their own forecasts', async () => {
    const last = { ...rows[300], Si: '' };
    const { out } = await hm(
      'predict',
      timed,
      csv('tied.csv', [...rows.slice(0, 300), { ...last, Wind: -1 }, { ...last, Wind: 1 }]),
    );
    expect(numbers(out)[1] - numbers(out)[0]).toBeCloseTo(2, 0);
  });

  it('reads later files and --at in the zone and date order of training', async () => {
    const dayFirst = rows.map((row) => ({
      ...row,
      Time: row.Time.replace(/2024-01-(..)/, '$1/01/2024'),
    }));
    const zoned = await model(
      'zoned',
      TIMED,
      { casts: csv('zoned.csv', dayFirst) },
      { timeZone: 'Asia/Tokyo' },
    );
    const short = csv('short.csv', dayFirst.slice(0, 60));
    for (const time of ['02/01/2024 09:00', '2024-01-02 09:00', '2024-01-02T00:00Z']) {
      const { out } = await hm('predict', zoned, short, '--at', time);
      expect(records(out)).toMatchObject([{ time: '2024-01-02T09:00:00.000+09:00', status: 'ok' }]);
    }
  });

  it('counts rows where there is no time, and looks past the last one by the horizon', async () => {
    const timeless = csv('timeless.csv', rows.slice(0, 100), ['Wind', 'Coke', 'Si']);
    const ahead = await model('ahead', { horizon: 2 }, { data: timeless });
    await hm('backtest', ahead, timeless, '--from', '1', '--out', at('ahead.csv'));
    expect(numbers((await hm('predict', ahead, timeless, '--all')).out)).toEqual(
      numbers(read('ahead.csv')),
    );
    expect(records((await hm('predict', ahead, timeless)).out)).toMatchObject([
      { row: '102', time: '' },
    ]);
    expect((await hm('predict', ahead, csv('back.csv', rows.toReversed()))).err).toContain(
      'newest row comes first',
    );
  });

  it('takes several sources from a config or from --source, and keeps keys as text', async () => {
    const keyed = rows.map((row, i) => ({ ...row, '=Cast': `=A${i}\x1b` }));
    const files = {
      casts: csv('keyed.csv', blank(399, keyed), ['=Cast', 'Time', 'Si']),
      tags: csv('tags.csv', rows, ['Time', 'Wind']),
    };
    const sources = {
      casts: { file: 'keyed.csv', key: '=Cast', time: 'Time' },
      tags: { file: 'tags.csv', time: 'Time' },
    };
    const linked = await model('linked', { sources }, files);
    const config = file('linked.json', JSON.stringify({ target: { column: 'Si' }, sources }));
    const { out } = await hm('predict', linked, config);
    expect(records(out)).toMatchObject([{ row: '400', status: 'ok', "'=Cast": "'=A399\ufffd" }]);
    expect((await hm('predict', linked, files.casts, '--source', `tags=${files.tags}`)).out).toBe(
      out,
    );
    expect((await hm('predict', linked, files.casts)).err).toContain('--source tags=FILE');

    // Taken for large, the source that is linked by time alone is streamed, to the same result.
    const large = vi
      .spyOn(reading, 'findFiles')
      .mockImplementation(async (paths) => ({ paths, isLarge: true }));
    const streamed = vi.spyOn(reading, 'openStream');
    const result = await hm('predict', linked, config);
    large.mockRestore();
    expect(streamed.mock.calls.map(([{ paths }]) => paths)).toEqual([[files.tags]]);
    expect(result.out).toBe(out);
  });

  it.each([
    [[timed, file('other.csv', 'a,b', '1,2')], 'the right file'],
    [[timed, all, '--at', 'noon'], 'needs a time such as'],
    [[timed, all, '--from', stamp(0)], 'Add --all'],
    [[timed, all, '--out', all], 'this command reads it'],
    [[timed, all, '--out', timed], 'this command reads it'],
    [
      [file('cut.json', read('timed', 'model.json').slice(0, 999)), all],
      'cut.json: This is not a whole',
    ],
  ])('refuses %j', async (args, message) => {
    expect(await hm('predict', ...args)).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining(message),
    });
  });
});

describe('hm backtest', () => {
  it('scores the events after training, and says when it is given those before', async () => {
    const { score, baselines } = JSON.parse((await hm('backtest', timed, all, '--json')).out);
    const steps = rows.slice(300).map((row, i) => Math.abs(row.Si - rows[299 + i].Si));
    expect(score.count).toBe(100);
    expect(baselines[0].baselineMae).toBeCloseTo(steps.reduce((a, b) => a + b) / 100, 12);
    expect((await hm('backtest', timed, all)).out).toMatch(/^100 forecasts of Si.*beats/s);
    expect((await hm('backtest', timed, past)).err).toContain('--from');
    expect((await hm('backtest', timed, all, '--from', stamp(290))).err).toContain('10 of these');
  });
});

describe('hm monitor', () => {
  it('is quiet on a steady plant, and fails on request once the plant has changed', async () => {
    const changed = csv(
      'changed.csv',
      rows.map((row, i) => (i < 300 ? row : { ...row, Wind: -row.Wind })),
    );
    expect(await hm('monitor', timed, all, '--fail-on', 'watch')).toMatchObject({
      code: 0,
      out: expect.stringMatching(/^Status: ok/),
    });
    expect(JSON.parse((await hm('monitor', timed, changed, '--json')).out).status).toBe('retrain');
    expect((await hm('monitor', timed, changed)).code).toBe(0);
    expect((await hm('monitor', timed, changed, '--fail-on', 'watch')).code).toBe(2);
  });
});

describe('hm refit', () => {
  it("writes the library's refit, and can add trees in place", async () => {
    const learners = [{ learner: 'trees', options: { rounds: 5 } }];
    const trees = await model('trees', { ...TIMED, learners, combine: 'first' }, { casts: past });
    const [sensor, sources] = [
      loadSensor(read('trees', 'model.json')),
      { casts: await readTable(all) },
    ];
    await hm('refit', trees, all, '--out', at('later'));
    expect(read('later', 'model.json')).toBe(JSON.stringify(await refitSensor(sensor, sources)));
    await hm('refit', trees, all, '--add-trees', '3', '--out', trees);
    expect(read('trees', 'model.json')).toBe(
      JSON.stringify(await refitSensor(sensor, sources, { addTrees: 3 })),
    );
    expect((await hm('refit', timed, all, '--add-trees', '3', '--out', at('x'))).err).toContain(
      'without --add-trees',
    );
    expect((await hm('refit', timed, csv('none.csv', blank(0)), '--out', at('x'))).err).toContain(
      'to learn from',
    );
  });
});
