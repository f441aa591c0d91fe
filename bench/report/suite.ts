// pnpm bench report [reports [EVALUATION.json] | inspections | charts]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fitMars, responseCurves, responseSurfaces } from '@hm/mars';
import { profileTable, Table } from '@hm/pipeline';
import { forecastChart, mosaicChart, predictedChart, renderInspection } from '@hm/report';
import { FULL_SIZE } from '../../examples/furnace/simulate.js';
import { simulateRoute } from '../../examples/torpedo-route.js';
import { formatTime, median, printTable, runPeer, scratchFolder, time } from '../harness.js';
import { evaluateFurnace } from './furnace.js';

const [chosen, given] = process.argv.slice(2) as (string | undefined)[];

const formatSize = (bytes: number): string =>
  bytes >= 1e6 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e3).toFixed(0)} kB`;

function reportRow(report: string, file: string): Record<string, string> {
  const args = [...process.execArgv, fileURLToPath(new URL('draw-once.ts', import.meta.url)), file];
  const runs = [1, 2, 3].map(() => runPeer(process.execPath, args) as Record<string, number>);
  const [loading, drawing] = ['loading', 'drawing'].map((key) =>
    formatTime(median(runs.map((run) => run[key]))),
  );
  return {
    'report on the simulated furnace': report,
    'loading the package': loading,
    drawing,
    size: formatSize(runs[0].bytes),
  };
}

async function reports(): Promise<Record<string, string>[]> {
  if (given !== undefined) return [reportRow(given, given)];
  const file = join(scratchFolder(), 'evaluation.json');
  const rows = [];
  for (const size of [{ days: 30, tags: 40 }, FULL_SIZE]) {
    writeFileSync(file, JSON.stringify(await evaluateFurnace(size)));
    rows.push(reportRow(`${size.tags} tags, ${size.days} days`, file));
  }
  return rows;
}

function drawn(draw: () => string): Record<string, string> {
  return { time: formatTime(time(draw, 3)), size: formatSize(Buffer.byteLength(draw())) };
}

const wave = (rows: number, phase: number): Float64Array =>
  new Float64Array(rows).map((_, i) => Math.sin(i / 500 + phase) + Math.sin(i * i + phase));

function inspection(rows: number, tags: number): Record<string, string> {
  const columns = Array.from({ length: tags }, (_, j) => [`tag ${j}`, wave(rows, j)] as const);
  const stamps = new Float64Array(rows).map((_, i) => Date.UTC(2024, 0, 1) + 6e4 * i);
  const table = Table.fromColumns(
    { stamps, ...Object.fromEntries(columns) },
    { types: { stamps: 'time' } },
  );
  const profile = profileTable(table);
  return {
    'inspection, rows × tags': `${rows.toLocaleString('en')} × ${tags}`,
    ...drawn(() => renderInspection(profile, table)),
  };
}

function charts(): Record<string, string>[] {
  const { x, temperature } = simulateRoute(2000);
  const mars = fitMars(x, temperature);
  const mosaic = { curves: responseCurves(mars), surfaces: responseSurfaces(mars) };
  return [
    ...[1000, 1_000_000].flatMap((rows) => {
      const forecasts = { actual: wave(rows, 0), predicted: wave(rows, 0.2) };
      return [forecastChart, predictedChart].map((chart) => ({
        chart: `\`${chart.name}\`, ${rows.toLocaleString('en')} events`,
        ...drawn(() => chart(forecasts)),
      }));
    }),
    { chart: '`mosaicChart`, 4 inputs', ...drawn(() => mosaicChart(mosaic)) },
  ];
}

const parts = {
  reports,
  inspections: () => [inspection(10_000, 10), inspection(10_000, 800), inspection(500_000, 50)],
  charts,
};
if (chosen !== undefined && !Object.hasOwn(parts, chosen)) {
  console.error(`There is no part "${chosen}". The parts are: ${Object.keys(parts).join(', ')}.`);
  process.exit(1);
}
for (const [name, run] of Object.entries(parts)) {
  if (chosen === undefined || chosen === name) printTable(await run());
}
