import { describe, expect, it } from 'vitest';
import { at, casts, csv, file, hm, QUICK, read, records, stamp } from './support';

const rows = casts(260).map((row, i) => ({ ...row, S: (Math.sin(i) - row.Si).toFixed(3) }));
const iso = (hour) => `${stamp(hour).replace(' ', 'T')}:00.000Z`;
const pending = (count) =>
  rows.map((row, i) => (i < rows.length - count ? row : { ...row, Si: '', S: '' }));

async function train(name, count, config, ...flags) {
  csv(`${name}.csv`, rows.slice(0, count));
  const sources = { data: { file: `${name}.csv`, time: 'Time' } };
  const settings = { ...QUICK, test: { refitEvery: 50 }, validation: { folds: 2 } };
  file(`${name}.json`, JSON.stringify({ ...settings, sources, ...config }));
  const result = await hm(
    'train',
    at(`${name}.json`),
    '--out',
    at(name),
    '--threads',
    '1',
    ...flags,
  );
  expect(result.code, result.err).toBe(0);
  return result;
}

describe('a model of two targets at two horizons', async () => {
  const target = [{ column: 'Si', delay: '90m', spec: { max: -1 } }, { column: 'S' }];
  const { out } = await train('set', 200, { target, horizon: ['2h', '8h'] });
  const today = csv('today.csv', pending(1));

  it('is one folder with one report', async () => {
    expect(out).toContain('S, 8h ahead:');
    expect(JSON.parse(read('set', 'evaluation.json'))).toHaveLength(4);
    const tested = records(read('set', 'predictions.csv'));
    expect(tested).toHaveLength(4 * 30);
    expect(tested[0]).toMatchObject({ target: 'Si', horizon: '2h', below: '0' });
    expect(tested.at(-1)).toMatchObject({ target: 'S', horizon: '8h', above: '' });
    const page = read('set', 'report.html');
    await hm('report', at('set'));
    expect(read('set', 'report.html')).toBe(page);
  });

  it('forecasts each from the latest data, with its cut-off and its time', async () => {
    const lines = JSON.parse((await hm('predict', at('set'), today, '--json')).out);
    expect(lines.map(({ target, cutoff, time }) => [target, cutoff, time])).toEqual(
      ['Si', 'S'].flatMap((name) => [2, 8].map((hours) => [name, iso(259), iso(259 + hours)])),
    );
    expect(lines.map((line) => 'chance' in line)).toEqual([true, true, false, false]);
  });

  it('still forecasts rows that were left blank for that', async () => {
    const choice = ['--target', 'S', '--horizon', '120m'];
    const { out } = await hm('predict', at('set'), csv('blank.csv', pending(20)), ...choice);
    expect(records(out).map(({ row }) => Number(row))).toEqual(
      Array.from({ length: 20 }, (_, k) => 241 + k),
    );
    const { code, err } = await hm('predict', at('set'), today, '--target', 'Mn');
    expect([code, err]).toEqual([1, expect.stringContaining('"Si, 2h ahead"')]);
  });

  it('is backtested, refitted and compared as a whole', async () => {
    const scores = JSON.parse((await hm('backtest', at('set'), today, '--json')).out);
    expect(scores.map(({ score }) => score.count)).toEqual([59, 59, 59, 59]);
    await hm(
      'refit',
      at('set'),
      csv('more.csv', rows.slice(0, 220)),
      '--out',
      at('new'),
      '--force',
    );
    const compared = JSON.parse((await hm('compare', at('set'), at('new'), today, '--json')).out);
    expect(compared.map(({ target, count }) => `${target} ${count}`)).toEqual(
      ['Si', 'Si', 'S', 'S'].map((name) => `${name} 39`),
    );
  });

  it('refits the folder of each horizon of one target too', async () => {
    await train('ahead', 200, { target: target[0], horizon: ['2h', '8h'] });
    const before = read('ahead', 'horizon-8h', 'model.json');
    await hm('refit', at('ahead'), today, '--out', at('ahead'), '--force');
    const after = read('ahead', 'horizon-8h', 'model.json');
    expect(after).not.toBe(before);
    expect(JSON.parse(after)).toEqual(JSON.parse(read('ahead', 'model.json')).sensors[1]);
  });

  it('keeps the other target late when --target chooses one', async () => {
    await train('one', 200, { target }, '--target', 'S');
    const { columns } = JSON.parse(read('one', 'model.json')).config.sources.data;
    expect(columns.Si).toEqual({ delay: '90m', arrives: 'withTarget' });
  });

  it("keeps a config's only target late too, and its limits to itself", async () => {
    await train('lone', 200, { target: { column: 'Si', delay: '90m', max: 0 } }, '--target', 'S');
    const { config } = JSON.parse(read('lone', 'model.json'));
    expect(config.target).toEqual({ source: 'data', column: 'S', delay: '90m' });
    expect(config.sources.data.columns.Si).toEqual({ delay: '90m', max: 0, arrives: 'withTarget' });
  });

  it('is compared with a model of other source names, on what both forecast', async () => {
    const sources = { casts: { file: 'other.csv', time: 'Time' } };
    await train('other', 200, { target: target[0], horizon: '120m', sources });
    const later = csv('later.csv', pending(1).slice(5));
    const flags = ['--source', `data=${today}`, '--source', `casts=${later}`, '--json'];
    const { out, err } = await hm('compare', at('other'), at('set'), ...flags);
    expect(JSON.parse(out).count).toBe(59);
    expect(err).toContain('"Si, 2h ahead"');
  });
});

it('explains a forecast in parts that add up to it, and gives its chance', async () => {
  await train('why', 200, { target: { column: 'Si' } }, '--spec', '-3:-1');
  const args = ['predict', at('why'), csv('why-now.csv', pending(2)), '--explain'];
  const lines = JSON.parse((await hm(...args, '--json')).out);
  expect(lines).toHaveLength(2);
  for (const { predicted, base, contributions, chance } of lines) {
    expect(contributions.reduce((sum, { effect }) => sum + effect, base)).toBeCloseTo(
      predicted,
      10,
    );
    expect(chance.below + chance.above).toBeLessThanOrEqual(1);
  }
  const [header, first] = (await hm(...args)).out.split('\n');
  expect(header).toMatch(/^row,time,.*,reasons,below,above,why,changed,base,effect of /);
  expect(first.endsWith(String(lines[0].contributions.at(-1).effect))).toBe(true);
});
