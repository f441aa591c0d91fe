import { setImmediate } from 'node:timers/promises';
import { describeValue, HmError } from '@hm/core';
import { measureDuration, Table, valueAt, type Column, type Forecast } from '@hm/pipeline';
import { openModelRun, timeOfFlag, type ModelRun } from '../input/model.js';
import type { SourceFlags } from '../input/sources.js';
import { formatCsv, timeCell, type CsvCell } from '../output/csv.js';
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

/** Between this many forecasts, progress is drawn and Ctrl-C is heard. */
const BATCH = 200;

/** The rows that have a time, in its order. */
const inOrder = (times: Float64Array): number[] =>
  [...times.keys()].filter((row) => !Number.isNaN(times[row])).sort((a, b) => times[a] - times[b]);

/** The columns that the sensor needs, sorted by time once so that no forecast has to. */
async function neededTables({ sensor, sources, configs }: ModelRun): Promise<Tables> {
  const entries: [string, Table][] = [];
  for (const [name, { columns }] of Object.entries(sensor.needs.sources)) {
    const data = sources[name];
    const pieces: Table[] = [];
    for await (const chunk of data instanceof Table ? [data] : data.chunks()) {
      pieces.push(new Table([...new Set(columns.flatMap((column) => chunk.find(column) ?? []))]));
    }
    const table = Table.concat(pieces);
    const time = configs[name]?.time;
    entries.push([
      name,
      time === undefined ? table : table.take(inOrder(table.column(time).values)),
    ]);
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
  const { source, column, clock } = sensor.target;
  const time = configs[source]?.time;
  const times =
    time === undefined ? new Float64Array(own.rows).map((_, row) => row) : own.column(time).values;
  const order = inOrder(times);
  if (order.length < own.rows)
    warn(terminal, `Rows without a time get no forecast: ${formatCount(own.rows - order.length)}.`);
  const from = flags.from === undefined ? -Infinity : await timeOfFlag(run, '--from', flags.from);
  const targets = own.column(column).values;
  const chosen = [...order.keys()].filter(
    (i) => times[order[i]] >= from && (flags.all || Number.isNaN(targets[order[i]])),
  );

  const horizon = measureDuration(sensor.target.horizon, clock);
  // The first rows' cut-offs lie before the file, and a row index cannot. Blank rows stand in.
  const lead = clock === 'row' ? horizon : 0;
  const table =
    lead > 0
      ? tables[source].take([...new Array<number>(lead).fill(-1), ...order])
      : tables[source];
  const keys = keyColumns(run);
  const lines: (Line & { row: number })[] = [];
  for (const i of chosen) {
    if (lines.length % BATCH === 0) {
      showProgress(terminal, 'Forecasting', { done: lines.length, total: chosen.length });
      await setImmediate();
    }
    const row = order[i];
    const key = keys.map((each) => keyCell(each, row));
    // Of rows with one time, the sensor forecasts the last.
    const isTied = times[order[i + 1]] === times[row];
    const forecast = sensor.predict(
      { ...tables, [source]: isTied ? table.slice(0, i + 1) : table },
      {
        at: times[row] + lead - horizon,
        key: key.length > 0 && key.every((part) => part !== null) ? key : undefined,
      },
    );
    lines.push({ row: row + 1, key, forecast: { ...forecast, time: times[row] } });
  }
  return lines.sort((a, b) => a.row - b.row);
}

async function forecastOnce(
  run: ModelRun,
  tables: Tables,
  { at = 'latest', key }: PredictFlags,
): Promise<Line> {
  const cutoff = at === 'latest' ? undefined : await timeOfFlag(run, '--at', at);
  const forecast = run.sensor.predict(tables, { at: cutoff, key });
  const row = run.sensor.target.clock === 'row' ? forecast.time + 1 : null;
  return { row, key: key ?? keyColumns(run).map(() => null), forecast };
}

function formatLines(run: ModelRun, lines: readonly Line[], json?: boolean): string {
  const records = lines.map(
    ({ row, key, forecast: { time, value, lower, upper, status, reasons } }) => ({
      row,
      time: timeCell(time, run.sensor.target.clock),
      predicted: value,
      lower,
      upper,
      status,
      reasons,
      key,
    }),
  );
  if (json) return formatJson(records);
  return formatCsv([
    [
      'row',
      'time',
      'predicted',
      'lower',
      'upper',
      'status',
      'reasons',
      ...keyColumns(run).map(({ name }) => name),
    ],
    ...records.map(({ reasons, key, ...cells }) => [
      ...Object.values(cells),
      reasons.join(' '),
      ...key,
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
    `${formatCount(doubted.length)} of ${counted(lines.length, 'forecast')} may be further off than their intervals say. The commonest reason: ${commonest}`,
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
