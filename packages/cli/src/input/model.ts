import { describeValue, HmError } from '@hm/core';
import {
  loadSensorSet,
  measureDuration,
  parseTable,
  readConfig,
  Table,
  type ReadTable,
  type Sensor,
  type SourceConfig,
} from '@hm/pipeline';
import { requireOldestFirst, timesName } from '@hm/pipeline/internal';
import { nameKey } from '@hm/table/internal';
import { formatNames } from '../output/format.js';
import { requireWritable } from '../output/files.js';
import { taskOf } from '../output/several.js';
import { warn, type Terminal } from '../output/terminal.js';
import { PlantTime } from '../output/times.js';
import { configAmong, hasQuery } from './config.js';
import type { Data } from './read-files.js';
import { findSources, pathsOf, readSources, type SourceFlags } from './sources.js';
import { durationOf } from './task.js';
import { fileIn, openText } from './text.js';

/** The flags of every command that runs a saved model. */
export interface ModelFlags extends SourceFlags {
  target?: string;
  horizon?: string;
}

/** A sensor of a saved model, and the data to run it on. */
export interface ModelRun {
  sensor: Sensor;
  /** In the clock's units. */
  horizon: number;
  /** The config of each source, as trained. */
  configs: Readonly<Partial<Record<string, SourceConfig>>>;
  sources: Record<string, Data>;
  /** The target's source. */
  own: ReadTable;
  times: PlantTime;
}

interface SavedModel {
  path: string;
  sensors: readonly Sensor[];
  schemas: ReturnType<Sensor['toJSON']>['schemas'];
  configs: Record<string, SourceConfig>;
}

/** A column that a later file lacks is read as blank, which would hide a wrong file behind abstentions. */
function checkColumns({ sensor, configs, sources }: ModelRun, terminal: Terminal): void {
  for (const [name, { columns }] of Object.entries(sensor.needs.sources)) {
    const table = sources[name];
    if (!(table instanceof Table)) continue;
    const { time, key = [] } = configs[name] ?? {};
    const isOwn = name === sensor.target.source;
    const inputs = columns.filter((column) => !isOwn || column !== sensor.target.column);
    const empty = inputs.filter((column) => table.find(column)?.values.every(Number.isNaN) ?? true);
    if (empty.length === 0) continue;
    const message = `The source ${describeValue(name)} has no value of ${formatNames(empty)}, which the model reads.`;
    const isUnlinked = [time ?? [], key].flat().some((column) => empty.includes(column));
    const isLost = isUnlinked || empty.length === inputs.length;
    if (isLost && isOwn)
      throw new HmError('missing-column', `${message} Check that this is the right file.`);
    warn(terminal, message);
  }
}

/** The sensors that the flags choose: by default, all. */
function chosenAmong(sensors: readonly Sensor[], { target, horizon }: ModelFlags): Sensor[] {
  const chosen = sensors.filter(({ target: { column, clock, horizon: own } }) => {
    const wanted = horizon === undefined ? own : durationOf(horizon, '--horizon');
    const isAt = measureDuration(wanted, clock, '--horizon') === measureDuration(own, clock);
    return isAt && nameKey(target ?? column) === nameKey(column);
  });
  if (chosen.length > 0) return chosen;
  throw new HmError(
    'invalid-option',
    `The model has no such target and horizon. It forecasts ${formatNames(sensors.map(taskOf))}.`,
  );
}

/** A model's sensors, and how training read its sources. */
export async function openModel(model: string): Promise<SavedModel> {
  const path = await fileIn(model, 'model.json');
  return openText(path, (text) => {
    const { sensors } = loadSensorSet(text);
    const { schemas, config } = sensors[0].toJSON();
    return { path, sensors, schemas, configs: readConfig(config).sources ?? {} };
  });
}

/**
 * Opens a model and reads the sources that its sensors need, once, as training read them.
 *
 * @param out - What the command will write. A refit may write over the model, and also reads
 * the other sources that have files, since it selects its inputs anew.
 */
export async function openModelRuns(
  model: string,
  data: readonly string[],
  flags: ModelFlags,
  terminal: Terminal,
  { out, isRefit }: { out?: string; isRefit?: boolean } = {},
): Promise<ModelRun[]> {
  const { path, sensors, schemas, configs } = await openModel(model);
  const chosen = chosenAmong(sensors, flags);
  const targets = chosen.map(({ target }) => target.source);
  const given = await configAmong(data);
  const dated = Object.keys(configs).filter((name) => configs[name].timesFile !== undefined);
  const patterns = new Map<string, string[]>([
    ...dated.map((name): [string, string[]] => [timesName(name), []]),
    ...(given?.files ?? [[targets[0], [...data]]]),
  ]);
  const read = chosen.flatMap(({ needs }) => Object.keys(needs.sources));
  const known = [...new Set([...read, ...Object.keys(configs)])];
  const hasFiles = (name: string): boolean =>
    Boolean(flags.state ?? patterns.get(name)?.length) ||
    hasQuery(given, name) ||
    (flags.source ?? []).some(([each]) => each === name);
  const needed = known.filter((name) => read.includes(name) || (isRefit && hasFiles(name)));
  const files = await findSources({ needed, known }, patterns, flags, given);
  const inputs = [...pathsOf(files), ...(given ? [given.path] : []), ...(isRefit ? [] : [path])];
  if (out !== undefined) requireWritable([out], inputs);
  const sources = await readSources(files, {
    sources: { ...configs, ...given?.config.sources },
    targets,
    schemas,
    flags,
    terminal,
    hasConfig: given !== undefined,
  });
  return chosen.map((sensor) => {
    const { source, clock, horizon } = sensor.target;
    const own = sources[source] as ReadTable;
    const times = new PlantTime(own);
    const run = { sensor, horizon: measureDuration(horizon, clock), configs, sources, own, times };
    checkColumns(run, terminal);
    if (clock === 'row') requireOldestFirst(own, configs[source]);
    return run;
  });
}

/** A flag's time on the model's clock. A date is read as the target's source reads its own; a row counts from 1. */
export async function timeOfFlag(
  { sensor, own }: ModelRun,
  flag: string,
  text: string,
): Promise<number> {
  const { clock } = sensor.target;
  let time = text.trim() === '' ? NaN : Number(text);
  if (clock === 'row') time = Number.isInteger(time) && time >= 1 ? time - 1 : NaN;
  else if (clock === 'time' && text === 'now') time = Date.now();
  else if (clock === 'time') {
    const { settings, columns } = own.schema;
    const table = await parseTable(`${flag}\n"${text.replaceAll('"', '""')}"\n`, {
      header: 1,
      delimiter: ',',
      timeZone: settings.timeZone,
      repeatedHour: settings.repeatedHour,
      dateOrder: /^\d{4}/.test(text)
        ? 'ymd'
        : columns.find(({ dateOrder }) => dateOrder)?.dateOrder,
      columns: { [flag]: { type: 'time' } },
    }).catch((error: unknown) => {
      if (!(error instanceof HmError)) throw error;
    });
    time = table?.columns[0].values[0] ?? NaN;
  }
  if (Number.isFinite(time)) return time;
  const wanted = {
    time: 'a time such as "2024-06-01 14:30" or 2024-06-01T14:30+02:00',
    number: 'a number on the scale of its time column',
    row: 'a row, from 1',
  };
  throw new HmError(
    'invalid-option',
    `${flag} is ${describeValue(text)}, but this model needs ${wanted[clock]}.`,
  );
}
