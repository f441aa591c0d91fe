import pg from 'pg';
import { available } from './index.js';

const connectionString = process.env.HM_POSTGRES_URL;

/** For `describe.skipIf(!hasPostgres())`. `.ci/with-postgres COMMAND` provides a server. */
export const hasPostgres = () => available(!!connectionString, 'HM_POSTGRES_URL is not');

/** Runs `use` with a client of `pg`. Tests share one database, so they make only temporary tables. */
export async function withPostgres(use) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  try {
    return await use(client);
  } finally {
    await client.end();
  }
}
