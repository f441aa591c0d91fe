import { installed } from '../connection.js';
import {
  doubleQuoted,
  offsetText,
  prepared,
  wallClock,
  type Database,
  type Dialect,
} from './database.js';

export const postgres: Dialect = {
  async load() {
    const { default: pg } = await installed('pg', import('pg'));
    const { DATE, TIMESTAMP, TIMESTAMPTZ, NUMERIC, INT8 } = pg.types.builtins;
    // pg would read a time without a zone in the zone of this machine, and give decimals as text.
    const types = new pg.TypeOverrides();
    types.setTypeParser(DATE, String);
    types.setTypeParser(TIMESTAMP, String);
    types.setTypeParser(TIMESTAMPTZ, (text) => text.replace(/[-+]\d\d$/, '$&:00'));
    types.setTypeParser(NUMERIC, Number);
    types.setTypeParser(INT8, (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : text));
    return (connectionString, reading) => {
      const client = new pg.Client({ connectionString, types, application_name: 'hm' });
      // Once an idle connection is lost, the next statement fails.
      client.on('error', () => undefined);
      const database: Database = {
        run: (text, values, onRow = () => undefined) =>
          new Promise((resolve, reject) => {
            const query = client.query(new pg.Query({ text, values }));
            query.on('row', onRow).on('error', reject);
            query.on('end', () => {
              resolve();
            });
          }),
        close: () => void client.end(),
      };
      const start = async (): Promise<void> => {
        await client.connect();
        if (!reading) return;
        // PostgreSQL takes UTC+2 for two hours west, so an offset is given as a number of hours.
        const { timeZone, offset } = reading;
        const zone = timeZone.includes('/') ? timeZone : offset / 3_600_000;
        await database.run("BEGIN READ ONLY; SET LOCAL DateStyle = 'ISO'");
        await database.run("SELECT set_config('TimeZone', $1, true)", [zone]);
      };
      return prepared(database, start());
    };
  },
  placeholder: (index) => `$${index + 1}`,
  quote: doubleQuoted,
  // Beside a column without a zone, PostgreSQL leaves the offset out of account.
  time: (instant, offset) => wallClock(instant, offset) + offsetText(offset),
  types: { id: 'text', text: 'text', number: 'double precision', time: 'timestamptz' },
};
