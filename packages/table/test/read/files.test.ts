import { gzipSync } from 'node:zlib';
import { HmError } from '@hm/core';
import { parseTable, readLimits } from '@hm/table';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { cells, contents, expectRefusal, lines, messages } from './support.js';

const HEADER = 'Cast,Tap start,Si,Temp,Crew';
const ROWS = [
  '101,2021-03-14 06:15,0.41,1492.5,North',
  '102,2021-03-15 09:40,,1488.25,South',
  '103,2021-03-16 13:05,0.52,1501,North',
];
const CLEAN = lines(HEADER, ...ROWS);
const UNITS = ',,%,°C,';

describe('a file as people save it equals the clean one', () => {
  it.each(
    Object.entries({
      CRLF: CLEAN.replaceAll('\n', '\r\n'),
      CR: CLEAN.replaceAll('\n', '\r'),
      'mixed line ends': CLEAN.replace('\n', '\r\n'),
      'no last line end': CLEAN.trimEnd(),
      'byte-order mark': `\ufeff${CLEAN}`,
      tabs: CLEAN.replaceAll(',', '\t'),
      bars: CLEAN.replaceAll(',', '|'),
      'decimal commas': CLEAN.replaceAll(',', ';').replaceAll('.', ','),
      'quoted decimal commas': CLEAN.replace(/(\d+)\.(\d+)/g, '"$1,$2"'),
      'a separator hint': `sep=;\n${CLEAN.replaceAll(',', ';')}`,
      'spaces and quotes': CLEAN.replaceAll(',', ', ').replaceAll('North', '"North"'),
      'empty rows and columns': lines(
        ...[HEADER, ',,,,', ROWS[0], '  ', ...ROWS.slice(1)].map((row) => `,${row},,`),
      ),
      'a title': lines('Casts of March, furnace 3', '', HEADER, ...ROWS),
      'export details': lines(
        'Plant,BF3,,,',
        'Exported,2021-04-01,,,',
        'Rows,3,,,',
        HEADER,
        ...ROWS,
      ),
      'a row of groups': lines('Cast,Cast,Lab,Lab,Staff', HEADER, ...ROWS),
      units: lines(HEADER, UNITS, ...ROWS),
      'dashes for units': lines(HEADER, '-,,-,-,', ...ROWS),
      descriptions: lines(
        HEADER,
        'Number,Opened at,Silicon,Runner temperature,Shift crew',
        UNITS,
        ...ROWS,
      ),
      'a rule': lines(HEADER, '----,---,---,---,----', ...ROWS, '', '(3 rows affected)'),
      totals: lines(
        HEADER,
        ROWS[0],
        'Subtotal,,0.41,1492.5,',
        ...ROWS.slice(1),
        'Total,,0.93,4481.75,',
        'Average,,0.465,1493.9,',
      ),
      'a total without a label': lines(HEADER, ...ROWS, ',,0.93,4481.75,'),
      'a repeated header': lines(HEADER, UNITS, ROWS[0], HEADER, UNITS, ...ROWS.slice(1)),
      'two exports in one': `Casts\n${lines(HEADER, ROWS[0])}\ufeffCasts\n${lines(HEADER, ...ROWS.slice(1))}`,
      remarks: lines(HEADER, ROWS[0], '# a, b, c, d, e, f', ...ROWS.slice(1), 'Rows:,3,,,'),
      'cells kept as text': CLEAN.replace(/^\d+/gm, '="$&"'),
      gzip: gzipSync(CLEAN),
      Blob: new Blob([CLEAN]),
    }),
  )('%s', async (_, data) => {
    expect(contents(await parseTable(data))).toEqual(contents(await parseTable(CLEAN)));
  });

  it('and says which rows it left out', async () => {
    const table = await parseTable(
      new File([lines('Casts', HEADER, UNITS, ...ROWS, 'Total,,1,2,')], 'casts.csv'),
    );
    expect(table.notes.map(({ code, file, rows }) => [code, file, rows])).toEqual(
      [1, 3, 7].map((row) => ['skipped-row', 'casts.csv', [row]]),
    );
    expect(table.column('Temp').unit).toBe('°C');
  });

  it('keeps any text through quotes and across the pieces in which a file is read', async () => {
    const text = fc
      .string({ unit: fc.constantFrom('a', ',', '"', '\n', ';', 'é', '水', ' ') })
      .map((inner) => `<${inner}>`);
    await fc.assert(
      fc.asyncProperty(
        fc.array(text, { minLength: 1 }),
        fc.constantFrom('\n', '\r\n'),
        async (texts, newline) => {
          const data = Array.from({ length: 15_000 }, (_, i) => [i + 0.5, texts[i % texts.length]]);
          const table = await parseTable(
            Papa.unparse({ fields: ['v', 'Remark'], data }, { newline }),
          );
          expect(cells(table, 'Remark').join('|')).toBe(data.map(([, remark]) => remark).join('|'));
        },
      ),
      { numRuns: 15 },
    );
  });
});

