import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { at, file, hm } from '../../../cli/test/support.js';

new Sqlite(at('lab.db')).exec('CREATE TABLE casts (Time text, Si real)');

const sqlite = { driver: 'sqlite', file: 'lab.db', query: 'SELECT * FROM casts' };
const postgres = { driver: 'postgres', query: 'SELECT 1' };
process.env.HM_TEST_NO_URL = 'postgres://hm:hunter2#@';

test.each([
  [sqlite, /Source "casts": The query gives no rows\./],
  [{ ...sqlite, query: 'SELECT * FROM cast5' }, /The query failed: no such table: cast5\./],
  [{ ...sqlite, driver: 'sqllite' }, /connection\.driver is "sqllite"\. Did you mean "sqlite"/],
  [{ ...sqlite, lookback: '1d' }, /connection\.lookback is not known\. Did you mean "lookBack"/],
  [{ ...postgres, url: 'postgres://hm:hunter2@localhost/lab' }, /holds a password/],
  [{ ...postgres, url: { env: 'HM_TEST_UNSET' } }, /"HM_TEST_UNSET", which is not set/],
  [{ ...postgres, url: { env: 'HM_TEST_NO_URL' } }, /URL of the database cannot be read/],
])(
  'a connection that cannot be used gets one message, and no password: %#',
  async (connection, message) => {
    const config = { target: { column: 'Si' }, sources: { casts: { time: 'Time', connection } } };
    const { code, err } = await hm(
      'train',
      file('hm.json', JSON.stringify(config)),
      '--out',
      at('model'),
    );
    expect(err).toMatch(message);
    expect(err).not.toContain('hunter2');
    expect(code).toBe(1);
  },
);
