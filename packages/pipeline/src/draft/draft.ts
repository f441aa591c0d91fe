import { describeValue, HmError, listNames, median, presentValues, suggestName } from '@hm/core';
import type { Column, ReadSettings, Table } from '@hm/table';
import { hasValues } from '@hm/table/internal';
import type { SensorConfig, SourceConfig } from '../config/types.js';
import { asDuration, DAY, measureDuration, type Duration } from '../link/clock.js';
import { findKey, matchingKey } from './keys.js';
import { datingColumns, latestOf, requireOldestFirst } from './order.js';
import { findTime, requireTarget, sourceWith, type ColumnChoices } from './target-source.js';
import { datingOf } from './times-table.js';

/** What the user has said of the forecast and of the files. */
export interface Task extends ColumnChoices {
  target: string;
  delay?: Duration;
  horizon?: Duration;
  reading: ReadSettings;
}

/** What the files cannot show, and the user should confirm. */
export interface Question {
  /** What was taken to hold. */
  assumed: string;
  /** The setting of the source or its columns that would say otherwise, and how to write it. */
  setting?: 'delay' | 'stamp' | 'arrives' | 'vouched';
  advice?: string;
}

/** A source's config, unless it is left out, and its questions. */
interface SourceDraft {
  source?: SourceConfig;
  /** The table that holds the times of its values. */
  times?: string;
  questions: Question[];
}

export interface Draft {
  config: SensorConfig & { sources: Record<string, SourceConfig> };
  /** By table, the target's first. A table that is left out has one that says why. */
  questions: Map<string, Question[]>;
}

const HOUR = DAY / 24;

const ofDelay = (assumed: string): Question => ({
  assumed,
  setting: 'delay',
  advice: 'If it comes later, as from a lab, set "delay".',
});

/** What a row may cover: the step of rows that come by the clock, or a day for dates without a time. */
function intervalOf({ values }: Column): Duration | undefined {
  const times = presentValues(values).toSorted();
  const gaps = times
    .subarray(1)
    .map((time, i) => time - times[i])
    .filter((gap) => gap > 0);
  const step = median(gaps);
  const isRegular =
    gaps.filter((gap) => Math.abs(gap - step) <= 0.05 * step).length >= 0.7 * gaps.length;
  if (Number.isInteger(step) && isRegular) return asDuration(step, 'time');
  // Where the clocks change, midnights are an hour more or less apart.
  return gaps.every((gap) => [0, HOUR, DAY - HOUR].includes(gap % DAY)) ? '1d' : undefined;
}

function requireColumn(tables: ReadonlyMap<string, Table>, name: string): string[] {
  const holders = [...tables].filter(([, table]) => table.find(name)).map(([source]) => source);
  if (holders.length > 0) return holders;
  const names = [...new Set([...tables.values()].flatMap((table) => table.names))];
  throw new HmError(
    'missing-column',
    `No file has a column ${describeValue(name)}. ${suggestName(name, names)}`,
  );
}

const ignoredOf = (table: Table, { ignore }: Task): ColumnChoices => ({
  ignore: ignore?.filter((name) => table.find(name)),
});

function draftOwn(
  table: Table,
  others: Table[],
  task: Task,
): { source: SourceConfig; availableAt?: string; questions: Question[] } {
  const target = requireTarget(table, task.target);
  const { columns: marked, ...given } = sourceWith(
    {},
    { ...task, ...ignoredOf(table, task) },
    table,
  );
  const found = findTime(table, { ...given, columns: marked }, [task.delay, task.horizon]);
  const {
    time = found.time,
    key = findKey(
      table.columns.filter((column) => column !== target),
      others,
    )?.name,
  } = given;
  if (time === undefined) {
    requireOldestFirst(table, { columns: marked }, (name) => `add --time ${name}`);
  }
  const taken = [target.name, time, key, Object.keys(marked ?? {})].flat();
  const ownRow = table.columns
    .filter(({ name, type }) => (type === 'number' || type === 'category') && !taken.includes(name))
    .map(({ name }) => name);
  const columns = {
    ...Object.fromEntries(ownRow.map((name) => [name, { vouched: false }])),
    ...marked,
  };
  const questions = [
    found.remark !== undefined && { assumed: found.remark },
    time === undefined && { assumed: 'Row order is taken for time, oldest first.' },
    task.delay === undefined &&
      found.availableAt === undefined && {
        assumed: `${describeValue(target.name)} counts as known in time for the next event.`,
        advice: `If it comes later, set the target's "delay".`,
      },
    ownRow.length > 0 && {
      assumed: `These columns of the target's own row count as known at the row's time: ${listNames(ownRow, 12, describeValue)}.`,
      setting: 'vouched' as const,
      advice: `Give any that comes later a "delay" or "arrives": "withTarget", and set "vouched": true for the rest.`,
    },
  ];
  return {
    source: { key, time, ...(Object.keys(columns).length > 0 && { columns }) },
    availableAt: found.availableAt,
    questions: questions.filter((question) => question !== false),
  };
}

/** What the target's source gives the others to link to. */
interface Anchor {
  keys: Column[];
  hasDates: boolean;
  delay?: Duration;
}

const holdsTimes = ({ columns }: Table): boolean =>
  columns.filter(({ type }) => type === 'time').length > Math.max(2, columns.length / 2);

/** By table of amounts, the table that holds nothing but their times and the columns that name a row. */
function findTimesTables(tables: readonly [string, Table][]): Map<string, string> {
  const pairs = new Map<string, string>();
  for (const [name, times] of tables) {
    const dated = tables.filter(([, amounts]) => {
      const dating = datingOf(amounts, times);
      const rest = times.columns.filter((column) => !dating.includes(column) && hasValues(column));
      return (
        dating.length > 0 && rest.every((each) => each.type !== 'time' && amounts.find(each.name))
      );
    });
    for (const [amounts] of dated) pairs.set(amounts, name);
  }
  return pairs;
}

