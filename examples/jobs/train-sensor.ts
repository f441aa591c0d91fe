// Trains a soft sensor from raw exports, and writes model.json and report.html beside them.
//   tsx examples/jobs/train-sensor.ts FOLDER
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { trainSensor, type SensorConfig } from '@hm/pipeline';
import { openSource, readTable } from '@hm/pipeline/node';
import { renderReport } from '@hm/report';

const [folder = 'furnace'] = process.argv.slice(2);

const fromTheLab = { arrives: 'withTarget' } as const;
const config: SensorConfig = {
  target: { source: 'casts', column: 'Si', delay: '90m' },
  sources: {
    casts: {
      time: 'Tap start',
      columns: { 'Cast avg Ti': fromTheLab, 'Cast avg temp': fromTheLab, 'Slag SiO2': fromTheLab },
    },
    minutes: { time: 'Timestamp' },
  },
};

const { sensor, evaluation } = await trainSensor(config, {
  casts: await readTable(join(folder, 'casts.csv')),
  minutes: await openSource(join(folder, 'minutes/*.csv')), // streamed, never held whole
});

await writeFile(join(folder, 'model.json'), JSON.stringify(sensor));
await writeFile(join(folder, 'report.html'), renderReport(evaluation));
console.log(evaluation.verdict.join('\n'));
for (const { message } of evaluation.warnings) console.warn(message);
