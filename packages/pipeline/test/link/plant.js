import fc from 'fast-check';
import { expect } from 'vitest';
import { Table } from '@hm/table';
import { expectClose } from '../../../../test/support/index.js';

export const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
export const blankOr = (arbitrary) => fc.option(arbitrary, { freq: 8 });

/** Few distinct times, so that ties and values exactly at a cut-off are common. */
export const moment = fc.integer({ min: 0, max: 40 });
export const key = fc.constantFrom('A', 'B', 'C');
export const reading = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: -50, max: 50 }).map((value) => 1000 + value / 10) },
  { weight: 1, arbitrary: fc.constant(null) },
  { weight: 1, arbitrary: fc.constant('Bad Input') },
);

/** A table of these columns, in which `v` may hold status words, as a reader would give them. */
export function plantTable(rows, names) {
  const cells = (name) => rows.map((row) => (row[name] === 'Bad Input' ? null : row[name]));
  const table = Table.fromColumns(Object.fromEntries(names.map((name) => [name, cells(name)])));
  const codes = Uint16Array.from(rows, ({ v }) => Number(v === 'Bad Input'));
  return table.with([{ ...table.column('v'), reasons: { codes, labels: ['Bad Input'] } }]);
}

/** A clock time on one day, such as `at('01:45')`. */
export const at = (time) => new Date(`2024-03-01T${time}:00Z`);

export const cellsOf = (table, name) => table.toRows().map((row) => row[name]);

/** Asserts that two tables hold the same, up to rounding. */
export function expectSame(actual, expected) {
  expect(actual.names).toEqual(expected.names);
  for (const { name, values, levels } of expected.columns) {
    if (levels) expect(actual.toColumns()[name]).toEqual(expected.toColumns()[name]);
    else expectClose(actual.column(name).values, values, 1e-9);
  }
}