describe('headers', () => {
  it.each([
    ['numbers', ['Time,101,102', '2021-03-14,1.5,2.5'], ['Time', '101', '102']],
    [
      'numbers, without a time',
      ['Heat,1,2,3', '5,1.5,2.5,3', '6,1.5,2.5,3'],
      ['Heat', '1', '2', '3'],
    ],
    ['years', ['Plant,2019,2020', 'A,1.5,2.5', 'B,1.5,2.5'], ['Plant', '2019', '2020']],
    ['names like units', ['Lab report', 'C,S,V,P', '4.1,0.1,0.2,0.1'], ['C', 'S', 'V', 'P']],
    [
      'details as wide as the table',
      ['Tag,TI101', 'Rows,120', '', 'When,Value', '2021-03-14,1.5'],
      ['When', 'Value'],
    ],
    ['a blank first cell', [',a,b', '0,1.5,2.5'], ['Column 1', 'a', 'b']],
    ['repeats', ['a,a,A', '1,2,3'], ['a', 'a (2)', 'A']],
    [
      'repeats under groups',
      [',Top,,Hearth,', 'Time,min,max,min,max', '2021-03-14,1,2,3,4'],
      ['Time', 'Top min', 'Top max', 'Hearth min', 'Hearth max'],
    ],
    [
      'groups of groups',
      ['Time,Kiln,,,', ',Feed,,Product,', ',C,S,C,S', ',%,%,%,%', '2021-03-14,1,2,3,4'],
      ['Time', 'Kiln Feed C', 'Kiln Feed S', 'Kiln Product C', 'Kiln Product S'],
    ],
    ['a time named below the rest', [',a1,b1', 'Stamp,,', '2021-03-14,1,2'], ['Stamp', 'a1', 'b1']],
    [
      'details above a blank first cell',
      ['Plant,BF3,,', ',a,b,c', '0,1.5,2.5,3'],
      ['Plant', 'a', 'b', 'c'],
    ],
    ['text alone', ['Crew,Lead', 'North,Max', 'South,Total'], ['Crew', 'Lead']],
    ['none', ['  1.5   2.5', ' -3.5   4.5'], ['Column 1', 'Column 2']],
    ['runs of spaces', ['a   b', '1.5 2.5', '3.5 4.5'], ['a', 'b']],
    ['one column under a title', ['Lab report', '', 'Si', '0.41', '0.38'], ['Si']],
    ['names of object properties', ['__proto__,constructor', '1,2'], ['__proto__', 'constructor']],
  ])('%s', async (_, rows, names) => {
    expect((await parseTable(lines(...rows))).names).toEqual(names);
  });

  it('number thousands of columns of one name', async () => {
    const { names } = await parseTable(
      lines(Array(16_000).fill('a').join(), Array(16_000).fill(1).join()),
    );
    expect(names.at(-1)).toBe('a (16000)');
  });

  it('can be given', async () => {
    const text = lines('1,2', '3,4', '5,6');
    expect((await parseTable(text, { header: 2 })).toRows()).toEqual([{ 3: 5, 4: 6 }]);
    expect((await parseTable('a,b\nc,d', { header: false })).rows).toBe(2);
  });

  it('keep a first row of status words, and a crew lead called Max', async () => {
    expect((await parseTable(lines('a,b', 'Bad Input,I/O Timeout', '1.5,2.5'))).rows).toBe(2);
    expect((await parseTable(lines('a,b', 'Störung,Störung', '1.5,2.5'))).rows).toBe(2);
    expect(
      cells(await parseTable(lines('Lead,Si', 'Ann,0.4', 'Max,0.5', 'Total,0.9')), 'Lead'),
    ).toEqual(['Ann', 'Max']);
  });

  it('do not split one column of decimal commas', async () => {
    expect(cells(await parseTable(lines('Si', '0,41', '0,38')), 'Si')).toEqual([0.41, 0.38]);
  });
});

