import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseTable } from '@hm/pipeline';
import { describe, expect, test } from 'vitest';
import { hasServers } from '../../../../test/support/servers.js';
import { postgres } from '../../src/connect/sql/postgres.js';
import { bind } from '../../src/connect/sql/query.js';
import { ownDatabases } from './databases.js';
import { eventually, folder, follow, FORECAST, HOSTILE, openOutput } from './support.js';

// Neither UTC nor the plant's zone, so that any use of this machine's shows.
process.env.TZ = 'America/St_Johns';

const databases = ownDatabases();
const HOUR = 3_600_000;
const NOW = Math.floor(Date.now() / 1000) * 1000;
const clock = (instant) => new Date(instant).toISOString().slice(0, 19).replace('T', ' ');
const between = (table, columns = '*') =>
  `SELECT ${columns} FROM ${table} WHERE time >= :from AND time < :to`;

test('only :from and :to are bound, and not in text, names, comments or casts', () => {
  const rest = `':from', 'it''s :to', "a:to", x::from, :total ? /* :to */ -- it's :from\n`;
  expect(bind(`${rest} :from::date, :to, :from`, postgres, { from: 'a', to: 'b' })).toEqual([
    `${rest} $1::date, $2, $3`,
    ['a', 'b', 'a'],
  ]);
});

test('a SQLite file that is not there is not made', async () => {
  const source = await follow({ driver: 'sqlite', file: 'typo.db', query: 'SELECT 1' });
  await eventually(() => expect(source.errors[0]).toMatch(/no file .*typo\.db/));
  expect(existsSync(join(folder, 'typo.db'))).toBe(false);
});

