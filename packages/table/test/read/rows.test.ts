import { runInNewContext } from 'node:vm';
import { parseTable, readRows, Table } from '@hm/table';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cells, contents, lines, reasons } from './support.js';

const time = [{ name: 't', type: 'time' }];
const number = [{ name: 'v', type: 'number' }];

describe('readRows', () => {
  it('reads each cell as the file of training would', async () => {
    const options = { timeZone: 'Europe/Berlin', missing: [-999, 'Störung'], censored: 'half' };
    const header = 'Tapped;Cast;Si;Crew;Hole';
    const history = Array.from({ length: 9 }, (_, i) => `1${i}.03.2021;${i};0,4${i};A;${i % 2}`);
    const { schema, columns } = await parseTable(lines(header, ...history), options);
    const row = fc.record({
      Tapped: fc.constantFrom('03.04.2021 06:00', '2021-01-05T06:00Z', '44269,25', '1615702500'),
      Cast: fc.constantFrom('12', '12.0', '007', ''),
      Si: fc.constantFrom('0,41', '1,234', '<0,01', '-999', 'störung', 'Bad Input', '-', 'x', ''),
      Crew: fc.constantFrom(' A ', 'None', 'No Data', '7'),
      Hole: fc.constantFrom('1', '2', 'Shutdown'),
    });
    await fc.assert(
      fc.asyncProperty(row, async (given) => {
        const text = lines(header, history[3], Object.values(given).join(';'), ...history.slice(4));
        const file = (await parseTable(text, { schema })).slice(1, 2);
        expect(contents(readRows([given], { columns, schema }))).toEqual(contents(file));
      }),
    );
  });

  it('takes a Date of any realm, text and epoch milliseconds as the same instant', () => {
    const ms = Date.UTC(2024, 6, 1, 4);
    const t = [
      new Date(ms),
      runInNewContext(`new Date(${ms})`),
      ms,
      BigInt(ms),
      String(ms),
      '2024-07-01 06:00',
      '2024-07-01T04:00:00.000Z',
    ];
    const table = readRows({ t }, { columns: time, options: { timeZone: 'Europe/Berlin' } });
    expect([...table.column('t').values]).toEqual(t.map(() => ms));
  });

  it('takes numbers as databases give them, and says why a cell is missing', () => {
    const table = readRows({ V: ['1.234', 5n, true, null, NaN, 'Bad Input', Infinity] }, number);
    expect(cells(table, 'v')).toEqual([1.234, 5, 1, null, null, null, null]);
    expect(reasons(table, 'v').slice(3)).toEqual([undefined, undefined, 'Bad Input', 'Infinity']);
  });

  it('gives the expected columns that the rows have, and all of them for no rows', () => {
    const expected = [...time, ...number];
    expect(readRows([{ other: 1, v: 2 }], expected).names).toEqual(['v']);
    for (const none of [[], {}, Table.fromRows([])])
      expect(readRows(none, expected).names).toEqual(['t', 'v']);
    const table = readRows(Table.fromRows([{ v: '0.585', t: '2024-07-01' }]), expected);
    expect(table.toRows()).toEqual([{ t: new Date('2024-07-01'), v: 0.585 }]);
  });

  it('joins a date and its time of day, in the zone of their header, as the files did', async () => {
    const { columns, schema } = await parseTable('Date,Time (UTC+2),v\n2024-03-14,06:00,1\n');
    const table = readRows([{ Date: '2024-03-15', 'Time (UTC+2)': '07:00' }], { columns, schema });
    expect(cells(table, 'Date')).toEqual(['2024-03-15T05:00']);
  });

  it('refuses what has no meaning, or two', async () => {
    expect(() => readRows([{ t: 'Taphole 1' }], time)).toThrow(/"t", row 1: "Taphole 1" is not a/);
    expect(() => readRows([{ t: new Date(NaN) }], time)).toThrow(/not a time/);
    expect(() => readRows([{ t: '03/04/2021' }], time)).toThrow(/Set dateOrder/);
    const berlin = { columns: time, options: { timeZone: 'Europe/Berlin' } };
    expect(() => readRows([{ t: '2018-10-28 02:30' }], berlin)).toThrow(/Set repeatedHour/);
    const { schema } = await parseTable('v;w\n0,5;1\n');
    expect(() => readRows([{ v: '1.234' }], { columns: number, schema })).toThrow(/Set decimal/);
    expect(() => readRows({ v: 1 }, number)).toThrow(/single row in an array/);
  });
});
