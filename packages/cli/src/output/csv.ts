import type { Predictions, Sensor } from '@hm/pipeline';
import { taskFields } from './several.js';
import { printable } from './terminal.js';
import type { PlantTime } from './times.js';

export type CsvCell = string | number | null;

/** Where a spreadsheet would start a formula. One set to semicolons starts a cell after each. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function csvCell(cell: CsvCell): string {
  if (typeof cell !== 'string') return Number.isFinite(cell) ? String(cell) : '';
  if (/^\w[\w:.+-]*$|^$/.test(cell)) return cell;
  const text = /^-\d+(\.\d+)?$/.test(cell) ? cell : printable(cell).replace(FORMULA, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV with numbers in full, and text that a spreadsheet or a terminal shows as text. */
export function formatCsv(rows: readonly (readonly CsvCell[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join()}\n`).join('');
}

/** CSV of rows whose cells come with their columns' names. A row may lack some, and have a name twice. */
export function formatRecords(records: readonly (readonly [string, CsvCell])[][]): string {
  const header: string[] = [];
  const places = new Map<string, number[]>();
  const rows = records.map((record) => {
    const row: (CsvCell | undefined)[] = [];
    for (const [name, cell] of record) {
      const known = places.get(name) ?? [];
      const place = known.find((each) => !(each in row)) ?? header.push(name) - 1;
      if (!known.includes(place)) places.set(name, [...known, place]);
      row[place] = cell;
    }
    return row;
  });
  return formatCsv([header, ...rows.map((row) => header.map((_, j) => row[j] ?? null))]);
}

/** Some sensors' forecasts of past events, as `predictions.csv` holds them. */
export function predictionsCsv(
  runs: readonly { sensor: Sensor; predictions: Predictions; times: PlantTime }[],
): string {
  const records = runs.flatMap(({ sensor, predictions, times }) => {
    const { row, time, actual, predicted, lower, upper, status, below, above } = predictions;
    return row.map((number, i) =>
      Object.entries<CsvCell>({
        row: number,
        time: times.cell(time[i], sensor.target.clock),
        actual: actual[i],
        predicted: predicted[i],
        lower: lower[i],
        upper: upper[i],
        status: status[i],
        ...taskFields(sensor, runs.length),
        ...(below && above && { below: below[i], above: above[i] }),
      }),
    );
  });
  return formatRecords(records);
}
