import { describeValue, HmError } from '@hm/core';
import { adaptSensor, predictRows, Table, valueAt, type Column, type Forecast } from '@hm/pipeline';
import { openModelRun, timeOfFlag, type ModelRun } from '../input/model.js';
import { replayOptions, warnIfSeen } from '../input/replay.js';
import type { SourceFlags } from '../input/sources.js';
import { formatCsv, type CsvCell } from '../output/csv.js';
import { writeFile } from '../output/files.js';
import { counted, formatCount, formatJson } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { note, say, warn, type Terminal } from '../output/terminal.js';

export interface PredictFlags extends SourceFlags {
  all?: boolean;
  from?: string;
  at?: string;
  key?: string[];
  json?: boolean;
  out?: string;
}

/** A forecast, and the data row that it is for, from 1, if it is for one. */
interface Line {
  row: number | null;
  key: CsvCell[];
  forecast: Forecast;
}

type Tables = Record<string, Table>;

/** The columns that the sensor needs, as tables. */
async function neededTables({ sensor, sources }: ModelRun): Promise<Tables> {
  const entries: [string, Table][] = [];
  for (const [name, { columns }] of Object.entries(sensor.needs.sources)) {
    const data = sources[name];
    const pieces: Table[] = [];
    for await (const chunk of data instanceof Table ? [data] : data.chunks()) {
      pieces.push(new Table([...new Set(columns.flatMap((column) => chunk.find(column) ?? []))]));
    }
    entries.push([name, Table.concat(pieces)]);
  }
  return Object.fromEntries(entries);
}

const keyColumns = ({ sensor, configs, own }: ModelRun): Column[] =>
  [configs[sensor.target.source]?.key ?? []].flat().map((name) => own.column(name));

function keyCell(column: Column, row: number): CsvCell {
  const value = valueAt(column, row);
  return value instanceof Date ? value.getTime() : value;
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
  const { from } = await replayOptions(run, flags);
  const forecasts = await predictRows(sensor, tables, { from, all: flags.all });
  warnIfSeen(forecasts.filter(({ seenInTraining }) => seenInTraining).length, terminal);
  const keys = keyColumns(run);
  return forecasts
    .sort((a, b) => a.row - b.row)
    .map((forecast) => ({
      row: forecast.row,
      key: keys.map((column) => keyCell(column, forecast.row - 1)),
      forecast,
    }));
}

async function forecastOnce(
  run: ModelRun,
  tables: Tables,
  { at = 'latest', key }: PredictFlags,
): Promise<Line> {
  const cutoff = at === 'latest' ? undefined : await timeOfFlag(run, '--at', at);
  const sensor = await adaptSensor(run.sensor, tables, { at: cutoff });
  const forecast = sensor.predict(tables, { at: cutoff, key });
  const row = sensor.target.clock === 'row' ? forecast.time + 1 : null;
  return { row, key: key ?? keyColumns(run).map(() => null), forecast };
}

function formatLines(run: ModelRun, lines: readonly Line[], json?: boolean): string {
  const { clock } = run.sensor.target;
  const records = lines.map(({ row, key, forecast }) => {
    const { time, value, lower, upper, status, reasons } = forecast;
    return {
      row,
      time: run.times.cell(time, clock),
      predicted: value,
      lower,
      upper,
      status,
      reasons,
      key,
    };
  });
  if (json) return formatJson(records);
  const fields = ['row', 'time', 'predicted', 'lower', 'upper', 'status'] as const;
  return formatCsv([
    [...fields, 'reasons', ...keyColumns(run).map(({ name }) => name)],
    ...records.map((each) => [
      ...fields.map((name) => each[name]),
      each.reasons.join(' '),
      ...each.key,
    ]),
  ]);
}

/** Among thousands of lines, a status is easily missed. */
function warnOfDoubts(lines: readonly Line[], terminal: Terminal): void {
  const doubted = lines.map(({ forecast }) => forecast).filter(({ status }) => status !== 'ok');
  const tally = new Map<string, number>();
  for (const reason of doubted.flatMap(({ reasons }) => reasons))
    tally.set(reason, (tally.get(reason) ?? 0) + 1);
  const commonest = [...tally].sort((a, b) => b[1] - a[1]).at(0)?.[0];
  if (commonest === undefined) return;
  warn(
    terminal,
    `${formatCount(doubted.length)} of ${counted(lines.length, 'forecast')} cannot be fully trusted. The commonest reason: ${commonest}`,
  );
}

/** `hm predict`: a forecast for each row without a target, or one from a cut-off. */
export async function predict(
  model: string,
  data: string[],
  flags: PredictFlags,
  terminal: Terminal,
): Promise<void> {
  const { at, key, from, json, out } = flags;
  if (key && at === undefined)
    throw new HmError('invalid-option', '--key goes with --at. Rows have their own keys.');
  const run = await openModelRun(model, data, flags, terminal, { out });
  const target = describeValue(run.sensor.target.column);
  const tables = await neededTables(run);
  showProgress(terminal, 'Forecasting');
  const lines = at === undefined ? await forecastRows(run, tables, flags, terminal) : [];
  if (lines.length === 0) {
    if (from !== undefined) {
      throw new HmError(
        'invalid-option',
        `No row from ${from} on ${flags.all ? 'is in the data' : `lacks a value of ${target}. Add --all to forecast every row`}.`,
      );
    }
    if (at === undefined)
      note(
        terminal,
        `No row lacks a value of ${target}, so this is the forecast from the latest one. --all forecasts every row.`,
      );
    lines.push(await forecastOnce(run, tables, flags));
  }
  const text = formatLines(run, lines, json);
  if (out === undefined) terminal.out(text);
  else {
    await writeFile(out, text);
    say(terminal, `Wrote ${counted(lines.length, 'forecast')} to ${out}`);
  }
  warnOfDoubts(lines, terminal);
}
