import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { parseTable } from '@hm/table';
import { readTable } from '@hm/table/node';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { hasPython } from '../../../../test/support/index.js';
import {
  cells,
  contents,
  expectRefusal,
  lines,
  merging,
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

  it('gives what the sheet shows: percentages, durations, padded numbers and any date format', async () => {
    const shown = {
      '0.00%': [0.0041, 0.41],
      '0.0"%"': [0.41, 0.41],
      '[h]:mm': [50.25, '1206:00:00'],
      '00000': [75, '00075'],
      yyyymmdd: [45474.25, '2024-07-01T06:00'],
      'hh:mm:ss.000': [45474 + 1.25 / 86400, '2024-07-01T00:00:01.250'],
    };
    for (const [format, [serial, expected]] of Object.entries(shown)) {
      const table = await parseTable(
        workbook({
          s: [
            ['a', 'b'],
            [{ serial, format }, 1],
          ],
        }),
      );
      expect(cells(table, 'a'), format).toEqual([expected]);
    }
  });

  it.each([
    [
      'dates from 1904',
      (xml) => xml.replace('<workbookPr', '$& date1904="true"').replace('45474', '44012'),
    ],
    ['ISO dates', (xml) => xml.replace('><v>45474.25', ' t="d"><v>2024-07-01T06:00:00')],
    ['no cell references', (xml) => xml.replace(/ r="\w+"/g, '')],
    ['prefixed names', (xml) => xml.replace(/<(\/?)/g, '<$1x:')],
    [
      'a formatted last row',
      (xml) => xml.replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="1"/></row>$&'),
    ],
    [
      'a phonetic guide',
      (xml) => xml.replace('<t>si</t>', '<r><t>s</t></r><r><t>_x0069_</t></r><rPh><t>x</t></rPh>'),
    ],
  ])('reads a workbook with %s', async (_, edit) => {
    const book = workbook(
      {
        s: [
          ['time', 'si'],
          [{ serial: 45474.25 }, 0.41],
        ],
      },
      edit,
    );
    expect((await parseTable(book)).toRows()).toEqual([
      { time: new Date('2024-07-01T06:00Z'), si: 0.41 },
    ]);
  });

  it('passes over a chart and a hidden sheet', async () => {
    const sheets = {
      Chart: [],
      Old: [
        ['a', 'b'],
        [9, 9],
      ],
      Data: [
        ['a', 'b'],
        [1, 2],
      ],
    };
    const book = workbook(sheets, (xml) =>
      xml.replace('/worksheet"', '/chartsheet"').replace('name="Old"', '$& state="hidden"'),
    );
    expect(cells(await parseTable(book), 'a')).toEqual([1]);
    expect(cells(await parseTable(book, { sheet: 'Old' }), 'a')).toEqual([9]);
  });

  it('gives each row the cells that are merged down over it', async () => {
    const rows = [
      ['Day', 'Crew', 'Si'],
      [{ serial: 45474 }, 'A', 0.4],
      [null, null, 0.5],
      [{ serial: 45475 }, null, 0.6],
    ];
    const table = await parseTable(workbook({ rows }, merging('A2:A3', 'B2:B3')));
    expect(cells(table, 'Day')).toEqual(['01', '01', '02'].map((day) => `2024-07-${day}T00:00`));
    expect(cells(table, 'Crew')).toEqual(['A', 'A', null]);
  });

  it('says that a formula has no stored result', async () => {
    const table = await parseTable(
      workbook({
        s: [
          ['a', 'b'],
          [1, { xml: '<c><f>A2</f><v/></c>' }],
        ],
      }),
    );
    expect(messages(table)).toMatch(/formulas have no stored result/);
  });
});

