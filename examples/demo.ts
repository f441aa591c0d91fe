// Trains a soft sensor for each simulated plant, and writes their reports.
//   tsx examples/demo.ts                                  the torpedo route and the blast furnace
//   tsx examples/demo.ts FILE --target NOX --ignore CO    the moving-window forecast of your own file
import { realpathSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Table, trainSensor, type SensorConfig, type Sources } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { renderReport } from '@hm/report';
import { simulateFurnace } from './furnace/simulate.js';
import { simulateRoute } from './torpedo-route.js';

interface Plant {
  name: string;
  title: string;
  config: SensorConfig;
  sources: Sources;
}

/** One table without times: its rows are the heats, in order. */
export function routePlant(heats?: number): Plant {
  const { x, temperature } = simulateRoute(heats);
  const columns = Object.fromEntries(Object.keys(x).map((name) => [name, { vouched: true }]));
  return {
    name: 'torpedo-route',
    title: 'Simulated torpedo route: hot metal temperature, with the learners chosen and blended.',
    config: { target: { column: 'temperature' }, sources: { heats: { columns } } },
    sources: { heats: Table.fromColumns({ ...x, temperature }) },
  };
}

/** Four exports on three clocks, with a leak that the config does not mention. */
export function furnacePlant(days = 120, tags = 80): Plant {
  const { casts, ladles, minutes, hourly, truth } = simulateFurnace({ days, tags });
  const late = truth.measuredWithTarget.map((name) => [name, { arrives: 'withTarget' }] as const);
  const columns = {
    Taphole: { vouched: true },
    Bauxite: { vouched: true },
    ...Object.fromEntries(late),
  };
  return {
    name: 'blast-furnace',
    title: `Simulated blast furnace: silicon, from ${days} days of casts, ladles and ${tags} tags by the minute.`,
    config: {
      target: { source: 'casts', column: 'Si', delay: '90m' },
      sources: {
        casts: { key: 'Cast', time: 'Tap start', columns },
        ladles: { key: 'Cast', time: 'Sampled', delay: '90m' },
        minutes: { time: 'Timestamp' },
        hourly: { time: 'Hour', interval: '1h' },
      },
    },
    sources: { casts, ladles, minutes, hourly },
  };
}

/** Trains each plant's sensor, prints its verdict, and writes its model and report to a folder of its name. */
export async function demonstrate(plants: readonly Plant[], out: string): Promise<void> {
  const executor = createWorkerPool();
  try {
    for (const { name, title, config, sources } of plants) {
      console.log(`\n${title}`);
      const { sensor, evaluation } = await trainSensor(config, sources, { executor });
      const folder = join(out, name);
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, 'model.json'), JSON.stringify(sensor));
      await writeFile(join(folder, 'report.html'), renderReport(evaluation));
      const drivers = evaluation.drivers.slice(0, 5).map((driver) => driver.name);
      const lines = [
        ...evaluation.verdict,
        `It relies most on: ${drivers.join(', ')}.`,
        ...evaluation.warnings.map(({ message }) => `Warning: ${message}`),
        `Report: ${join(folder, 'report.html')}`,
      ];
      console.log(lines.map((line) => `  ${line}`).join('\n'));
    }
  } finally {
    await executor.close();
  }
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  // That script reads the arguments, and forecasts the route if there are none.
  await import('./forecast.js');
  if (process.argv.length === 2) {
    await demonstrate(
      [routePlant(), furnacePlant()],
      fileURLToPath(new URL('../demo-output', import.meta.url)),
    );
  }
}
