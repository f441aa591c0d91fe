// The temperature paper's study of its settings (Figures 3, 4 and 7), on worker threads.
//   tsx examples/study/main.ts --out study.json                 the simulated torpedo route
//   tsx examples/study/main.ts FILE --target NOX --ignore CO    a file of your own
import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import type { Progress } from '@hm/core';
import { inProcess } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { Command, InvalidArgumentError } from 'commander';
import { fileTask, routeTask, withTaskOptions, type TaskOptions } from '../task.js';
import { runStudy, type Figure, type Study } from './study.js';

interface Options extends TaskOptions {
  forecasts: number;
  threads: number;
  out?: string;
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

function tableOf({ id, title, xLabel, series }: Figure): string {
  const xs = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => x)))];
  const line = (name: string, cells: string[]): string =>
    name.padEnd(15) + cells.map((cell) => cell.padStart(9)).join('');
  const lines = series.map(({ label, points }) =>
    line(
      label,
      xs.map((x) => points.find((point) => point.x === x)?.mae.toPrecision(4) ?? ''),
    ),
  );
  return [`Figure ${id}. ${title}`, line(xLabel, xs.map(String)), ...lines].join('\n');
}

function report({ title, forecasts, figures, best }: Study): string {
  const { method, ...settings } = best.configuration;
  const chosen = Object.entries(settings).map(([name, value]) => `${name} = ${value}`);
  return [
    `${title}\nMean absolute error of ${forecasts.count} forecasts, from row ${forecasts.first + 1} to ${forecasts.last + 1}.`,
    ...figures.map(tableOf),
    `Least error: ${best.mae.toPrecision(4)}, by ${method} with ${chosen.join(', ')}.`,
  ].join('\n\n');
}

function showProgress({ done, total }: Progress): void {
  const isNewTenth = Math.floor((10 * done) / total) > Math.floor((10 * (done - 1)) / total);
  if (isNewTenth) console.error(`${done} of ${total} jobs done`);
}

const program = withTaskOptions(new Command('study'))
  .option('--forecasts <count>', 'the most rows to forecast; the paper took 8000', count, 500)
  .option('--threads <count>', 'worker threads', count, availableParallelism())
  .option('--out <file>', 'where to write the results as JSON')
  .parse();
const file = program.args.at(0);
const { forecasts, threads, out, ...taskOptions } = program.opts<Options>();
try {
  const task = file === undefined ? routeTask() : await fileTask(file, taskOptions);
  const executor = threads > 1 ? createWorkerPool({ threads }) : inProcess;
  const study = await runStudy(task, { forecasts, executor, onProgress: showProgress });
  console.log(report(study));
  if (out !== undefined) await writeFile(out, `${JSON.stringify(study, null, 2)}\n`);
} catch (error) {
  // Errors with a code, such as an HmError or a failed write, are the user's to mend.
  if (!(error instanceof Error && 'code' in error)) throw error;
  program.error(error.message);
}
