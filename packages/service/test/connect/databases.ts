import { join } from 'node:path';
import Sqlite from 'libsql';
import mysql from 'mysql2/promise';
import pg from 'pg';
import { ownServer } from '../../../../test/support/servers.js';
import { folder, fromEnv } from './support.js';

/**
 * By driver, a function that gives a database of the file's own: its `connection` for a config, its
 * `server`, its types of time without and with a zone, and `sql`, which goes by the database's own library.
 */
export function ownDatabases() {
  const [postgres, mariadb] = [ownServer('postgres'), ownServer('mariadb')];
  return {
    async postgres() {
      const server = await postgres();
      async function sql(text) {
        const client = new pg.Client(server.url);
        await client.connect();
        return (await client.query(text).finally(() => client.end())).rows;
      }
      const connection = { driver: 'postgres', url: fromEnv(server.url) };
      return { server, sql, connection, local: 'timestamp', zoned: 'timestamptz' };
    },
    async mysql() {
      const server = await mariadb();
      async function sql(text) {
        const client = await mysql.createConnection({ uri: server.url, timezone: 'Z' });
        await client.query("SET time_zone = '+00:00', sql_mode = 'ANSI_QUOTES,STRICT_ALL_TABLES'");
        return (await client.query(text).finally(() => client.end()))[0];
      }
      const connection = { driver: 'mysql', url: fromEnv(server.url) };
      return { server, sql, connection, local: 'datetime(3)', zoned: 'timestamp(3)' };
    },
    async sqlite() {
      async function sql(text) {
        const file = new Sqlite(join(folder, 'plant.db'), { timeout: 60_000 });
        const rows = text.startsWith('SELECT') ? file.prepare(text).all() : file.exec(text);
        file.close();
        return rows;
      }
      return { sql, connection: { driver: 'sqlite', file: 'plant.db' }, local: 'text' };
    },
  };
}
