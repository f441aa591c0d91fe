import { describeValue, HmError } from '@hm/core';
import { nameKey, Table, type Column, type ColumnInfo } from '@hm/table/internal';
import { measureLength, type Clock } from './clock.js';
import type { CutoffRule } from './cutoff.js';
import type { EventHistory } from './events.js';
import { keyNames, type Key } from './keys.js';
import type { Aggregate, LinkOptions } from './options.js';
import { ruleOf, type ColumnTiming } from './timing.js';

/** What is to be made of one column, with all that the options left open filled in the safe way. */
export interface ColumnPlan {
  readonly column: ColumnInfo;
  readonly timing: ColumnTiming;
  /** What dates a value: a time column, its row among the events, or its key's events. */
  readonly datedBy: 'time' | 'row' | 'key';
  readonly rule: Required<CutoffRule>;
  readonly maxHold?: number;
  readonly aggregates: Aggregate[];
}

/** A table without rows, to find a stream's columns by name in. */
export const headerOf = (columns: readonly ColumnInfo[]): Table =>
  new Table(columns.map((column) => ({ ...column, values: new Float64Array(0) })));

/** The names of the columns that a column's timing reads. */
export const timingColumns = ({ time, availableAt, between }: ColumnTiming): string[] =>
  [time, availableAt, ...(between ?? [])].filter((name) => name !== undefined);

/** Whether a table's rows are the events' own, which shows in an array that the two share. */
export function holdsEvents(table: Table, history: EventHistory): boolean {
  const own = new Set(history.table.columns.map(({ values }) => values));
  return table.rows === history.table.rows && table.columns.some(({ values }) => own.has(values));
}

/** How a source stands to the events. */
export interface SourceRole {
  readonly clock: Clock;
  /** The target's name, and its delay in the clock's units. */
  readonly target?: string;
  readonly delay: number;
  /** Whether its rows are the events themselves. */
  readonly own: boolean;
  readonly keyed: boolean;
  /** Whether it has a row for each event, in their order. */
  readonly aligned: boolean;
}

export const roleOf = (history: EventHistory, table: Table, key?: Key): SourceRole => ({
  clock: history.clock,
  target: history.target?.name,
  delay: history.rule.delay,
  own: holdsEvents(table, history),
  keyed: key !== undefined,
  aligned: table.rows === history.table.rows,
});

function datingOf(role: SourceRole, timing: ColumnTiming, header?: Table): ColumnPlan['datedBy'] {
  if (timing.time !== undefined) return 'time';
  if (role.own) return 'row';
  if (timing.availableAt !== undefined) return 'time';
  if (role.keyed) return 'key';
  if (role.clock === 'row' && role.aligned) return 'row';
  const hint = header?.columns.find(({ type }) => type === 'time');
  throw new HmError(
    'invalid-option',
    `Nothing links this source to the events. Set time${hint ? ` (perhaps to ${describeValue(hint.name)})` : ''} or key.`,
  );
}

/** @param header - The source's columns, from which an error suggests a time column. */
export function planColumn(
  role: SourceRole,
  column: ColumnInfo,
  timing: ColumnTiming,
  header?: Table,
): ColumnPlan {
  const { clock, target } = role;
  const datedBy = datingOf(role, timing, header);
  if (timing.arrives === 'withKey' && datedBy !== 'key') {
    throw new HmError(
      'invalid-option',
      `Column ${describeValue(column.name)} has times of its own, so it cannot arrive "withKey".`,
    );
  }
  // The target is known by its name too, so that a copy of its table cannot leak it.
  const withTarget =
    (target !== undefined && nameKey(column.name) === nameKey(target)) ||
    (timing.arrives ?? (datedBy === 'key' ? 'withTarget' : undefined)) === 'withTarget';
  const rule = ruleOf(timing, clock);
  return {
    column,
    timing,
    datedBy,
    rule: withTarget
      ? { ...rule, delay: Math.max(rule.delay, role.delay), earlierOnly: true }
      : rule,
    maxHold:
      timing.maxHold === undefined ? undefined : measureLength(timing.maxHold, clock, 'maxHold'),
    aggregates: [],
  };
}

/** The plan of each column that an aggregate names, in the order in which they are first named. */
export function planLink(role: SourceRole, table: Table, options: LinkOptions): ColumnPlan[] {
  const { key, columns = {}, aggregates = [{}], prefix, timeUnit, filter, ...shared } = options;
  const durations = Object.keys(columns).filter((name) => columns[name].between);
  const header =
    durations.length === 0
      ? table
      : headerOf([
          ...table.columns,
          ...durations.map((name) => ({ name, type: 'number' as const })),
        ]);
  const overrides = new Map(
    Object.keys(columns).map((name) => [header.column(name), columns[name]]),
  );
  const reserved = new Set(
    [...keyNames(key), ...[shared, ...overrides.values()].flatMap(timingColumns)].map((name) =>
      header.column(name),
    ),
  );
  const isInput = (column: Column): boolean =>
    (column.type === 'number' || column.type === 'category') && !reserved.has(column);
  const plans = new Map<ColumnInfo, ColumnPlan>();
  for (const aggregate of aggregates) {
    if (aggregate.scope && aggregate.scope !== 'anyKey' && !role.keyed) {
      throw new HmError('invalid-option', `The scope "${aggregate.scope}" needs the source's key.`);
    }
    const named = aggregate.columns?.map((name) => header.column(name));
    for (const column of named ?? header.columns.filter(isInput)) {
      const plan =
        plans.get(column) ??
        planColumn(role, column, { ...shared, ...overrides.get(column) }, table);
      plan.aggregates.push(aggregate);
      plans.set(column, plan);
    }
  }
  return [...plans.values()];
}