for (const [driver, database] of Object.entries(databases)) {
  describe.skipIf(driver !== 'sqlite' && !hasServers())(driver, () => {
    const start = async (query, context, settings) =>
      follow({ ...(await database()).connection, query, every: '50ms', ...settings }, context);

    test('a late row and a result that is filled in later are delivered, each once', async () => {
      const { sql, local } = await database();
      await sql(`CREATE TABLE lab (time ${local}, si decimal(5, 3), heat bigint)`);
      const [old, recent, late] = [100, 2, 30].map((hours) => NOW - hours * HOUR);
      await sql(`INSERT INTO lab VALUES ('${clock(old)}', 1, 1), ('${clock(recent)}', NULL, 3)`);
      const source = await start(between('lab'), { since: NOW });
      await eventually(() => expect(source.ups).toBeGreaterThan(2));
      await sql(`INSERT INTO lab VALUES ('${clock(late)}', 0.5, 2)`);
      await eventually(() => expect(source.rows).toHaveLength(2));
      await sql('UPDATE lab SET si = 1.234 WHERE heat = 3');
      const { ups } = source;
      await eventually(() => expect(source.ups).toBeGreaterThan(ups + 2));
      expect(source.rows).toEqual([
        { time: new Date(recent), si: null, heat: '3' },
        { time: new Date(late), si: 0.5, heat: '2' },
        { time: new Date(recent), si: 1.234, heat: '3' },
      ]);

      const resumed = await start(between('lab'), { since: NOW, resume: String(old) });
      await eventually(() => expect(resumed.rows.map(({ heat }) => heat)).toEqual(['1', '2', '3']));
    });

    test.each([
      ['Asia/Kolkata', 5.5],
      ['UTC-9', -9],
    ])('in %s, a short look back finds times with and without a zone', async (timeZone, hours) => {
      const { sql, local, zoned } = await database();
      const kinds = [[local, hours * HOUR], ...(zoned ? [[zoned, 0]] : [])];
      for (const [type, offset] of kinds) {
        await sql('DROP TABLE IF EXISTS zones');
        await sql(`CREATE TABLE zones (time ${type}, wind real)`);
        const zone = type === 'timestamptz' ? 'Z' : '';
        for (const time of [NOW - 3 * HOUR, NOW])
          await sql(`INSERT INTO zones VALUES ('${clock(time + offset)}${zone}', 1.5)`);
        const source = await start(between('zones'), { timeZone, since: NOW }, { lookBack: '1h' });
        await eventually(() => expect(source.ups).toBeGreaterThan(1));
        await source.stop();
        expect(source.rows).toEqual([{ time: new Date(NOW), wind: 1.5 }]);
      }
    });

    test('a long table is read as files are, in the hour that autumn repeats too', async () => {
      const { sql, local } = await database();
      await sql(`CREATE TABLE tags (n integer, time ${local}, tag text, value real, quality text)`);
      const rows = ['01:40', '02:10', '02:40', '02:10', '02:40', '03:10'].flatMap((time, i) => [
        `(${2 * i}, '2023-10-29 ${time}:00', 'Wind', ${i}.5, 'Good')`,
        `(${2 * i + 1}, '2023-10-29 ${time}:00', 'Coke', 7.5, '${i === 1 ? 'Bad' : 'Good'}')`,
      ]);
      await sql(`INSERT INTO tags VALUES ${rows.join()}`);
      const query = `${between('tags', 'time, tag, value, quality')} ORDER BY n`;
      const source = await start(query, {
        timeZone: 'Europe/Berlin',
        since: Date.UTC(2023, 9, 30),
      });
      await eventually(() => expect(source.ups).toBeGreaterThan(1));
      expect(source.rows).toEqual(
        [0, 1, 2, 3, 4, 5].map((i) => ({
          time: new Date(Date.parse('2023-10-28T23:40Z') + (i * HOUR) / 2),
          Wind: i + 0.5,
          Coke: i === 1 ? expect.stringMatching(/bad/i) : 7.5,
        })),
      );
    });

    test('a model from German files reads the same values, and keeps a column that the query lacks', async () => {
      const { sql, local } = await database();
      const file = 'Export\n\ntime;si;wind\n13.02.2024 06:00;1,5;3\n14.02.2024 06:00;1.000,5;4\n';
      const { schema } = await parseTable(file, { header: 3, dateOrder: 'dmy', decimal: ',' });
      await sql(`CREATE TABLE german (time ${local}, si decimal(5, 3))`);
      await sql(`INSERT INTO german VALUES ('2024-03-04 05:00:00', 1.234)`);
      const source = await start(between('german'), {
        read: { schema },
        since: Date.UTC(2024, 2, 1),
      });
      await eventually(() => expect(source.ups).toBeGreaterThan(1));
      expect(source.rows).toEqual([{ time: new Date('2024-03-04T05:00Z'), si: 1.234 }]);
    });

    test('where row order is time, each row keeps its number', async () => {
      const { sql } = await database();
      await sql('CREATE TABLE heats (n integer, si real)');
      await sql('INSERT INTO heats VALUES (1, 0.5), (2, NULL)');
      const source = await start('SELECT si FROM heats ORDER BY n', { clock: 'row', time: null });
      await eventually(() => expect(source.rows).toEqual([{ si: 0.5 }, { si: null }]));
      await sql('UPDATE heats SET si = 0.5');
      await eventually(() => expect(source.rows).toEqual([{ si: 0.5 }, { si: 0.5 }]));
    });

    test('a query cannot write', async () => {
      const { sql } = await database();
      await sql('CREATE TABLE kept (n integer)');
      await sql('INSERT INTO kept VALUES (1)');
      const source = await start('DELETE FROM kept');
      await eventually(() => expect(source.errors[0]).toMatch(/read.?only/i));
      expect(await sql('SELECT n FROM kept')).toEqual([{ n: 1 }]);
    });

    test('a table takes each forecast once, and text stays text', async () => {
      const { sql, connection } = await database();
      const output = await openOutput({ ...connection, table: 'fore"casts; --' });
      const abstention = { ...FORECAST, id: 'A1', predicted: null, chance: null, key: 'a\0' };
      for (const forecast of [FORECAST, abstention, FORECAST]) await output.send(forecast);
      const rows = await sql('SELECT * FROM "fore""casts; --"');
      const at = (time) => (driver === 'sqlite' ? clock(time) : new Date(time));
      expect(rows).toHaveLength(2);
      expect(rows.find(({ id }) => id === 'A1')).toMatchObject({ predicted: null });
      expect(rows.find(({ id }) => id === 'a1')).toEqual({
        id: 'a1',
        source: 'casts',
        triggered_by: 'event',
        target: 'Si',
        horizon: '1h',
        event_time: at(FORECAST.time),
        event_key: HOSTILE,
        cutoff: at(FORECAST.cutoff),
        predicted: 0.1 + 0.2,
        lower: 0.25,
        upper: 0.5,
        status: 'degraded',
        reasons: JSON.stringify([HOSTILE]),
        chance_below: 0.125,
        chance_above: 0,
        model: 3,
      });
    });

    test.skipIf(driver === 'sqlite')('a query that takes too long is given up', async () => {
      const query = driver === 'mysql' ? 'SELECT sleep(600)' : 'SELECT pg_sleep(600)';
      const source = await start(query, {}, { timeout: '100ms' });
      await eventually(() => expect(source.errors[0]).toBe('No answer came in 0.1 s.'));
    });
  });
}
