import type { ForecastRun, SensorConfig, SourceConfig, Table } from '@hm/pipeline';
import { readTable } from '@hm/pipeline/node';
import { DATA } from '../harness.js';

/** A forecasting task on real plant data. Its config says only what the plant's people would know. */
export interface Task {
  id: string;
  /** The least mean absolute error of the last value, ridge, tuned XGBoost and earth on a moving window. */
  peer: number;
  config: SensorConfig;
  read(): Promise<Record<string, Table>>;
  /** Which data rows, from 1, are scored. Default: all of the test. */
  isScored?(tables: Record<string, Table>, row: number): boolean;
}

function oneFile(
  id: string,
  peer: number,
  file: string,
  config: SensorConfig,
  source: SourceConfig = {},
): Task {
  const read = async () => ({ data: await readTable(DATA + file) });
  return { id, peer, config: { ...config, sources: { data: source } }, read };
}

const ladle: Task = {
  id: 'ladle',
  peer: 4.287,
  config: {
    target: { source: 'readings', column: 'Temperature' },
    sources: {
      readings: { key: 'key', time: 'Sampling time' },
      arcs: { key: 'key', time: 'Arc heating end' },
    },
  },
  async read() {
    const all = await readTable(`${DATA}ladle-furnace/data_temp.csv`);
    const rows = all
      .toRows()
      .flatMap(({ key, Temperature }, row) =>
        Number(key) < 2500 && Number(Temperature) >= 1400 ? [row] : [],
      );
    return { readings: all.take(rows), arcs: await readTable(`${DATA}ladle-furnace/data_arc.csv`) };
  },
  isScored({ readings }, row) {
    const heats = readings.column('key').values;
    return heats[row - 1] === heats[row - 2];
  },
};

export const TASKS: Task[] = [
  oneFile(
    'flotation',
    0.4174,
    'flotation/hourly.csv',
    { target: { column: '% Silica Concentrate' } },
    { time: 'NewDateTime' },
  ),
  oneFile('debutanizer', 0.0463, 'debutanizer/DeC4_data.csv', {
    target: { column: 'C4 content', delay: 8 },
  }),
  oneFile(
    'gas-turbine',
    2.053,
    'gas-turbine/gt_2015.csv',
    { target: { column: 'NOX' } },
    { columns: { CO: { ignore: true } } },
  ),
  oneFile(
    'blast-furnace',
    3.425,
    'blast-furnace/bf3_data_2022_01_07.csv',
    { target: { column: 'SKIN_TEMP_AVG' }, horizon: '1h' },
    { time: 'DATE_TIME' },
  ),
  ladle,
];

/** The mean absolute errors and the coverage on a task's scored rows. */
export function scoreTask(
  task: Task,
  tables: Record<string, Table>,
  { predictions }: ForecastRun,
): { mae: number; lastValueMae: number; coverage: number } {
  const { row, actual, predicted, last, lower, upper } = predictions;
  const scored = [...row.keys()].filter((i) => task.isScored?.(tables, row[i]) ?? true);
  const errorOf = (forecasts: number[]): number =>
    scored.reduce((sum, i) => sum + Math.abs(forecasts[i] - actual[i]), 0) / scored.length;
  return {
    mae: errorOf(predicted),
    lastValueMae: errorOf(last),
    coverage:
      scored.filter((i) => lower[i] <= actual[i] && actual[i] <= upper[i]).length / scored.length,
  };
}
