import { loadSchema, parseSource, parseTable, Table } from '@hm/table';
import { describe, expect, it } from 'vitest';
import { cells, chunksOf, contents, lines, workbook } from './support.js';

const KINDS = { n: ['number', 'numbers'], t: ['time', 'times'], c: ['category', 'text'] };

/** A schema as version 1 wrote it, from names that end in their kind. */
const old = (columns, settings = {}) => ({
  format: 'hm-table-schema',
  version: 1,
  settings,
  columns: columns.map((column) => {
    const [type, holds] = KINDS[column.at(-1)];
    return { name: column.slice(0, -2), type, holds };
  }),
});

describe('a schema of version 1 reads its files as it did', () => {
  const [six, seven] = ['2024-03-14T06:00', '2024-03-14T07:00'];

  it.each([
    [
      'percentages',
      workbook({
        s: [
          ['a', 'b'],
          [1, { serial: 0.0041, format: '0.00%' }],
        ],
      }),
      old(['a:n', 'b:n']),
      [[1], [0.0041]],
    ],
    [
      'a date as a serial number',
      workbook({
        s: [
          ['a', 'b'],
          [1, { serial: 45474, format: 'yyyymmdd' }],
        ],
      }),
      old(['a:n', 'b:n']),
      [[1], [45474]],
    ],
    [
      'a zone in the header',
      lines('Time GMT-05:00,v', `${six},1`),
      old(['Time GMT-05:00:t', 'v:n']),
      [[six], [1]],
    ],
    [
      'a zone of two meanings',
      lines('Time,v', `${six},1`),
      old(['Time:t', 'v:n'], { timeZone: 'CST' }),
      [['2024-03-14T11:00'], [1]],
    ],
    [
      'names from one row of two',
      lines('Time,Feed,,Product,', ',Ash,Size,Ash,Size', `${six},1,2,3,4`),
      old(['Time:t', 'Feed:n', 'Column 3:n', 'Product:n', 'Column 5:n']),
      [[six], [1], [2], [3], [4]],
    ],
    [
      'a preamble as the header',
      lines('TOA5,Yard,7781', 'TIMESTAMP,Shell', `${six},1`),
      old(['TOA5:t', 'Yard:n', '7781:n']),
      [[six], [1], [null]],
    ],
    [
      'a long file as wide',
      lines('Series,Time,Value', `a,${six},1`, `b,${six},2`, `a,${seven},3`, `b,${seven},4`),
      old(['Series:c', 'Time:t', 'Value:n']),
      [[...'abab'], [six, six, seven, seven], [1, 2, 3, 4]],
    ],
    [
      'a lab’s file without its heats',
      lines('Heat,Time,Part,Result', `H1,${six},a,1`, `H1,${six},b,2`, `H2,${seven},a,3`),
      old(['Time:t', 'a:n', 'b:n'], { long: { tag: 'Part' } }),
      [
        [six, seven],
        [1, 3],
        [2, null],
      ],
    ],
  ])('%s', async (_, file, schema, expected) => {
    const table = await parseTable(file, { schema });
    expect(table.names.map((name) => cells(table, name))).toEqual(expected);
    const again = await parseTable(file, { schema: JSON.stringify(table.schema) });
    expect(contents(again)).toEqual(contents(table));
    const streamed = Table.concat(await chunksOf(await parseSource(file, { schema })));
    expect(streamed.names).toEqual(table.names);
  });

  it('and is refused where it is damaged', () => {
    expect(() => loadSchema({ ...old([]), settings: 5 })).toThrow(/damaged/);
  });
});
