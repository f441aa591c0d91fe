import pg from 'pg';
import { hasServers, ownServer } from './servers.js';

const postgres = ownServer('postgres');

/** For `describe.skipIf(!hasPostgres())`. */
export const hasPostgres = hasServers;

/** Runs `use` with a client of `pg`. A file's tests share one database, so they make only temporary tables. */
export async function withPostgres(use) {
  const client = new pg.Client({ connectionString: (await postgres()).url });
  await client.connect();
  try {
    return await use(client);
  } finally {
    await client.end();
  }
}
