import { readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { simulateFurnace } from '../../../examples/furnace/simulate.js';
import { writeFurnace } from '../../../examples/furnace/write.js';
import { run } from '../src/index.js';
import { at, file, hm, read, records } from './support.js';

const PATIENTLY = { timeout: 100_000, interval: 50 };

const SOURCES = {
  minutes: { file: 'minutes/*.csv', time: 'Timestamp' },
  hourly: { file: 'hourly.csv', time: 'Hour', interval: '1h' },
  ladles: { file: 'ladles.csv', key: 'Cast', time: 'Sampled', delay: '90m' },
  casts: { file: 'casts.csv', key: 'Cast', time: 'Tap start' },
};

/** With HM_RUNS: the default learners, on every minute. */
const isLong = Boolean(process.env.HM_RUNS);

const config = (folder, sources = SOURCES) =>
  file(
    `${folder}/hm.config.json`,
    JSON.stringify({
      target: { source: 'casts', column: 'Si', delay: '90m' },
      sources,
      ...(!isLong && { learners: [{ learner: 'ridge' }, { learner: 'online-ridge' }] }),
      run: { refit: false, wait: '1h' },
    }),
  );

/** By path within a folder, the lines of a simulated furnace's exports. */
const exports = new Map();
const timeOf = (line) => /\d{4}-\d\d-\d\d [\d:]+/.exec(line)[0];

function write(folder, until = '9') {
  for (const [path, [header, ...lines]] of exports) {
    const kept = lines.filter((line) => timeOf(line) < until);
    if (kept.length > 0) file(`${folder}/${path}`, header, ...kept);
  }
  return config(folder);
}

const TRAINED = '2024-01-16';
let expected;

beforeAll(async () => {
  const paths = await writeFurnace(simulateFurnace({ days: 45, tags: 13 }), at('raw'));
  for (const path of [paths.casts, paths.ladles, paths.hourly, ...paths.minutes]) {
    const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
    const every = paths.minutes.includes(path) && !isLong ? 20 : 1;
    exports.set(
      path.slice(at('raw/').length),
      lines.filter((_, i) => i % every === 0),
    );
  }
  await hm('train', write('past', TRAINED), '--threads', '1', '--out', at('model'));
  await hm('backtest', at('model'), write('all'), '--out', at('backtest.csv'));
  expected = records(read('backtest.csv')).map(({ time, status, ...cells }) => ({
    time,
    status,
    ...Object.fromEntries(
      ['predicted', 'lower', 'upper', 'actual'].map((name) => [name, Number(cells[name])]),
    ),
  }));
});

/** Runs the service until it has the month's forecasts, and holds them to the backtest's. */
async function expectBacktest(args, feed) {
  let [out, err] = ['', ''];
  const terminal = { out: (text) => (out += text), err: (text) => (err += text) };
  const ended = run(['run', ...args, '--model', at('model'), '--port', '0'], terminal);
  await expect.poll(() => out || /^hm: .*/m.exec(err)?.[0], PATIENTLY).toBeTruthy();
  const [url] = /http\S+/.exec(out) ?? expect.fail(err);
  try {
    await feed?.(url);
    const scored = async () =>
      (await (await fetch(`${url}/api/forecasts`)).json()).filter((each) => 'actual' in each);
    await expect.poll(async () => (await scored()).length, PATIENTLY).toBe(expected.length);
    expect(expected.length).toBeGreaterThan(250);
    expect(await scored()).toMatchObject(expected);
  } finally {
    process.emit('SIGINT');
    expect(await ended).toBe(0);
  }
  return err;
}

describe("a month of the simulated furnace gives hm backtest's forecasts", () => {
  test('through a watched folder, in which one file is no table', async () => {
    const err = await expectBacktest([write('watched', TRAINED), '--state', at('state')], () => {
      writeFileSync(at('watched/minutes/0.csv'), Buffer.of(0xff, 0, 0xfe, 1));
      write('watched');
    });
    expect(err).toMatch(/^warning: files minutes: .*0\.csv/m);
  });

  test('from the store, which hm train reads too', async () => {
    const stored = ['--state', at('state'), '--out', at('stored.csv')];
    expect(await hm('backtest', at('model'), ...stored)).toMatchObject({ err: '' });
    expect(read('stored.csv')).toBe(read('backtest.csv'));
    const flags = ['--state', at('state'), '--threads', '1', '--out', at('retrained')];
    expect((await hm('train', config('none'), ...flags)).code).toBe(0);
    expect(records(read('retrained/predictions.csv')).at(-1).time).toBe(expected.at(-1).time);
    expect((await hm('rollback', at('state'))).err).toMatch(/no earlier model/);
  });

  test('over HTTP, as text, five days at a time', async () => {
    const sources = Object.entries(SOURCES).map(([name, { file, ...rest }]) => [name, rest]);
    const args = [config('posted', Object.fromEntries(sources)), '--state', at('posted/state')];
    await expectBacktest(args, async (url) => {
      for (let day = 0; day < 50; day += 5) {
        const [from, to] = [day, day + 5].map((d) =>
          new Date(Date.UTC(2024, 0, d)).toISOString().slice(0, 10),
        );
        for (const [path, [header, ...lines]] of [...exports].reverse()) {
          const due = lines.filter((line) => timeOf(line) >= from && timeOf(line) < to);
          const response = await fetch(`${url}/api/rows/${/^\w+/.exec(path)[0]}`, {
            method: 'POST',
            headers: { 'content-type': 'application/json' },
            body: JSON.stringify(records([header, ...due].join('\n'))),
          });
          expect(await response.json()).toEqual({ stored: due.length });
        }
      }
    });
  });

  test('in a replay', async () => {
    await expectBacktest([config('all'), '--replay', '--speed', '1e6']);
  });
});

test.each([
  [[], /--state/],
  [['--state', 'state', '--speed', '2'], /go with --replay/],
  [['--replay'], /No event is left to play.*--from/],
])('hm run %j says what to do', async (flags, message) => {
  const { code, err } = await hm(
    'run',
    config('past'),
    '--model',
    at('model'),
    '--port',
    '0',
    ...flags,
  );
  expect([code, err]).toEqual([1, expect.stringMatching(message)]);
});
