import type { File } from 'node:buffer';
import { HmError } from '@hm/core';
import type { SourceConfig } from '@hm/pipeline';
import { readConnection } from '../../config.js';
import { Secrets } from '../connection.js';
import { reasonOf } from '../waiting.js';
import { SQL_DRIVERS } from './drivers.js';

/**
 * Runs a source's SQL query over all of time, and gives its rows as a file for `parseTable`.
 *
 * @param folder - Where the config's relative paths start.
 * @example
 * const casts = await parseTable(await fetchQuery('casts', config.sources.casts));
 */
export async function fetchQuery(name: string, source: SourceConfig, folder = '.'): Promise<File> {
  const drivers = Object.entries(SQL_DRIVERS).map(
    ([driver, { query }]) => [driver, query] as const,
  );
  const path = `sources.${name}.connection`;
  const open = readConnection(Object.fromEntries(drivers), source.connection, path);
  const secrets = new Secrets();
  const query = await open({ name, folder, secrets, timeZone: source.timeZone });
  const { file, names } = await query().catch((error: unknown) => {
    if (error instanceof HmError) throw error;
    const reason = secrets.hide(reasonOf(error)).replace(/\.?$/, '.');
    throw new HmError('io', `The query failed: ${reason}`);
  });
  if (names.length > 0) return file;
  throw new HmError('invalid-shape', 'The query gives no rows.');
}
