// Joins a historian's files to the casts, using only what was known in time, and finds the lags.
//   tsx examples/jobs/link-exports.ts FOLDER
import { join } from 'node:path';
import { defineEvents, findLags } from '@hm/pipeline';
import { linkFiles, readTable } from '@hm/pipeline/node';

const [folder = 'furnace'] = process.argv.slice(2);

const casts = await readTable(join(folder, 'casts.csv'));
const events = defineEvents(casts, { time: 'Tap start', target: 'Si', delay: '90m' });
const tags = await linkFiles(events, join(folder, 'minutes/*.csv'), {
  time: 'Timestamp',
  aggregates: [{ statistics: ['median'], window: '2.5h' }],
});

const { columns } = findLags(tags, casts.column('Si').values);
for (const { name, lag } of columns.filter(({ significant }) => significant)) {
  console.log(`${name}: lag ${lag}`);
}
