import type { Clock, Predictions } from '@hm/pipeline';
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

/** Forecasts of past events, as `predictions.csv` holds them. */
export function predictionsCsv(predictions: Predictions, clock: Clock, times: PlantTime): string {
  const { row, time, actual, predicted, lower, upper, status } = predictions;
  return formatCsv([
    ['row', 'time', 'actual', 'predicted', 'lower', 'upper', 'status'],
    ...row.map((number, i) => [
      number,
      times.cell(time[i], clock),
      actual[i],
      predicted[i],
      lower[i],
      upper[i],
      status[i],
    ]),
  ]);
}
