// Sends that service the recent rows that it needs, and prints its forecast for the latest cast.
//   tsx examples/jobs/ask-service.ts FOLDER [URL]
import { join } from 'node:path';
import type { SensorNeeds, Table } from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';

const [folder = 'furnace', url = 'http://127.0.0.1:8080'] = process.argv.slice(2);
const needs = (await (await fetch(`${url}/needs`)).json()) as SensorNeeds;

// A plant would query its databases here.
const casts = await readTable(join(folder, 'casts.csv'));
const minutes = await readTable(join(folder, 'minutes/*.csv'));

const taps = casts.column('Tap start').values;
const results = casts.column('Si').values;
const measured = taps.filter((_, row) => row < casts.rows - 1 && !Number.isNaN(results[row]));
const earliest = Math.min(measured.at(-needs.targets) ?? 0, taps.at(-needs.events) ?? 0);

function recent(source: string, table: Table, time: string): object[] {
  const { columns, history } = needs.sources[source];
  const first = table.column(time).values.findIndex((stamp) => stamp >= earliest - history);
  return table.select(columns).slice(first).toRows();
}

const response = await fetch(`${url}/forecast`, {
  method: 'POST',
  body: JSON.stringify({
    at: new Date(taps[casts.rows - 1]),
    tables: {
      casts: recent('casts', casts, 'Tap start'),
      minutes: recent('minutes', minutes, 'Timestamp'),
    },
  }),
});
console.log(JSON.stringify(await response.json(), null, 2));
