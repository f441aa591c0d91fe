import { HmError } from '@hm/core';
import type { Column } from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';
import type { Command } from 'commander';
import { simulateRoute } from './torpedo-route.js';

/** Rows in time order, of which those from `start` on are to be forecast. */
export interface Task {
  title: string;
  target: string;
  x: Record<string, Float64Array>;
  y: Float64Array;
  start: number;
  /** After how many rows a result is known. */
  delay: number;
}

export interface TaskOptions {
  target?: string;
  time?: string;
  ignore?: string[];
  delay?: number;
  encoding?: string;
}

export function withTaskOptions(command: Command): Command {
  return command
    .argument('[file]', 'a CSV file; without one, a simulated torpedo route')
    .option('--target <column>', 'the column to forecast')
    .option('--time <column>', 'the column that orders the rows (default: the first with times)')
    .option('--ignore <column...>', 'columns that are not known before the target')
    .option('--delay <rows>', 'after how many rows a result is known', Number)
    .option('--encoding <name>', 'the encoding of the file, if not UTF-8');
}

/** The paper's validation: the last 2,195 of 12,195 heats. */
export function routeTask(): Task {
  const { x, temperature } = simulateRoute();
  const title = 'Simulated torpedo route: hot metal temperature at the steel plant, in °C.';
  return { title, target: 'temperature', x, y: temperature, start: 10_000, delay: 0 };
}

const isNumeric = ({ type, levels }: Column): boolean =>
  type === 'number' || (type === 'category' && !levels);

/** The last 15% of a file's rows that have a target, with its other numeric columns as inputs. */
export async function fileTask(file: string, options: TaskOptions): Promise<Task> {
  const { ignore = [], delay = 0, encoding } = options;
  if (options.target === undefined) {
    throw new HmError('invalid-option', 'Name the column to forecast with --target.');
  }
  const table = await readTable(file, { encoding });
  for (const { message } of table.notes) console.error(message);
  const target = table.column(options.target);
  if (!isNumeric(target)) {
    throw new HmError('invalid-value', `The target "${target.name}" does not hold numbers.`);
  }
  const time = options.time
    ? table.column(options.time)
    : table.columns.find(({ type }) => type === 'time');
  const excluded = [target, time, ...ignore.map((name) => table.column(name))];
  const inputs = table.columns.filter(
    (column) =>
      isNumeric(column) && !excluded.includes(column) && column.values.some(Number.isFinite),
  );
  console.error(`Inputs: ${inputs.map(({ name }) => name).join(', ')}`);

  const rows = Array.from({ length: table.rows }, (_, row) => row)
    .filter((row) => !time || !Number.isNaN(time.values[row]))
    .sort((a, b) => (time ? time.values[a] - time.values[b] : 0));
  if (rows.length < table.rows) {
    console.error(`Left out ${table.rows - rows.length} rows that lack a time.`);
  }
  const take = ({ values }: Column): Float64Array => Float64Array.from(rows, (row) => values[row]);
  const y = take(target);
  const measured = rows.map((_, i) => i).filter((i) => !Number.isNaN(y[i]));
  return {
    title: `${target.name}, in ${time ? `the order of ${time.name}` : 'row order'}.`,
    target: target.name,
    x: Object.fromEntries(inputs.map((column) => [column.name, take(column)])),
    y,
    start: measured.at(-Math.ceil(0.15 * measured.length)) ?? 0,
    delay,
  };
}
