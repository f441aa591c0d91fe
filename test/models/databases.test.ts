import { DuckDBInstance } from '@duckdb/node-api';
import { fitGbtree } from '@hm/gbtree';
import { fitMars } from '@hm/mars';
import { describe, expect, test } from 'vitest';
import { hasPostgres, withPostgres } from '../support/postgres';

const ROWS = 200;
const each = (cell) => Array.from({ length: ROWS }, (_, i) => cell(i));

/** Each column as SQL that both databases take, in the row number `i`, and as clean values. */
const COLUMNS = {
  price: ['((i * 37 % 101) / 100.0)::numeric(9, 2)', (i) => ((i * 37) % 101) / 100],
  gaps: ['(NULLIF(i % 4, 0) / 2.0)::numeric(9, 2)', (i) => (i % 4 ? (i % 4) / 2 : null)],
  orders: ['(i * 7 % 53)::bigint', (i) => (i * 7) % 53],
  ladles: ['(i % 7)::numeric', (i) => i % 7],
  holes: ['(i % 5)::smallint', (i) => i % 5],
  share: ['(i % 16 / 8.0)::float8', (i) => (i % 16) / 8],
  open: ['i % 3 = 0', (i) => +(i % 3 === 0)],
  code: [`'0' || (i % 6)::text`, (i) => `0${i % 6}`],
  stamp: [
    `timestamptz '2024-01-01 00:00+00' + i * interval '1 hour'`,
    (i) => Date.UTC(2024, 0, 1, i),
  ],
  day: [
    `(date '2024-01-01' + (i * 11 % 40)::int)::text`,
    (i) => Date.UTC(2024, 0, 1 + ((i * 11) % 40)),
  ],
};
const clean = Object.fromEntries(
  Object.entries(COLUMNS).map(([name, [, cell]]) => [name, each(cell)]),
);
const target = each((i) => ((i * 37) % 101) + ((i * 7) % 53) + (i % 6 === 2 ? 40 : 0) + i / 4);
const TARGET =
  '(i * 37 % 101 + i * 7 % 53 + CASE WHEN i % 6 = 2 THEN 40 ELSE 0 END + i / 4.0)::numeric(9, 2)';

const select = (list) => `SELECT ${list} FROM generate_series(0, ${ROWS - 1}) AS t(i) ORDER BY i`;

async function fromDuckDb(sql, form) {
  const instance = await DuckDBInstance.create(':memory:');
  const connection = await instance.connect();
  try {
    return (await connection.runAndReadAll(sql))[form]();
  } finally {
    connection.closeSync();
    instance.closeSync();
  }
}

describe.each([
  [
    'PostgreSQL',
    hasPostgres(),
    (sql) => withPostgres(async (client) => (await client.query(sql)).rows),
  ],
  ...['getRowObjects', 'getRowObjectsJS', 'getRowObjectsJson'].map((form) => [
    `DuckDB's ${form}`,
    true,
    (sql) => fromDuckDb(sql, form),
  ]),
])('rows from %s', (_, isThere, query) => {
  test.skipIf(!isThere)('fit the same models as clean columns', async () => {
    const list = Object.entries(COLUMNS).map(([name, [sql]]) => `${sql} AS "${name}"`);
    const rows = await query(select(list.join()));
    const y = (await query(select(`${TARGET} AS y`))).map((row) => row.y);
    for (const fit of [fitMars, fitGbtree]) {
      const [model, expected] = [fit(rows, y), fit(clean, target)];
      expect(JSON.stringify(model)).toBe(JSON.stringify(expected));
      expect(rows.map((row) => model.predictOne(row))).toEqual([...expected.predict(clean)]);
    }
  });

  test.skipIf(!isThere).each([
    ['9007199254740993 + 2 * i::bigint', /Subtract an offset|option categorical/],
    [`i * interval '1 day'`, /Convert it/],
    ['ARRAY[i, 1]', /Convert it/],
  ])('are refused with the column and the fix for %s', async (sql, fix) => {
    const rows = await query(select(`${sql} AS odd`));
    expect(() => fitMars(rows, target)).toThrow(/^Column "odd", row index \d+, is /);
    expect(() => fitMars(rows, target)).toThrow(fix);
  });
});
