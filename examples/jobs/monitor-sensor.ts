// Checks a sensor against the casts since its training, and refits it if it has fallen behind.
//   tsx examples/jobs/monitor-sensor.ts MODEL FOLDER
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadSensor, monitorSensor, refitSensor } from '@hm/pipeline';
import { openSource, readTable } from '@hm/pipeline/node';

const [model = 'furnace/model.json', folder = 'later'] = process.argv.slice(2);

const sensor = loadSensor(await readFile(model, 'utf8'));
const sources = {
  casts: await readTable(join(folder, 'casts.csv')),
  minutes: await openSource(join(folder, 'minutes/*.csv')),
};

const { report } = await monitorSensor(sensor, sources);
console.log(`${report.status}: ${report.summary}`);

if (report.status === 'retrain') {
  const path = join(folder, 'refitted.json');
  await writeFile(path, JSON.stringify(await refitSensor(sensor, sources)));
  console.log(`Wrote ${path}.`);
}
