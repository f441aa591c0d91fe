import { describeValue } from '@hm/core';
import type { IssuedForecast, Output, OutputContext } from '../connection.js';
import { inTime, reasonOf } from '../waiting.js';
import type { Dialect, Parameter } from './database.js';

/** The columns of a forecast's row: each one's name, type and value. Times are in UTC. */
function columnsOf(forecast: IssuedForecast, dialect: Dialect): [string, string, Parameter][] {
  const { id, text, number, time } = dialect.types;
  const timed = (value: string | number): [string, Parameter] =>
    typeof value === 'number' ? [number, value] : [time, dialect.time(Date.parse(value), 0)];
  return [
    ['id', `${id} PRIMARY KEY`, forecast.id],
    ['source', text, forecast.source],
    ['target', text, forecast.target],
    ['horizon', text, forecast.horizon],
    ['triggered_by', text, forecast.trigger],
    ['event_time', ...timed(forecast.time)],
    ['event_key', text, forecast.key],
    ['cutoff', ...timed(forecast.cutoff)],
    ['predicted', number, forecast.predicted],
    ['lower', number, forecast.lower],
    ['upper', number, forecast.upper],
    ['status', text, forecast.status],
    ['reasons', text, JSON.stringify(forecast.reasons)],
    ['chance_below', number, forecast.chance?.below ?? null],
    ['chance_above', number, forecast.chance?.above ?? null],
    ['model', 'integer', forecast.model],
  ];
}

/** Adds each forecast to a table once, and makes the table if there is none. */
export async function openTable(
  dialect: Dialect,
  place: string,
  name: string,
  { signal }: OutputContext,
): Promise<Output> {
  const database = await (await dialect.load())(place);
  const table = name.split('.').map(dialect.quote).join('.');

  async function add(forecast: IssuedForecast): Promise<void> {
    const columns = columnsOf(forecast, dialect);
    const found: unknown[] = [];
    const search = `SELECT id FROM ${table} WHERE id = ${dialect.placeholder(0)}`;
    // Making a table takes a right that writing to one does not, so it is tried only where needed.
    await database
      .run(search, [forecast.id], (row) => found.push(row))
      .catch(async (error: unknown) => {
        const definitions = columns.map(([name, type]) => `${name} ${type}`);
        await database
          .run(`CREATE TABLE ${table} (${definitions.join(', ')})`)
          .catch((next: unknown) => {
            const reasons = [...new Set([error, next].map(reasonOf))].join('; ');
            throw new Error(
              `The table ${describeValue(name)} can be neither read nor made: ${reasons}`,
            );
          });
      });
    if (found.length > 0) return;
    const names = columns.map(([name]) => name).join(', ');
    const marks = columns.map((_, i) => dialect.placeholder(i)).join(', ');
    // PostgreSQL refuses a NUL, and that forecast would hold up all later ones.
    const values = columns.map(([, , value]) =>
      typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value,
    );
    await database.run(`INSERT INTO ${table} (${names}) VALUES (${marks})`, values);
  }

  return {
    send: (forecast) => inTime(add(forecast), signal),
    close() {
      database.close();
      return Promise.resolve();
    },
  };
}
