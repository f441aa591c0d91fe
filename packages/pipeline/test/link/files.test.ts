import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '@hm/core';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { defineEvents, link, reduceTable } from '../../src/link/index.js';
import { createWorkerPool, linkFiles, readTable, reduceFiles } from '../../src/node.js';
import { ALL_STATISTICS } from './brute.js';
import { maskAbove } from './filters.js';
import { expectSame } from './plant.js';

const folder = mkdtempSync(join(tmpdir(), 'hm-link-'));
const pool = createWorkerPool({ threads: 2 });
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await pool.close();
});

const timeOf = (hour) => new Date(Date.UTC(2024, 2, 8) + hour * 3_600_000);
const iso = (hour) => timeOf(hour).toISOString().slice(0, 16).replace('T', ' ');
const dayFirst = (hour) => iso(hour).replace(/(\d+)-(\d+)-(\d+)/, '$3/$2/$1');
const random = createRandom(3);
const cells = Array.from({ length: 200 }, (_, hour) => ({
  wind: hour % 17 === 5 ? 'Bad Input' : (180 + 5 * random.normal()).toFixed(1),
  coke: hour % 3 ? '' : (930 + 20 * random.normal()).toFixed(1),
  valve: random.below(2) ? 'Open' : 'Closed',
}));
const hours = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

function wide(list, names = ['wind', 'coke', 'valve'], stamp = iso) {
  const rows = list.map((hour) => [stamp(hour), ...names.map((name) => cells[hour][name])]);
  return [['Time', ...names], ...rows].join('\n');
}
function long(list, names) {
  const rows = names.flatMap((name) => list.map((hour) => [name, iso(hour), cells[hour][name]]));
  return [['Tag', 'Time', 'Value'], ...rows].join('\n');
}

let written = 0;
const write = (texts) =>
  texts.map((text) => {
    const path = join(folder, `${written++}.csv`);
    writeFileSync(path, text);
    return path;
  });

const events = defineEvents({ t: hours(0, 29).map((i) => timeOf(7 * i + 0.5)) }, { time: 't' });
const options = {
  time: 'Time',
  maxHold: '5h',
  aggregates: [{ statistics: ALL_STATISTICS, window: '9h' }],
};
const inOrder = () => [wide(hours(0, 70)), wide(hours(70, 150)), wide(hours(150, 200))];

describe('linkFiles', () => {
  it.each([
    ['in order', inOrder(), 3],
    ['out of order', inOrder().reverse(), 3],
    ['written newest first', [wide(hours(0, 99).reverse()), wide(hours(99, 200).reverse())], 2],
    ['that share a row', [wide(hours(0, 71)), wide(hours(70, 200))], 4],
    ['that overlap', [wide(hours(0, 90)), wide(hours(60, 160)), wide(hours(80, 200))], 6],
    ['of which one lies in another', [wide(hours(0, 200)), wide(hours(50, 52))], 4],
    ['that interleave', [0, 1].map((odd) => wide(hours(0, 100).map((i) => 2 * i + odd))), 4],
    ['with different tags', [wide(hours(0, 200), ['wind']), wide(hours(0, 200), ['coke'])], 4],
    ['that are long', [long(hours(0, 120), ['wind']), long(hours(100, 200), ['wind', 'coke'])], 6],
    [
      'whose names differ in case',
      [wide(hours(0, 99)), wide(hours(99, 200)).replace('wi', 'WI')],
      2,
    ],
  ])('equals reading and linking files %s, on any number of threads', async (_, texts, reads) => {
    const paths = write(texts);
    const table = await readTable(paths);
    const onProgress = vi.fn();
    const alone = await linkFiles(events, paths, { ...options, onProgress });
    expectSame(alone, link(events, table, options));
    expect(alone.schema).toEqual(table.schema);
    const messages = ({ notes }) => notes.map(({ message }) => message).sort();
    expect(messages(alone)).toEqual(messages(table));
    expect(onProgress).toHaveBeenCalledTimes(reads);
    const threaded = await linkFiles(events, paths, { ...options, executor: pool });
    expect(threaded.toColumns()).toEqual(alone.toColumns());
  });

  it('takes the order of day and month from whichever file settles it', async () => {
    const parts = [hours(0, 70), hours(70, 200)];
    const monthFirst = (hour) => dayFirst(hour).replace(/(\d+)\/(\d+)/, '$2/$1');
    const expected = await linkFiles(events, write(parts.map((part) => wide(part))), options);
    for (const stamp of [dayFirst, monthFirst]) {
      const paths = write(parts.map((part) => wide(part, undefined, stamp)));
      expectSame(await linkFiles(events, paths, options), expected);
    }
  });

  it('gives medians, and reads by a saved schema', async () => {
    const paths = write(inOrder());
    const table = await readTable(paths);
    const some = { time: 'Time', aggregates: [{ statistics: ['median', 'last'], window: '1d' }] };
    const read = { schema: JSON.stringify(table.schema) };
    expectSame(await linkFiles(events, paths, { ...some, read }), link(events, table, some));
  });

  it('runs a filter here, or on the threads by reference', async () => {
    const paths = write(inOrder());
    const filter = (column) => maskAbove(column, 183);
    const expected = link(events, await readTable(paths), { ...options, filter });
    expect(Math.max(...expected.column('wind max 9h').values.filter(Boolean))).toBeLessThan(183.1);
    const module = new URL('filters.js', import.meta.url).href;
    for (const each of [filter, { module, name: 'maskAbove', settings: 183 }]) {
      const threaded = { ...options, filter: each, executor: pool };
      expectSame(await linkFiles(events, paths, threaded), expected);
    }
    await expect(
      linkFiles(events, paths, { ...options, filter: { module, name: 'mask' } }),
    ).rejects.toMatchObject({ code: 'invalid-option' });
  });

  it("gives the same whatever the host's zone, across a change of the plant's clocks", async () => {
    const skipped = 50;
    const paths = write([wide(hours(0, 200).filter((hour) => hour !== skipped))]);
    const results = [];
    for (const zone of ['UTC', 'Asia/Kathmandu', 'America/Chicago', 'Pacific/Apia']) {
      vi.stubEnv('TZ', zone);
      const read = { timeZone: 'America/Chicago' };
      results.push((await linkFiles(events, paths, { ...options, read })).toColumns());
    }
    vi.unstubAllEnvs();
    for (const result of results) expect(result).toEqual(results[0]);
    expect(results[0]).not.toEqual((await linkFiles(events, paths, options)).toColumns());
  });

  it("passes on a worker's error about a file, and suggests a misspelt column", async () => {
    const threaded = { ...options, executor: pool };
    await expect(
      linkFiles(events, write([wide(hours(0, 9)), `${wide(hours(9, 20))}\n"open`]), threaded),
    ).rejects.toMatchObject({ code: 'invalid-file' });
    await expect(linkFiles(events, write(inOrder()), { time: 'Tme' })).rejects.toThrow(
      /Did you mean "Time"/,
    );
  });
});

it('reduceFiles equals reducing the table', async () => {
  const paths = write([wide(hours(0, 90)), wide(hours(80, 200))]);
  const grid = { time: 'Time', every: '3h' };
  const statistics = ALL_STATISTICS.filter((statistic) => statistic !== 'median');
  const aggregates = [{ statistics, window: '9h' }];
  expectSame(
    link(events, await reduceFiles(paths, { ...grid, executor: pool }), { aggregates }),
    link(events, reduceTable(await readTable(paths), grid), { aggregates }),
  );
});
