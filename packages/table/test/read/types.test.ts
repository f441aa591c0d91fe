import { loadSchema, parseSource, parseTable, Table } from '@hm/table';
import { describe, expect, it } from 'vitest';
import { expectHmError } from '../../../../test/support/index.js';
import {
  cells,
  chunksOf,
  column,
  contents,
  expectRefusal,
  lines,
  messages,
  types,
} from './support.js';

const TABLE_2 = lines(
  'Hot metal Temperature,Bauxite,Thermocouple Timestamp,Cast Number,Taphole Number',
  '2704,1800,21/1/2021 00:14:00,2,1',
  '2381,2000,27/4/2022 07:14:00,3181,1',
  '2099,2000,22/10/2021 22:19:00,1772,3',
  '2442,1800,17/7/2021,222,3',
  '2387,1800,7/8/2020,399,2',
);

describe('type inference', () => {
  it("gives the types of the silicon paper's Table 2", async () => {
    const table = await parseTable(TABLE_2);
    expect(Object.values(types(table))).toEqual(['number', 'category', 'time', 'text', 'category']);
    expect(cells(table, 'Thermocouple Timestamp').slice(2)).toEqual([
      '2021-10-22T22:19',
      '2021-07-17T00:00',
      '2020-08-07T00:00',
    ]);
    expect(cells(table, 'Bauxite')[0]).toBe(1800);
    expect(cells(table, 'Cast Number')[1]).toBe('3181');
  });

  it.each([
    ['Reference', ['41_10_1', '06075', '6E0020']],
    ['Reference', ['10234', '10235', '06075']],
    ['Reference', ['10234', '10235', '6E0020']],
    ['Reference', ['12345678901234567890', '12345678901234567891']],
    ['Reference', [...Array.from({ length: 50 }, (_, i) => String(1000 + i)), '41_10_1']],
    ['Heat', [...Array.from({ length: 50 }, (_, i) => String(1000 + i)), '1050A']],
  ])('keeps identifiers as written: %s %#', async (name, values) => {
    const table = await column(name, values);
    expect([types(table)[name], cells(table, name)]).toEqual(['text', values]);
  });

  it('does not take nitric oxide or an octane number for identifiers', async () => {
    const table = await parseTable(lines('NO,Octane number', '12,95', '14,98'));
    expect(Object.values(types(table))).toEqual(['number', 'number']);
  });

  it('follows thresholds and overrides', async () => {
    expect(types(await parseTable(TABLE_2, { thresholds: { maxLevels: 2 } }))).toMatchObject({
      Bauxite: 'category',
      'Taphole Number': 'number',
    });
    expect(types(await parseTable(TABLE_2, { thresholds: { uniqueShare: 0.1 } })).Bauxite).toBe(
      'number',
    );
    expect(
      types(await column('v', [1.5, 2.5, 3.5, 4.5, 'low'], { thresholds: { numberShare: 1 } })).v,
    ).toBe('text');
    const columns = { 'cast number': { type: 'number' }, BAUXITE: { type: 'text' } };
    expect((await parseTable(TABLE_2, { columns })).toRows()[0]).toMatchObject({
      'Cast Number': 2,
      Bauxite: '1800',
    });
  });

  it('refuses a misspelt option or column', async () => {
    await expectRefusal(
      parseTable(TABLE_2, { timezone: 'UTC' }),
      'invalid-option',
      /Did you mean "timeZone"/,
    );
    await expectRefusal(
      parseTable(TABLE_2, { columns: { Bauxit: {} } }),
      'missing-column',
      /Did you mean "Bauxite"/,
    );
  });

  it('points out levels that differ only in spelling', async () => {
    expect(messages(await column('Crew', ['North', 'South', 'north.', 'North']))).toMatch(
      /"north\." and "North"/,
    );
  });
});

describe('a saved schema', () => {
  const first = lines(
    'Cast;Tapped;Flow;Crew',
    '1;13.03.2021 06:00;0,5;A',
    '2;14.03.2021 06:00;-200;A',
  );
  const save = async () =>
    JSON.stringify((await parseTable(first, { timeZone: 'UTC+1', missing: [-200] })).schema);
  const streamed = async (text, options) =>
    Table.concat(await chunksOf(await parseSource(text, options)));

  describe.each([
    ['table', parseTable],
    ['stream', streamed],
  ])('in a %s', (_, read) => {
    it('settles what a later file leaves open, and keeps types, names and settings', async () => {
      const later = lines(
        'CAST;tapped ;Flow;Crew',
        '3,0;03.04.2021 06:00;1.250;7',
        '3A;04.04.2021 06:00;-200;8',
      );
      expect((await read(later, { schema: await save() })).toRows()).toEqual([
        { Cast: '3', Tapped: new Date('2021-04-03T05:00Z'), Flow: 1250, Crew: '7' },
        { Cast: '3A', Tapped: new Date('2021-04-04T05:00Z'), Flow: null, Crew: '8' },
      ]);
    });

    it('yields to a later file that proves another notation', async () => {
      const later = lines(
        'Cast,Tapped,Flow,Crew',
        '3,03/04/2021 06:00,1.250,A',
        '4,03/14/2021 06:00,0.5,A',
      );
      const table = await read(later, { schema: await save() });
      expect([cells(table, 'Tapped')[0], cells(table, 'Flow')[0]]).toEqual([
        '2021-03-04T05:00',
        1.25,
      ]);
    });

    it('does not read the points of a plain CSV file as thousands marks on its word alone', async () => {
      const later = lines('Cast,Tapped,Flow,Crew', '3,2021-04-03,1.250,A');
      await expectRefusal(read(later, { schema: await save() }), 'ambiguous', /1\.250/);
    });

    it('does not guess where it has nothing to say', async () => {
      const { schema } = await parseTable(lines('t,v', '2021-03-14,1'));
      await expectRefusal(read(lines('t,v', '03/04/2021,1'), { schema }), 'ambiguous', /dateOrder/);
    });

    it('reads its own file to the same table', async () => {
      const table = await parseTable(TABLE_2);
      expect(contents(await read(TABLE_2, { schema: table.schema }))).toEqual(contents(table));
    });
  });

  it('says when a later file lacks a column', async () => {
    const table = await parseTable(lines('Cast;Flow;New', '3;1,5;2'), { schema: await save() });
    expect(table.toRows()).toEqual([{ Cast: '3', Tapped: null, Flow: 1.5, Crew: null, New: 2 }]);
    expect(messages(table)).toMatch(/"Tapped" is absent/);
  });

  it('is refused when damaged or newer', async () => {
    const text = await save();
    expectHmError(() => loadSchema(text.slice(0, -5)), 'invalid-file');
    expectHmError(
      () => loadSchema(text.replace('"times"', '"text"')),
      'invalid-file',
      /columns\[1\]\.holds/,
    );
    expectHmError(() => loadSchema({ ...JSON.parse(text), version: 3 }), 'newer-file');
  });
});
