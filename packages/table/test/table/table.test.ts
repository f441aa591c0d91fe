import { runInNewContext } from 'node:vm';
import { readFeatures } from '@hm/core';
import { Table, toSource } from '@hm/table';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectHmError } from '../../../../test/support/index.js';
import { Dictionary } from '../../src/table/dictionary.js';

const rows = [
  { Tapped: new Date(0), Si: 0.4, Crew: 'North' },
  { Tapped: null, Si: null, Crew: 'South' },
  { Tapped: new Date(60_000), Si: 0.6, Crew: null },
];

describe('Table', () => {
  const table = Table.fromRows(rows);

  it('takes a date from another realm, as under Jest', () => {
    const { columns } = Table.fromColumns({ Tapped: [runInNewContext('new Date(5)')] });
    expect(columns).toMatchObject([{ type: 'time', values: Float64Array.of(5) }]);
  });

  it('goes to and from rows and columns', () => {
    expect(table.columns.map(({ type }) => type)).toEqual(['time', 'number', 'category']);
    expect(table.toRows()).toEqual(rows);
    expect(Table.fromColumns(table.toColumns(), { types: { tapped: 'time' } }).toRows()).toEqual(
      rows,
    );
  });

  it('is input for the fitters, with a category of numbers as numbers', () => {
    const x = Table.fromColumns(
      { Crew: ['b', 'a'], Taphole: [3, 1] },
      { types: { Taphole: 'category' } },
    );
    const { schema, columns } = readFeatures(x, { categories: true });
    expect(schema).toEqual([{ name: 'Crew', levels: ['a', 'b'] }, { name: 'Taphole' }]);
    expect(columns.map((column) => [...column])).toEqual([
      [1, 0],
      [3, 1],
    ]);
  });

  it('matches names without regard to case or spaces, and suggests the nearest', () => {
    expect(table.column(' cREW ').name).toBe('Crew');
    expectHmError(() => table.column('Taped'), 'missing-column', /Did you mean "Tapped"/);
  });

  it('keeps cobalt apart from carbon monoxide', () => {
    const both = Table.fromColumns({ Co: [1], CO: [2] });
    expect(Table.concat([both, both]).toRows()).toEqual([
      { Co: 1, CO: 2 },
      { Co: 1, CO: 2 },
    ]);
    expectHmError(() => both.column('co'), 'ambiguous', /"Co" or "CO"/);
  });

  it('selects, drops, takes and slices', () => {
    expect(table.select(['si']).take([2, -1, 0]).toRows()).toEqual([
      { Si: 0.6 },
      { Si: null },
      { Si: 0.4 },
    ]);
    expect(table.drop(['si', 'tapped']).slice(-2).toRows()).toEqual([
      { Crew: 'South' },
      { Crew: null },
    ]);
  });

  it('refuses mixed, infinite and uneven columns', () => {
    expectHmError(() => Table.fromColumns({ a: [1, 'x'] }), 'invalid-value', /"a", row index 1/);
    expectHmError(() => Table.fromColumns({ a: [Infinity] }), 'invalid-value', /finite/);
    expectHmError(() => Table.fromColumns({ a: [1], b: [] }), 'invalid-shape', /"b" has 0 rows/);
    const [numbers, text] = [[1], ['x']].map((a) => Table.fromColumns({ a }));
    expectHmError(
      () => Table.concat([numbers, text]),
      'invalid-value',
      /numbers in one table and text/,
    );
  });

  it('concatenates to the table of all the rows', () => {
    const row = fc.record({
      a: fc.option(fc.integer()),
      b: fc.option(fc.constantFrom('x', 'y', 'z')),
    });
    fc.assert(
      fc.property(fc.array(fc.array(row, { minLength: 1 }), { minLength: 1 }), (parts) => {
        expect(Table.concat(parts.map((part) => Table.fromRows(part))).toRows()).toEqual(
          parts.flat(),
        );
      }),
    );
  });

  it('is a source that can be read twice', () => {
    const source = toSource(table, 2);
    for (let pass = 0; pass < 2; pass++)
      expect(Table.concat([...source.chunks()]).toRows()).toEqual(rows);
  });
});

it('Dictionary numbers strings in the order first seen', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30)), fc.array(fc.nat(30)), (rising, rest) => {
      const all = [...rising.sort((a, b) => a - b), ...rest].map(String);
      const dictionary = new Dictionary();
      expect(all.map((level) => dictionary.code(level))).toEqual(
        all.map((level) => [...new Set(all)].indexOf(level)),
      );
    }),
  );
});

it('keeps columns named like numbers or __proto__ through rows of differing keys', () => {
  const rows = JSON.parse('[{"b":1,"__proto__":2,"7":3},{"__proto__":4,"b":5}]');
  const back = Table.fromRows(rows).toRows();
  expect(JSON.stringify(back)).toBe('[{"7":3,"b":1,"__proto__":2},{"7":null,"b":5,"__proto__":4}]');
});
