import { describeValue, HmError, median, presentValues, suggestName } from '@hm/core';
import {
  measureDuration,
  type Column,
  type Duration,
  type SensorConfig,
  type SourceConfig,
  type Table,
} from '@hm/pipeline';
import { hasValues } from '@hm/table/internal';
import { datingColumns, latestOf, requireOldestFirst } from '../input/order.js';
import { findTime, requireTarget, sourceWith, targetWith, type TaskFlags } from '../input/task.js';
import { datingOf } from '../input/times-table.js';
import { formatNames, UNITS } from '../output/format.js';
import { findKey, matchingKey } from './keys.js';

/** A source's config, unless it is left out, and what the user should confirm about it. */
interface SourceDraft {
  source?: SourceConfig;
  /** The table that holds the times of its values. */
  times?: string;
  doubts: string[];
}

interface Draft {
  target: SensorConfig['target'];
  /** The target's source comes first. */
  sources: Map<string, SourceDraft>;
}

type Task = TaskFlags & { target: string };

const [[, DAY], [, HOUR]] = UNITS;

/** What a row may cover: the step of rows that come by the clock, or a day for dates without a time. */
function intervalOf({ values }: Column): string | undefined {
  const times = presentValues(values).toSorted();
  const gaps = times
    .subarray(1)
    .map((time, i) => time - times[i])
    .filter((gap) => gap > 0);
  const step = median(gaps);
  const unit = UNITS.find(([, size]) => step % size === 0);
  const isRegular =
    gaps.filter((gap) => Math.abs(gap - step) <= 0.05 * step).length >= 0.7 * gaps.length;
  if (unit && isRegular) return `${step / unit[1]}${unit[0]}`;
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

const ignoredOf = (table: Table, { ignore }: Task): TaskFlags => ({
  ignore: ignore?.filter((name) => table.find(name)),
});

function draftOwn(
  table: Table,
  others: Table[],
  task: Task,
  durations: (Duration | undefined)[],
): { source: SourceConfig; availableAt?: string; doubts: string[] } {
  const target = requireTarget(table, task.target);
  const { columns: marked, ...given } = sourceWith(
    {},
    { ...task, ...ignoredOf(table, task) },
    table,
  );
  const found = findTime(table, { ...given, columns: marked }, durations);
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
  const doubts = [
    found.remark,
    time === undefined && 'Row order is taken for time, oldest first.',
    task.delay === undefined &&
      found.availableAt === undefined &&
      `${describeValue(target.name)} counts as known in time for the next event. If it comes later, set the target's "delay".`,
    ownRow.length > 0 &&
      `These columns of the target's own row count as known at the row's time: ${formatNames(ownRow)}. Give any that comes later a "delay" or "arrives": "withTarget", and set "vouched": true for the rest.`,
  ];
  return {
    source: { key, time, ...(Object.keys(columns).length > 0 && { columns }) },
    availableAt: found.availableAt,
    doubts: doubts.filter((doubt) => typeof doubt === 'string'),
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

function draftOther(
  table: Table,
  { keys, hasDates, delay }: Anchor,
  task: Task,
  timesTable: string | undefined,
): SourceDraft {
  if (holdsTimes(table))
    return { doubts: ['Left out: it holds times, and no values to go with them.'] };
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
    const doubt = `Each value counts as known at its time in ${timesTable}. If it comes later, set "delay".`;
    return { source: { key, time: time?.name, ...rest }, times: timesTable, doubts: [doubt] };
  }
  if (!time) {
    if (key === undefined)
      return { doubts: ["Left out: neither a key nor a time links it to the target's rows."] };
    const doubt = `Without times, it counts as known for earlier keys only. If it is known from a key's start, as a recipe is, set "arrives": "withKey".`;
    return { source: { key, ...rest }, doubts: [doubt] };
  }
  const dated = { key, time: time.name };
  const name = describeValue(time.name);
  if (times.length > 1) {
    const doubt = `A row counts as known at ${name}, the latest of its times. If it comes later, set "delay".`;
    return { source: { ...dated, ...rest }, doubts: [doubt] };
  }
  const interval = intervalOf(time);
  const isSampled = key !== undefined && Boolean(delay);
  const doubts = [
    interval !== undefined &&
      `A row may be a mean over the ${interval} after ${name}, so it counts as known only then. For readings of a moment, or stamps at the end, set "stamp": "end".`,
    isSampled &&
      `Its samples may go to the lab too, so they have the target's delay. Set "delay" to their own.`,
  ].filter((doubt) => doubt !== false);
  if (doubts.length === 0) {
    doubts.push(`A row counts as known at ${name}. If it comes later, as from a lab, set "delay".`);
  }
  const timing = {
    ...(interval !== undefined && { interval, stamp: 'start' as const }),
    ...(isSampled && { delay }),
  };
  return { source: { ...dated, ...timing, ...rest }, doubts };
}

/** Decides how tables link to the target, with the safe reading of what they leave open. */
export function draftConfig(
  tables: ReadonlyMap<string, Table>,
  task: Task,
  horizon?: Duration,
): Draft {
  for (const name of task.ignore ?? []) requireColumn(tables, name);
  const holders = requireColumn(tables, task.target);
  const [own] = holders;
  const table = tables.get(own) as Table;
  const others = [...tables].filter(([name]) => name !== own);
  const target = {
    ...targetWith({ source: own, column: '' }, task),
    column: table.column(task.target).name,
  };
  const first = draftOwn(
    table,
    others.map(([, other]) => other),
    task,
    [target.delay, horizon],
  );
  const { key = [], time } = first.source;
  const anchor = {
    keys: [key].flat().map((name) => table.column(name)),
    hasDates: time !== undefined && table.column(time).type === 'time',
    delay: target.delay,
  };
  const clock = anchor.hasDates ? 'time' : time === undefined ? 'row' : 'number';
  measureDuration(target.delay ?? 0, clock, '--delay');
  measureDuration(horizon ?? 0, clock, '--horizon');
  const sources = new Map<string, SourceDraft>([[own, first]]);
  const timesTables = findTimesTables(others);
  for (const [name, other] of others) {
    const { source, times, doubts } = draftOther(other, anchor, task, timesTables.get(name));
    if (source && holders.includes(name)) {
      source.columns = {
        [other.column(task.target).name]: { arrives: 'withTarget' },
        ...source.columns,
      };
      doubts.push(
        `It has ${describeValue(target.column)} too, which arrives with the target of ${own}. For this one to be the target, name its file first.`,
      );
    }
    sources.set(name, { source, times, doubts });
  }
  for (const { times } of sources.values()) if (times !== undefined) sources.delete(times);
  return { target: { ...target, availableAt: first.availableAt }, sources };
}
