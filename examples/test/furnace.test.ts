import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { presentValues, median } from '@hm/core';
import { defineEvents, link, linkSource, profileTable, reasonAt, Table } from '@hm/pipeline';
import { linkFiles, readTable } from '@hm/pipeline/node';
import { afterAll, describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../test/support/index.js';
import { manualOperator } from '../furnace/operator.js';
import { FULL_SIZE, simulateFurnace } from '../furnace/simulate.js';
import { writeFurnace } from '../furnace/write.js';

function correlation(a, b) {
  const rows = [...a.keys()].filter((row) => !Number.isNaN(a[row] + b[row]));
  const [x, y] = [a, b].map((values) => {
    const mean = rows.reduce((sum, row) => sum + values[row], 0) / rows.length;
    return rows.map((row) => values[row] - mean);
  });
  const dot = (p, q) => p.reduce((sum, value, i) => sum + value * q[i], 0);
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

const perCast = {
  time: 'Timestamp',
  aggregates: [{ statistics: ['mean'], window: 'sincePrevious', label: '' }],
};
const eventsOf = (casts) => defineEvents(casts, { time: 'Tap start', target: 'Si' });

describe('the simulated furnace', async () => {
  const { minutes, casts, ladles, truth } = simulateFurnace({ days: 120, tags: 19, seed: 1 });
  const table = Table.concat([...minutes.chunks()]);
  const linked = await linkSource(eventsOf(casts), minutes, perCast);
  const meanOf = (tag) => linked.column(`${tag} mean`).values;
  const silicon = casts.column('Si').values;
  const rowAt = (time) => (time - table.column('Timestamp').values[0]) / 60_000;

  it("has the paper's size at its largest, and repeats itself for a seed", () => {
    const full = simulateFurnace(FULL_SIZE);
    expect(full.minutes.columns).toHaveLength(1 + 800);
    expect(Math.abs(full.casts.rows - 1800)).toBeLessThan(20);
    expect([table.rows, table.columns.length]).toEqual([120 * 1440, 20]);
    const day = (seed) => simulateFurnace({ days: 2, seed }).minutes.chunks().next().value.columns;
    expect(day(5)).toEqual(day(5));
    expect(day(5)).not.toEqual(day(6));
    expectHmError(() => simulateFurnace({ tags: 3 }), 'invalid-option', /at least 13/);
  });

  it('moves silicon most at each planted lag', () => {
    expect(truth.lags.map((lag) => lag.casts)).toEqual([4, 0, 1, 2]);
    for (const { tag, casts: planted, effect } of truth.lags) {
      const byLag = Array.from(
        { length: 8 },
        (_, lag) => Math.sign(effect) * correlation(silicon.subarray(lag), meanOf(tag)),
      );
      expect([tag, byLag.indexOf(Math.max(...byLag))]).toEqual([tag, planted]);
    }
  });

  it('has collinear triplets, unrelated groups and a leak', () => {
    const walls = truth.triplets.filter(([name]) => name.startsWith('Wall'));
    expect(walls).toHaveLength(3);
    for (const [a, ...others] of walls) {
      for (const b of others) expect(correlation(meanOf(a), meanOf(b))).toBeGreaterThan(0.99);
    }
    const [[first], [second]] = truth.collinearGroups;
    expect(Math.abs(correlation(meanOf(first), meanOf(second)))).toBeLessThan(0.3);
    expect(correlation(casts.column(truth.leak).values, silicon)).toBeGreaterThan(0.99);
  });

  it('has false zeros, which the profile suspects', () => {
    const { column, rows } = truth.falseZeros;
    const { values } = casts.column(column);
    expect([...values.keys()].filter((row) => values[row] === 0)).toEqual(rows);
    const suspects = profileTable(casts).columns.filter(({ sentinels }) => sentinels.length > 0);
    expect(suspects).toMatchObject([
      { name: column, sentinels: [{ value: 0, count: rows.length }] },
    ]);
  });

  it('has its spikes and status words where the truth says, and no other gaps', () => {
    expect(truth.spikes.length).toBeGreaterThan(90);
    for (const { tag, time, size } of truth.spikes) {
      const { values } = table.column(tag);
      const row = rowAt(time);
      expectClose((values[row] - median(values.subarray(row - 3, row + 4))) / size, 1, 0.1);
    }
    for (const { tag, from, to, word } of truth.outages) {
      const words = [from, to - 60_000].map((time) => reasonAt(table.column(tag), rowAt(time)));
      expect(words).toEqual([word, word]);
    }
    const gaps = table.columns.map(({ values }) => values.length - presentValues(values).length);
    const planted = truth.outages.map(({ from, to }) => (to - from) / 60_000);
    expect(gaps.reduce((a, b) => a + b)).toBe(planted.reduce((a, b) => a + b));
  });

  it('has no wind and no casts during the shutdown', () => {
    const { from, to } = truth.shutdown;
    const wind = table.column('Wind rate').values;
    expect(median(wind.subarray(rowAt(from), rowAt(to)))).toBeLessThan(10);
    expect(median(wind)).toBeGreaterThan(180);
    expect(ladles.column('Sampled').values.some((time) => time >= from && time < to)).toBe(false);
  });

  it('links to the same bits as a stream and in memory, but for rounding in the shutdown’s long window', () => {
    const inMemory = link(eventsOf(casts), table, perCast);
    const taps = casts.column('Tap start').values;
    const afterShutdown = taps.findIndex((time) => time >= truth.shutdown.to);
    const others = [...taps.keys()].filter((row) => row !== afterShutdown);
    expect(linked.take(others).toColumns()).toEqual(inMemory.take(others).toColumns());
    const longWindow = ({ columns }) => columns.map(({ values }) => values[afterShutdown]);
    expectClose(longWindow(linked), longWindow(inMemory), 1e-12);
  });
});

describe("the furnace's files", () => {
  const folder = mkdtempSync(join(tmpdir(), 'hm-furnace-'));
  afterAll(() => rmSync(folder, { recursive: true }));

  it('read back as the tables that they were written from', async () => {
    const furnace = simulateFurnace({ days: 33, tags: 13 });
    const files = await writeFurnace(furnace, folder);
    expect(files.minutes).toHaveLength(2);
    for (const name of ['hourly', 'casts', 'ladles']) {
      const text = (table) => table.toRows().map((row) => Object.values(row).join());
      expect(text(await readTable(files[name]))).toEqual(text(furnace[name]));
    }
    const events = eventsOf(furnace.casts);
    const fromFiles = await linkFiles(events, files.minutes, perCast);
    for (const { name, values } of (await linkSource(events, furnace.minutes, perCast)).columns) {
      expectClose(fromFiles.column(name).values, values, 1e-12);
    }
  });

  it('are written by the command, with the truth', () => {
    const main = fileURLToPath(new URL('../furnace/main.ts', import.meta.url));
    const args = ['--import', 'tsx', main, join(folder, 'small'), '--days', '2'];
    expect(spawnSync(process.execPath, args, { encoding: 'utf8' }).stdout).toMatch(
      /simulated casts/,
    );
    expect(JSON.parse(readFileSync(join(folder, 'small/truth.json'), 'utf8')).leak).toBe('Si load');
  });
});

describe('the simulated furnace with an operator', () => {
  const options = { days: 10, tags: 13, seed: 2 };
  const alone = simulateFurnace(options);

  it('differs from the one without by what the coal does, and by nothing else', () => {
    const operator = ({ casts }) => (casts.length < 20 ? 45 : 47);
    const { casts, truth } = simulateFurnace({ ...options, operator });
    const effects = truth.silicon.map((value, cast) => value - alone.truth.silicon[cast]);
    const expected = effects.map((_, cast) => 2 * 0.03 * (1 - Math.exp(-Math.max(0, cast - 21))));
    expectClose(effects, expected, 1e-12);
    expect(casts.column('Tap end')).toEqual(alone.casts.column('Tap end'));
    expect(alone.casts.find(truth.control.column)).toBeUndefined();
  });

  it('gets less coal after a high result', () => {
    const { casts } = simulateFurnace({ ...options, operator: manualOperator({ variation: 0 }) });
    const [coal, silicon] = ['Coal SP', 'Si'].map((name) => casts.column(name).values);
    expect(correlation(coal.subarray(1), silicon.subarray(0, -1))).toBeLessThan(-0.9);
  });
});
