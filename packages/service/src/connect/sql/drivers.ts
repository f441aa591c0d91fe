import { resolve } from 'node:path';
import { HmError } from '@hm/core';
import { z } from 'zod';
import { milliseconds } from '../../config.js';
import {
  address,
  type Driver,
  type DriverContext,
  type OutputDriver,
  type Secret,
  type SourceDriver,
} from '../connection.js';
import type { Dialect } from './database.js';
import { mysql } from './mysql.js';
import { openTable } from './output.js';
import { postgres } from './postgres.js';
import { prepareQuery, type Query } from './query.js';
import { poll } from './source.js';
import { sqlite } from './sqlite.js';
import { sqlserver } from './sqlserver.js';

type Place = { url: Secret | string } | { file: string };

function placeOf(place: Place, { folder, secrets }: DriverContext): string {
  if ('file' in place) return resolve(folder, place.file);
  const url = secrets.read(place.url);
  if (url.includes('://') && URL.canParse(url)) return url;
  throw new HmError(
    'invalid-option',
    'The URL of the database cannot be read. Write scheme://user:password@host:port/database, with %40 for @ and the like in the password.',
  );
}

const server = z.strictObject({
  url: address.describe('Such as postgres://user:password@host:5432/database.'),
});

const file = z.strictObject({ file: z.string().describe('Relative to the config.') });

const period = milliseconds.refine((length) => length > 0, 'must be longer than zero');

const reading = {
  query: z
    .union([z.string(), z.array(z.string())])
    .transform((lines) => [lines].flat().join('\n'))
    .describe('SQL, or its lines, which gives the rows between :from and :to.'),
  every: period.prefault('15s').describe('How long hm run waits between two runs of the query.'),
  lookBack: period.prefault('2d').describe('For how long a row may still come or change.'),
  timeout: period.prefault('10m').describe('How long the query may take.'),
};

const writing = {
  table: z.string().min(1).describe('Such as forecasts or plant.forecasts. It is made if absent.'),
};

type Reading = Place & z.output<z.ZodObject<typeof reading>>;

interface SqlDrivers {
  /** The source's bare query, which training runs once. */
  readonly query: Driver<DriverContext & { timeZone?: string }, Query, Reading>;
  readonly source: SourceDriver<Reading>;
  readonly output: OutputDriver<Place & { table: string }>;
}

function driversOf(dialect: Dialect, place: typeof server | typeof file): SqlDrivers {
  const query: SqlDrivers['query'] = {
    schema: place.extend(reading),
    open: (settings, context) =>
      prepareQuery(dialect, placeOf(settings, context), settings, context.timeZone),
  };
  return {
    query,
    source: {
      schema: query.schema,
      open: async (settings, context) =>
        poll(await query.open(settings, context), settings, context),
    },
    output: {
      schema: place.extend(writing),
      open: (settings, context) =>
        openTable(dialect, placeOf(settings, context), settings.table, context),
    },
  };
}

export const SQL_DRIVERS = {
  postgres: driversOf(postgres, server),
  mysql: driversOf(mysql, server),
  sqlite: driversOf(sqlite, file),
  sqlserver: driversOf(sqlserver, server),
};