const leftOut = (reason: string): SourceDraft => ({
  questions: [{ assumed: `Left out: ${reason}.` }],
});

function draftOther(
  table: Table,
  { keys, hasDates, delay }: Anchor,
  task: Task,
  timesTable: string | undefined,
): SourceDraft {
  if (holdsTimes(table)) return leftOut('it holds times, and no values to go with them');
  const matched = keys.flatMap((column) => matchingKey(column, table)?.name ?? []);
  const key =
    keys.length > 0 && matched.length === keys.length
      ? keys.length > 1
        ? matched
        : matched[0]
      : undefined;
  const times = hasDates ? datingColumns(table.columns) : [];
  const time = latestOf(times);
  const rest = sourceWith({}, ignoredOf(table, task), table);
  if (timesTable !== undefined && key !== undefined && hasDates) {
    const questions = [ofDelay(`Each value counts as known at its time in ${timesTable}.`)];
    return { source: { key, time: time?.name, ...rest }, times: timesTable, questions };
  }
  if (!time) {
    if (key === undefined) return leftOut("neither a key nor a time links it to the target's rows");
    const question: Question = {
      assumed: 'Without times, it counts as known for earlier keys only.',
      setting: 'arrives',
      advice: `If it is known from a key's start, as a recipe is, set "arrives": "withKey".`,
    };
    return { source: { key, ...rest }, questions: [question] };
  }
  const dated = { key, time: time.name };
  const name = describeValue(time.name);
  if (times.length > 1) {
    const questions = [ofDelay(`A row counts as known at ${name}, the latest of its times.`)];
    return { source: { ...dated, ...rest }, questions };
  }
  const interval = intervalOf(time);
  const isSampled = key !== undefined && Boolean(delay);
  const questions: Question[] = [];
  if (interval !== undefined) {
    questions.push({
      assumed: `A row may be a mean over the ${interval} after ${name}, so it counts as known only then.`,
      setting: 'stamp',
      advice: 'For readings of a moment, or stamps at the end, set "stamp": "end".',
    });
  }
  if (isSampled) {
    questions.push({
      assumed: "Its samples may go to the lab too, so they have the target's delay.",
      setting: 'delay',
      advice: 'Set "delay" to their own.',
    });
  }
  if (questions.length === 0) questions.push(ofDelay(`A row counts as known at ${name}.`));
  const timing = {
    ...(interval !== undefined && { interval, stamp: 'start' as const }),
    ...(isSampled && { delay }),
  };
  return { source: { ...dated, ...timing, ...rest }, questions };
}

function draftSources(
  tables: ReadonlyMap<string, Table>,
  task: Task,
): { target: SensorConfig['target']; drafts: Map<string, SourceDraft> } {
  for (const name of task.ignore ?? []) requireColumn(tables, name);
  const holders = requireColumn(tables, task.target);
  const [own] = holders;
  const table = tables.get(own) as Table;
  const others = [...tables].filter(([name]) => name !== own);
  const { name: column } = table.column(task.target);
  const { delay, horizon } = task;
  const first = draftOwn(
    table,
    others.map(([, other]) => other),
    task,
  );
  const { key = [], time } = first.source;
  const anchor = {
    keys: [key].flat().map((name) => table.column(name)),
    hasDates: time !== undefined && table.column(time).type === 'time',
    delay,
  };
  const clock = anchor.hasDates ? 'time' : time === undefined ? 'row' : 'number';
  measureDuration(delay ?? 0, clock, 'The delay');
  measureDuration(horizon ?? 0, clock, 'The horizon');
  const drafts = new Map<string, SourceDraft>([[own, first]]);
  const timesTables = findTimesTables(others);
  for (const [name, other] of others) {
    const { source, times, questions } = draftOther(other, anchor, task, timesTables.get(name));
    if (source && holders.includes(name)) {
      source.columns = {
        [other.column(task.target).name]: { arrives: 'withTarget' },
        ...source.columns,
      };
      questions.push({
        assumed: `It has ${describeValue(column)} too, which arrives with the target of ${own}.`,
        advice: 'For this one to be the target, name its file first.',
      });
    }
    drafts.set(name, { source, times, questions });
  }
  for (const { times } of drafts.values()) if (times !== undefined) drafts.delete(times);
  return { target: { source: own, column, delay, availableAt: first.availableAt }, drafts };
}

/**
 * Decides how tables link to the target, with the safe reading of what they leave open. The first
 * table that has the target's column is its source.
 *
 * @param fileOf - What the config says of a table's files.
 */
export function draftConfig(
  tables: ReadonlyMap<string, Table>,
  task: Task,
  fileOf: (table: string) => SourceConfig['file'],
): Draft {
  const { target, drafts } = draftSources(tables, task);
  const { timeZone, ...rest } = task.reading;
  const read = Object.keys(rest).length > 0 ? (rest as SourceConfig['read']) : undefined;
  const sources = [...drafts].flatMap(([name, { source, times }]): [string, SourceConfig][] => {
    const files = { file: fileOf(name), timesFile: times && fileOf(times) };
    return source ? [[name, { ...files, timeZone, read, ...source }]] : [];
  });
  return {
    config: { target, horizon: task.horizon, sources: Object.fromEntries(sources) },
    questions: new Map([...drafts].map(([name, { questions }]) => [name, questions])),
  };
}
