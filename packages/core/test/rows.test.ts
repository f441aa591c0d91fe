import { runInNewContext } from 'node:vm';
import { Table } from '@hm/table';
import * as arrow from 'apache-arrow';
import * as arquero from 'arquero';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectHmError } from '../../../test/support';
import { matchFeatures, readFeatures, readVector, rowReader, trainingRules } from '../src/index';

const rules = trainingRules({});
const times = (count, cell) => Array.from({ length: count }, (_, i) => cell(i));

/** Each column by name: its numbers, or its levels row by row. */
function read(x, options = {}) {
  const { schema, columns } = readFeatures(x, trainingRules(options));
  const cells = ({ levels }, j) =>
    Array.from(columns[j], (v) => (levels ? (levels[v] ?? null) : v));
  return Object.fromEntries(schema.map((column, j) => [column.name, cells(column, j)]));
}

describe('a cell with one meaning is read', () => {
  test('any number or date, written out, is itself', () => {
    const number = fc.double({ min: -9e15, max: 9e15, noNaN: true }).map((value) => value + 0);
    const date = fc.date({ min: new Date(-6e13), max: new Date(2e14), noInvalidDate: true });
    fc.assert(
      fc.property(number, date, (value, time) => {
        const cells = [String(value), time.toISOString()];
        expect([...readVector(cells, 'y')]).toEqual([value, time.getTime()]);
      }),
    );
  });

  test.each([
    ['2024-03-01', Date.UTC(2024, 2, 1)],
    ['2024-03-01 10:30', Date.UTC(2024, 2, 1, 10, 30)],
    ['2024-03-01 10:30:05.123456+02', Date.UTC(2024, 2, 1, 8, 30, 5, 123)],
    ['2024-03-01T10:30:05.5-0330', Date.UTC(2024, 2, 1, 14, 0, 5, 500)],
    [' -1.5e3 ', -1500],
    [2n ** 60n, 2 ** 60],
    [runInNewContext('new Date(5)'), 5],
    [{ toString: () => '1.37' }, 1.37],
  ])('%o', (cell, value) => {
    expect(read({ a: [cell, null] })).toEqual({ a: [value, NaN] });
    expect([...rowReader([{ name: 'a' }])({ a: cell })]).toEqual([value]);
  });

  test.each(['2023-02-30', '2024-13-01', '0x10', '1,5', '9007199254740993', [1], {}])(
    'but not %o',
    (cell) => expectHmError(() => readVector([1, cell], 'y'), 'invalid-value', /y, row index 1/),
  );
});

