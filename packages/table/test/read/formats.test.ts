import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { parseTable } from '@hm/table';
import { readTable } from '@hm/table/node';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { hasPython } from '../../../../test/support/index.js';
import {
  cells,
  contents,
  expectRefusal,
  lines,
  messages,
  reasons,
  scratch,
  workbook,
} from './support.js';

const write = scratch();

describe('xlsx', () => {
  const casts = [
    ['Casts'],
    [],
    [null, 'Tapped', 'Si', 'Code'],
    [null, { serial: 44269.260416666664 }, 0.41, '007'],
    [null, { serial: 44269.75 }, '#DIV/0!', '008'],
    [null, '15.03.2021 06:00', '0,52', 9],
    [null, 'Total', 0.93],
  ];

  it('reads dates, error cells and text that means a number, below a title', async () => {
    const table = await parseTable(workbook({ casts }), { timeZone: 'Europe/Berlin' });
    expect(cells(table, 'Tapped')).toEqual([
      '2021-03-14T05:15',
      '2021-03-14T17:00',
      '2021-03-15T05:00',
    ]);
    expect([cells(table, 'Si'), reasons(table, 'Si')[1]]).toEqual([[0.41, null, 0.52], '#DIV/0!']);
    expect(cells(table, 'Code')).toEqual(['007', '008', '9']);
  });

  it('joins a date cell and a time cell', async () => {
    const table = await parseTable(
      workbook({
        s: [
          ['Date', 'Time'],
          [{ serial: 44269 }, { serial: 0.25 }],
          [{ serial: 44269 }, { serial: 1 }],
        ],
      }),
    );
    expect(cells(table, 'Date')).toEqual(['2021-03-14T06:00', '2021-03-15T00:00']);
  });

  it('passes over a sheet of notes, names the sheets that it left, and takes the one asked for', async () => {
    const book = workbook({
      Notes: [['Read me']],
      March: casts,
      April: [
        ['a', 'b'],
        [1, 2],
      ],
    });
    expect(messages(await parseTable(book))).toMatch(
      /read the sheet "March", and not "Notes", "April"/,
    );
    for (const sheet of ['april', 3])
      expect((await parseTable(book, { sheet })).names).toEqual(['a', 'b']);
    await expectRefusal(
      parseTable(book, { sheet: 'Apil' }),
      'invalid-option',
      /Did you mean "April"/,
    );
  });

  it('refuses a workbook that unpacks or spans too far', async () => {
    const book = Buffer.from(zipSync({ 'sheet.xml': new Uint8Array(1e6) }, { level: 0 }));
    book.writeUInt32LE(6e8, book.indexOf('PK\x01\x02', 0, 'latin1') + 24);
    await expectRefusal(parseTable(book), 'limit-exceeded', /unpacked workbook/);
    const parts = unzipSync(workbook({ casts }));
    parts['xl/worksheets/sheet0.xml'] = strToU8(
      '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
    );
    await expectRefusal(parseTable(zipSync(parts)), 'limit-exceeded', /cells in a sheet/);
  });

  it('names a damaged workbook, another zip file and an old xls', async () => {
    await expectRefusal(
      parseTable(workbook({ casts }).subarray(0, 300)),
      'invalid-file',
      /damaged/,
    );
    await expectRefusal(
      parseTable(zipSync({ 'a.csv': strToU8('a') })),
      'invalid-file',
      /not an xlsx/,
    );
    await expectRefusal(
      parseTable(Buffer.from('d0cf11e0a1b11ae1', 'hex')),
      'unsupported',
      /old xls/,
    );
  });
});

describe('JSON Lines', () => {
  it('takes keys in any order, late keys, nulls and gzip', async () => {
    const early = Array(5000).fill('{"t":"2021-03-14T06:00Z","a":1.5}');
    const table = await parseTable(
      gzipSync(lines(...early, '', '{"b":true,"a":null,"t":"2021-03-15"}')),
    );
    expect(table.rows).toBe(5001);
    expect(table.slice(-2).toRows()).toEqual([
      { t: new Date('2021-03-14T06:00Z'), a: 1.5, b: null },
      { t: new Date('2021-03-15'), a: null, b: 'true' },
    ]);
  });

  it('names a broken line', async () => {
    await expectRefusal(
      parseTable(lines('{"a":1}', '{"a":')),
      'invalid-file',
      /row 2: this is not a JSON object/,
    );
    await expectRefusal(parseTable('[{"a":1}]'), 'invalid-file', /one whole object on each line/);
  });
});

describe.skipIf(!hasPython('pandas, pyarrow, openpyxl'))('files that pandas wrote', () => {
  const csv = write(
    'casts.csv',
    lines(
      'Cast,Tapped,Si,Crew',
      '1,2021-03-14 06:15:07,0.41,North',
      '2,2021-07-15 09:40:00,,South',
      '3,,0.52,North',
    ),
  );
  const script = `
import sys, pandas as pd
path = sys.argv[1]
frame = pd.read_csv(path, parse_dates=["Tapped"])
frame.to_excel(path + ".xlsx", index=False)
frame.to_json(path + ".jsonl", orient="records", lines=True, date_format="iso")
for codec in ["snappy", "zstd", "gzip"]:
    frame.to_parquet(f"{path}.{codec}", compression=codec, row_group_size=2)
frame.assign(Tapped=frame.Tapped.dt.tz_localize("Europe/Berlin")).to_parquet(path + ".zoned")`;

  it('equal the CSV file, with or without a zone of their own', async () => {
    execFileSync('python3', ['-c', script, csv]);
    const options = { timeZone: 'Europe/Berlin' };
    const expected = contents(await readTable(csv, options));
    for (const kind of ['xlsx', 'jsonl', 'snappy', 'zstd', 'gzip', 'zoned']) {
      expect(contents(await readTable(`${csv}.${kind}`, options)), kind).toEqual(expected);
    }
    await expectRefusal(
      parseTable(readFileSync(`${csv}.zstd`).subarray(0, 200)),
      'invalid-file',
      /Parquet/,
    );
  });
});

describe.skipIf(!hasPython('pandas, pyarrow'))('a Parquet file of many batches', () => {
  const script = `
import sys, numpy as np, pandas as pd
i = np.arange(30000)
wide = pd.DataFrame({
    "Time": pd.date_range("2024-01-01", periods=len(i), freq="min"),
    "Flow": np.where(i % 7 == 0, np.nan, i / 8),
    "Late": np.where(i < 20000, np.nan, np.where(i % 5 == 0, -999, i / 4)),
    "Count": i * 3 % 1000,
    "Crew": np.where(i % 3 == 0, "North", "South"),
})
long = wide.melt("Time", ["Flow", "Count"], "Tag", "Value")
for name, frame in {"wide": wide, "long": long}.items():
    frame.to_csv(f"{sys.argv[1]}.{name}.csv", index=False)
    frame.to_parquet(f"{sys.argv[1]}.{name}.parquet", row_group_size=25000)`;

  it('equals the CSV file, wide or long', async () => {
    const path = write('minutes', '');
    execFileSync('python3', ['-c', script, path]);
    for (const [layout, options] of Object.entries({ wide: { missing: [-999] }, long: {} })) {
      const parquet = await readTable(`${path}.${layout}.parquet`, options);
      expect(parquet.rows).toBe(30000);
      expect(parquet.toColumns()).toEqual(
        (await readTable(`${path}.${layout}.csv`, options)).toColumns(),
      );
    }
  });
});