describe('bad input', () => {
  it('names a row with too many cells, and notes one with too few', async () => {
    await expectRefusal(
      parseTable(lines(HEADER, ...ROWS, '104,2021-03-17,0,41,1500,North')),
      'invalid-shape',
      /row 5: there are 6 cells/,
    );
    await expectRefusal(
      parseTable(lines('a,b', '1,5,2,5', '3,5,4,5')),
      'invalid-shape',
      /row 2: there are 4 cells/,
    );
    expect(messages(await parseTable(`${CLEAN}104,2021-03-17`))).toMatch(/row 5: fewer cells/);
  });

  it('names an open quote, a second table, an empty file and a cut-off archive', async () => {
    await expectRefusal(
      parseTable(lines('a,b', '1,2', '3,"x', '5,6')),
      'invalid-file',
      /row 3: a quoted cell/,
    );
    await expectRefusal(
      parseTable(lines('a,b', '1,2', 'b,a', '3,4')),
      'invalid-shape',
      /row 3: a second header/,
    );
    await expectRefusal(parseTable('\n\n'), 'invalid-file', /is empty/);
    await expectRefusal(parseTable(gzipSync(CLEAN).subarray(0, 60)), 'invalid-file', /gzip/);
  });

  it('names the encoding option, which then reads the file', async () => {
    const latin = Buffer.from('T \xb0C,\x80\n1,2\n', 'latin1');
    await expectRefusal(parseTable(latin), 'invalid-file', /Set encoding/);
    expect((await parseTable(latin, { encoding: 'windows-1252' })).names).toEqual(['T °C', '€']);
    const wide = Buffer.from(CLEAN, 'utf16le');
    await expectRefusal(parseTable(wide), 'invalid-file', /set encoding/);
    expect((await parseTable(wide, { encoding: 'utf-16le' })).rows).toBe(3);
  });

  it('lets a byte order mark overrule the encoding', async () => {
    const wide = Buffer.from('\ufeffT °C,b\n1,2\n', 'utf16le');
    for (const bytes of [wide, Buffer.from(wide).swap16(), Buffer.from('\ufeffT °C,b\n1,2\n')]) {
      expect((await parseTable(bytes, { encoding: 'windows-1252' })).names).toEqual(['T °C', 'b']);
    }
  });

  it('keeps ditto marks and quotes that were typed into cells', async () => {
    const cell = fc.constantFrom('"', '"A" ladle', '5" pipe', '5"', 'x');
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(cell, cell), { minLength: 1 }),
        fc.constantFrom(',', '\t', ';'),
        fc.constantFrom(1, 1, 1, 1, 600),
        async (some, mark, copies) => {
          const pairs = [['x', 'x'], ...Array(copies).fill(some).flat()];
          const rows = [['n', 'a', 'b'], ...pairs.map((pair, i) => [i + 0.5, ...pair])];
          const table = await parseTable(lines(...rows.map((row) => row.join(mark))));
          expect(
            table
              .toRows()
              .map(({ a, b }) => [a, b])
              .join(),
          ).toBe(pairs.join());
        },
      ),
      { numRuns: 30 },
    );
  });

  it('says why numbers with units are text', async () => {
    const table = await parseTable(lines('n,Power', '1,940 kW', '2,1.02 MW'));
    expect(messages(table)).toMatch(/followed by units \("kW", "MW"\)/);
  });

  it('refuses a line or a number of columns past the limit', async () => {
    const long = 'x'.repeat(readLimits.lineLength * 1.1);
    for (const text of [
      long,
      `${CLEAN.repeat(2000)}${long}\n${CLEAN}`,
      `${CLEAN}"${'y\n'.repeat(readLimits.lineLength)}`,
    ]) {
      await expectRefusal(parseTable(text), 'limit-exceeded', /8,000,000 characters/);
    }
    await expectRefusal(
      parseTable('a,'.repeat(readLimits.columns)),
      'limit-exceeded',
      /50,000 columns/,
    );
  });

  it('stops when asked', async () => {
    await expectRefusal(parseTable(CLEAN, { signal: AbortSignal.abort() }), 'aborted', /cancelled/);
  });

  it('ends in a table or an HmError, whatever the cells', async () => {
    const cell = fc.constantFrom(
      '',
      ' ',
      '"',
      '1',
      '1.234',
      '1,5',
      '007',
      '1e999',
      '<1',
      '-',
      'Bad Input',
      'Shutdown',
      'Total',
      'Time',
      'Date',
      'Tag',
      'Value',
      'Quality',
      'id',
      'a',
      'A',
      '°C',
      '44269',
      '06:00',
      '2021-03-14',
      '13/04/21',
      '03/04/2021 24:00',
      '2018-10-28 02:30',
      '{"a":1}',
    );
    const file = fc
      .nat(4)
      .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width + 1 })))
      .map((rows) => rows.map((row) => row.join(';')).join('\n'));
    const options = fc.constantFrom(
      {},
      { timeZone: 'Europe/Berlin' },
      { layout: 'long' },
      { layout: 'side-by-side' },
      { dateOrder: 'dmy', decimal: ',' },
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(file, { minLength: 1, maxLength: 2 }),
        options,
        async (files, given) => {
          const result = await parseTable(files, given).catch((error) => error);
          if (result instanceof Error) expect(result).toBeInstanceOf(HmError);
          else expect(result.toRows()).toHaveLength(result.rows);
        },
      ),
      { numRuns: 10 * fc.readConfigureGlobal().numRuns },
    );
  });
});