describe('a column of text', () => {
  test.each([
    ['decimals, however few', times(60, (i) => ['1.50', '2.25'][i % 2])],
    ['a few whole numbers', times(60, (i) => String(i % 3))],
    ['many whole numbers', times(60, (i) => String(i % 20))],
    ['whole numbers that do not repeat', times(8, (i) => String(i))],
    ['numbers among text', ['1.5', 2, '3']],
  ])('holds numbers if it has %s', (_, a) => {
    expect(read({ a })).toEqual({ a: a.map(Number) });
  });

  test.each([
    ['a few codes', times(60, (i) => `0${i % 3}`)],
    ['many codes with leading zeros that repeat', times(200, (i) => `0${2100 + (i % 50)}`)],
    ['a few ranges', times(60, (i) => ['0-5', '5-10'][i % 2])],
    ['names', times(60, (i) => `cast ${i}`)],
  ])('is a category if it has %s', (_, a) => {
    expect(read({ a })).toEqual({ a });
  });

  test.each([
    ['decimal commas', (i) => `${i},5`, /row index 0, is "0,5"/],
    ['money', (i) => `$${i}.50`, /"\$0.50"/],
    ['units', (i) => `${i} kg`, /"0 kg"/],
    ['local dates', (i) => `${(i % 28) + 1}/04/2021`, /"1\/04\/2021"/],
    ['dates in words', (i) => new Date(2021, 0, i + 1).toString(), /"Fri Jan 01 2021/],
    ['a word among numbers', (i) => (i === 7 ? 'n/a' : `${i}.5`), /row index 7, is "n\/a"/],
    ['leading zeros that do not repeat', (i) => `00${i}`, /"000"/],
  ])('is refused if it has %s, unless it is declared', (_, cell, message) => {
    const price = times(60, cell);
    expectHmError(() => read({ price }), 'ambiguous', message);
    expectHmError(() => read({ price }), 'ambiguous', /^Column "price".* option categorical/);
    expect(read({ price }, { categorical: ['price'] })).toEqual({ price });
  });

  test('of numbers is missing where it is blank', () => {
    expect(read({ a: ['1.5', '', 'NaN'] })).toEqual({ a: [1.5, NaN, NaN] });
  });
});

test('numbers are a category where they are declared one, or a table says so', () => {
  const hole = [2, 10n, null];
  expect(read({ hole }, { categorical: ['hole'] })).toEqual({ hole: ['2', '10', null] });
  expectHmError(() => read({ hole }, { categorical: ['hol'] }), 'missing-column', /mean "hole"/);
  const grade = ['1.5', '2.5'];
  expect(read(Table.fromColumns({ grade }, { types: { grade: 'category' } }))).toEqual({ grade });
});

test('the getters of a class are columns, and the fields behind them are not', () => {
  class Reading {
    #wind = 4;
    get wind() {
      return this.#wind;
    }
  }
  class Cast extends Reading {
    hole = 'west';
    _coke = 3;
    get coke() {
      return this._coke;
    }
    describe() {}
  }
  expect(read([new Cast()])).toEqual({ hole: ['west'], wind: [4], coke: [3] });
  expect(read([new Reading()])).toEqual({ wind: [4] });
  expectHmError(() => read([new Map([['wind', 4]])]), 'invalid-shape', /no properties or getters/);
});

test('a promise is named as one', () => {
  expectHmError(() => read(Promise.resolve([[1]])), 'invalid-shape', /needs an await/);
  expectHmError(() => read([Promise.resolve({ a: 1 })]), 'invalid-shape', /needs an await/);
});

test('a key that training rows left out may be left out again, but not misspelt', () => {
  const { schema } = readFeatures([{ wind: 1, coke: 2 }, { wind: 3 }], rules);
  const readRow = rowReader(schema, rules);
  expect([...readRow({ wind: 3 })]).toEqual([3, NaN]);
  expect([...matchFeatures([{ wind: 3 }], schema, rules).columns[1]]).toEqual([NaN]);
  expectHmError(() => readRow({ wind: 3, Coke: 2 }), 'missing-column', /mean "Coke"/);
  expectHmError(() => readRow({ coke: 2 }), 'missing-column', /"wind"/);
});

describe('tables of other libraries', () => {
  const columns = {
    wind: Float64Array.of(3, 1, 2),
    coke: [1.5, null, 2],
    count: BigInt64Array.of(1n, 2n, 3n),
    ore: ['a', null, 'b'],
    at: [new Date(5), new Date(6), null],
  };

  test('Arrow, in one batch or several, and its rows', () => {
    const table = arrow.tableFromArrays(columns);
    for (const form of [table, table.slice(0, 1).concat(table.slice(1)), table.toArray()]) {
      expect(read(form)).toEqual(read(columns));
    }
  });

  test("Arrow's decimals and half floats", () => {
    const data = Uint32Array.of(137, 0, 0, 0, -250, -1, -1, -1);
    const price = arrow.makeVector(
      arrow.makeData({ type: new arrow.Decimal(2, 9), length: 2, data }),
    );
    const half = arrow.vectorFromArray([0.5, 3], new arrow.Float16());
    expect(read(new arrow.Table({ price, half }))).toEqual({ price: [1.37, -2.5], half: [0.5, 3] });
  });

  test('Arquero, as it is filtered and ordered', () => {
    const table = arquero.table(columns).filter('d.wind > 1').orderby('wind');
    expect(read(table)).toEqual(read(table.objects()));
    expect(read(table).wind).toEqual([2, 3]);
  });
});
