import { describeValue, HmError } from '@hm/core';
import { predictRows, valueAt, type Column, type Table } from '@hm/pipeline';
import { isUpToDate, type Wanted } from '@hm/pipeline/internal';
import { openModelRuns, timeOfFlag, type ModelFlags, type ModelRun } from '../input/model.js';
import { neededTables } from '../input/needed.js';
import { warnIfSeen } from '../input/replay.js';
import type { CsvCell } from '../output/csv.js';
import { writeFile } from '../output/files.js';
import { formatLines, warnOfDoubts, type Line } from '../output/forecasts.js';
import { counted, formatCount } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { note, say, warn, type Terminal } from '../output/terminal.js';

export interface PredictFlags extends ModelFlags {
  all?: boolean;
  from?: string;
  at?: string;
  key?: string[];
  explain?: boolean;
  json?: boolean;
  out?: string;
}

type Tables = Record<string, Table>;

const keyColumns = ({ sensor, configs, own }: ModelRun): Column[] =>
  [configs[sensor.target.source]?.key ?? []].flat().map((name) => own.column(name));

function keyCell(column: Column, row: number): CsvCell {
  const value = valueAt(column, row);
  return value instanceof Date ? value.getTime() : value;
}

async function wantedOf(run: ModelRun, { at, from, all }: PredictFlags): Promise<Wanted> {
  if (at === 'latest') return {};
  if (at !== undefined) return { at: await timeOfFlag(run, '--at', at) };
  return { rows: { all, from: from === undefined ? from : await timeOfFlag(run, '--from', from) } };
}

/** Forecasts the rows that the flags choose, each from its own cut-off, in the file's order. */
async function forecastRows(
  run: ModelRun,
  tables: Tables,
  flags: PredictFlags,
  terminal: Terminal,
): Promise<Line[]> {
  const { sensor, own, configs } = run;
  const time = configs[sensor.target.source]?.time;
  const timeless = time === undefined ? 0 : own.column(time).values.filter(Number.isNaN).length;
  if (timeless > 0)
    warn(terminal, `Rows without a time get no forecast: ${formatCount(timeless)}.`);
  const { rows } = await wantedOf(run, flags);
  const forecasts = await predictRows(sensor, tables, { ...rows, explain: flags.explain });
  warnIfSeen(forecasts.filter(({ seenInTraining }) => seenInTraining).length, terminal);
  const keys = keyColumns(run);
  return forecasts
    .sort((a, b) => a.row - b.row)
    .map(({ explanation, ...forecast }) => ({
      run,
      row: forecast.row,
      key: keys.map((column) => [column.name, keyCell(column, forecast.row - 1)]),
      forecast,
      explanation,
    }));
}

async function forecastOnce(run: ModelRun, tables: Tables, flags: PredictFlags): Promise<Line> {
  const { sensor } = run;
  const { key, explain } = flags;
  const options = { at: (await wantedOf(run, flags)).at, key };
  const explanation = explain ? sensor.explain(tables, options) : undefined;
  const forecast = explanation?.forecast ?? sensor.predict(tables, options);
  return {
    run,
    row: sensor.target.clock === 'row' ? forecast.time + 1 : null,
    key: keyColumns(run).map(({ name }, k) => [name, key?.[k] ?? null]),
    forecast,
    explanation,
  };
}

async function linesOf(
  run: ModelRun,
  tables: Tables,
  flags: PredictFlags,
  terminal: Terminal,
): Promise<Line[]> {
  const { at, all, from } = flags;
  const looksAhead = run.horizon > 0 && !all && from === undefined;
  if (at !== undefined || (looksAhead && isUpToDate(run.sensor, tables))) {
    return [await forecastOnce(run, tables, flags)];
  }
  const lines = await forecastRows(run, tables, flags, terminal);
  if (lines.length > 0) return lines;
  const target = describeValue(run.sensor.target.column);
  if (from !== undefined) {
    throw new HmError(
      'invalid-option',
      `No row from ${from} on ${all ? 'is in the data' : `lacks a value of ${target}. Add --all to forecast every row`}.`,
    );
  }
  note(
    terminal,
    `No row lacks a value of ${target}, so this is the forecast from the latest one. --all forecasts every row.`,
  );
  return [await forecastOnce(run, tables, flags)];
}

/** `hm predict`: for each sensor, a forecast for each row without a target, or one from a cut-off. */
export async function predict(
  model: string,
  data: string[],
  flags: PredictFlags,
  terminal: Terminal,
): Promise<void> {
  const { at, key, json, out } = flags;
  if (key && at === undefined)
    throw new HmError('invalid-option', '--key goes with --at. Rows have their own keys.');
  const runs = await openModelRuns(model, data, flags, terminal, { out });
  const wanted = await Promise.all(runs.map((run) => wantedOf(run, flags)));
  const tables = await neededTables(runs, wanted);
  showProgress(terminal, 'Forecasting');
  let lines: Line[] = [];
  for (const run of runs) lines = lines.concat(await linesOf(run, tables, flags, terminal));
  const text = formatLines(lines, json);
  if (out === undefined) terminal.out(text);
  else {
    await writeFile(out, text);
    say(terminal, `Wrote ${counted(lines.length, 'forecast')} to ${out}`);
  }
  warnOfDoubts(lines, terminal);
}
