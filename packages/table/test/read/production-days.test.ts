import { createRandom } from '@hm/core';
import { parseSource, parseTable, readRows } from '@hm/table';
import { describe, expect, it } from 'vitest';

const HOUR = 3_600_000;
const iso = (time) => new Date(time).toISOString();
const every = (hours, from, count) =>
  Array.from({ length: count }, (_, i) => Date.UTC(2024, 1, 25) + (from + hours * i) * HOUR);

/** Rows under the date of the day that starts at this hour. */
const rowsOf = (times, startOf) =>
  times.map((time) => ({
    Date: iso(time - startOf() * HOUR).slice(0, 10),
    Time: iso(time).slice(11, 16),
  }));
const textOf = (rows) =>
  ['Date,Time,v', ...rows.map((row, i) => `${row.Date},${row.Time},${i}`)].join('\n');
const timesIn = async (rows, options?) => [
  ...(await parseTable(textOf(rows), options)).column('Date').values,
];

describe('a production date beside a time of day', () => {
  it.each([
    ['two-hourly rows', every(2, 7, 100), 6],
    ['hourly rows', every(1, 6, 100), 6],
    ['one day', every(2, 7, 12), 6],
    ['two samples a day', every(12, 14, 20), 7],
    ['the newest row first', every(2, 7, 100).toReversed(), 6],
    ['a day that starts the evening before', every(2, -2, 100), -2],
    ['calendar dates', every(2, 7, 100), 0],
    ['calendar dates, newest first', every(2, 7, 100).toReversed(), 0],
    ['one calendar date, newest first', every(2, 7, 2).toReversed(), 0],
  ])('gives the true times of %s', async (_, times, start) => {
    expect(await timesIn(rowsOf(times, () => start))).toEqual(times);
  });

  it('follows the order of casts that are booked to either side of the change of shift', async () => {
    const random = createRandom(1);
    const times = every(2, 8, 600).map((time) => time + (random.below(60) - 30) * 60_000);
    expect(await timesIn(rowsOf(times, () => 5.5 + random.below(60) / 60))).toEqual(times);
  });

  it('leaves alone two furnaces under each date, and rows in no order', async () => {
    const byDay = (a, b) => Math.floor(a / (24 * HOUR)) - Math.floor(b / (24 * HOUR));
    const random = createRandom(2);
    const furnaces = [...every(2, 1.5, 120), ...every(2, 0.5, 120)].sort(byDay);
    const shuffled = every(8, 1, 90)
      .map((time) => [time, random.normal()])
      .sort((a, b) => a[1] - b[1])
      .map(([time]) => time)
      .sort(byDay);
    for (const times of [furnaces, shuffled])
      expect(await timesIn(rowsOf(times, () => 0))).toEqual(times);
  });

  it('reads later files, streams and rows as the schema says', async () => {
    const times = every(2, 7, 48);
    const rows = rowsOf(times, () => 6);
    const table = await parseTable(textOf(rows));
    const schema = JSON.stringify(table.schema);
    expect(table.notes.at(-1).message).toMatch(/production day from about 06:00/);
    expect(await timesIn(rows.slice(-2), { schema })).toEqual(times.slice(-2));
    for await (const chunk of (await parseSource(textOf(rows))).chunks())
      expect([...chunk.column('Date').values]).toEqual(times);
    const given = [rows.at(-1), { Date: iso(times.at(-1)) }];
    expect([...readRows(given, { columns: table.columns, schema }).column('Date').values]).toEqual([
      times.at(-1),
      times.at(-1),
    ]);

    const earlier = (await parseTable(textOf(rows.slice(0, 5)))).schema;
    expect((await timesIn(rows, { schema: earlier })).at(-1)).toBe(times.at(-1) - 24 * HOUR);
  });
});