describe('a file that is no table', () => {
  const zip = (...names) => zipSync(Object.fromEntries(names.map((name) => [name, strToU8('a')])));

  it.each([
    [/damaged/, workbook({ s: [['a']] }).subarray(0, 300)],
    [/old xls/, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    [/PNG image/, Buffer.from('89504e470d0a1a0a', 'hex')],
    [/xz archive/, Buffer.from('fd377a585a00', 'hex')],
    [/Feather/, Buffer.from('ARROW1\0\0')],
    [/HTML/, '<html><table>'],
    [/OpenDocument/, zip('mimetype', 'content.xml')],
    [/2 files, such as "a.csv"/, zip('a.csv', 'b.csv', '__MACOSX/._a.csv')],
  ])('is named: %s', (message, bytes) => expect(parseTable(bytes)).rejects.toThrow(message));
});

describe('gzip of several members', () => {
  const members = ['a,b\n1,2\n', '3,4\n', '5,6\n'].map((text) => gzipSync(text));
  afterEach(() => vi.unstubAllGlobals());

  it('is read whole, also where the stream takes only one', async () => {
    expect(cells(await parseTable(Buffer.concat(members)), 'a')).toEqual([1, 3, 5]);
    const strict = {
      transform(bytes, stream) {
        stream.enqueue(
          gunzipSync(members.find((member) => member.equals(bytes.subarray(0, member.length)))),
        );
        if (bytes.length > members[0].length) throw new TypeError('Trailing junk');
      },
    };
    vi.stubGlobal('DecompressionStream', function () {
      return new TransformStream(strict);
    });
    expect(cells(await parseTable(Buffer.concat(members)), 'a')).toEqual([1, 3, 5]);
  });

  it('is refused if a checksum fails', async () => {
    const bytes = Buffer.concat(members);
    bytes[bytes.length - 6] ^= 1;
    await expectRefusal(parseTable(bytes), 'invalid-file', /damaged/);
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
    await expectRefusal(parseTable('# March\n{"a":1}'), 'invalid-file', /row 1: this is not/);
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

describe.skipIf(!hasPython('pandas, pyarrow'))('Parquet’s own kinds of column', () => {
  const script = `
import sys, pandas as pd, pyarrow as pa, pyarrow.parquet as pq
at = lambda name: f"{sys.argv[1]}.{name}"
t = pd.Series(pd.date_range("2024-07-01 06:00", periods=3, freq="D"))
frame = pd.DataFrame({"t": t, "v": [1.5, -999.9, 3.5]})
zoned = frame.assign(t=t.dt.tz_localize("Europe/Berlin"))
pq.write_table(pa.Table.from_pandas(zoned).replace_schema_metadata(), at("spark"), use_deprecated_int96_timestamps=True)
frame.to_parquet(at("naive"), use_deprecated_int96_timestamps=True)
frame.assign(t=t.dt.date, Time=t.dt.time)[["t", "Time", "v"]].to_parquet(at("clock"), index=False)
frame.assign(t=t.dt.to_period("h")).to_parquet(at("period"))
frame.astype({"v": "float32"}).to_parquet(at("single"))
frame.set_axis([7, 2, 5]).to_parquet(at("counter"))
frame.set_index("t").rename_axis(None).to_parquet(at("index"))
frame.assign(line=["L 1", "L 1", "L2"]).to_parquet(at("folder"), partition_cols=["line"])
pq.write_table(pa.table([[1.5], [2.5]], names=["a", "a"]), at("twice"))`;

  it('read as pandas reads them', async () => {
    const path = write('kinds', '');
    execFileSync('python3', ['-c', script, path]);
    const read = (name) =>
      readTable(`${path}.${name}`, { timeZone: 'Europe/Berlin', missing: [-999.9] });
    const times = [1, 2, 3].map((day) => `2024-07-0${day}T04:00`);
    for (const name of ['spark', 'naive', 'clock', 'period', 'single', 'counter']) {
      const table = await read(name);
      expect(
        table.names.map((column) => cells(table, column)),
        name,
      ).toEqual([times, [1.5, null, 3.5]]);
    }
    expect(cells(await read('index'), '__index_level_0__')).toEqual(times);
    expect(cells(await read('folder'), 'line')).toEqual(['L 1', 'L 1', 'L2']);
    expect((await read('twice')).toRows()).toEqual([{ a: 1.5, 'a (2)': 2.5 }]);
  });
});
