import type { ColumnInfo, Source, Table } from '@hm/table';
import { nameKey } from '@hm/table/internal';
import type { Events } from '../../link/events.js';
import { headerOf } from '../../link/plan.js';
import { timingOf } from '../config/lookup.js';
import type { ColumnConfig, SensorConfig } from '../config/types.js';
import type { SourcePlan } from '../signals/plan.js';
import type { Moment } from '../signals/timeline.js';
import { surveySource, type Surveyed } from './survey.js';

/** An input column before it becomes a tag. */
export interface InputColumn extends Surveyed {
  readonly source: SourcePlan;
  readonly config: ColumnConfig;
}

/** In a keyed source whose rows have a start and an end, how long each lasted is an input too. */
function durationColumns(
  columns: readonly ColumnInfo[],
  { timing, key }: SourcePlan,
  named: Record<string, ColumnConfig>,
): Record<string, ColumnConfig> {
  const end = timing.time;
  if (end === undefined || key.length === 0) return {};
  const taken = [timing, ...Object.values(named)].flatMap(({ time, availableAt }) => [
    time,
    availableAt,
  ]);
  const isFree = (name: string): boolean =>
    ![...taken, ...key, ...Object.keys(named)].some(
      (other) => other !== undefined && nameKey(other) === nameKey(name),
    );
  return Object.fromEntries(
    columns
      .filter(({ name, type }) => type === 'time' && isFree(name))
      .map(({ name }) => [`${name} to ${end}`, { between: [name, end] }]),
  );
}

/** The columns of a source that may be inputs, with what they held at `limit`. */
export async function inputColumnsOf(
  config: SensorConfig,
  source: SourcePlan,
  data: Table | Source,
  events: Events,
  limit: Moment,
): Promise<InputColumn[]> {
  const isOwn = data === events.history.table;
  const header = headerOf(data.columns);
  const named = config.sources?.[source.name]?.columns ?? {};
  const given = { ...named, ...(isOwn ? {} : durationColumns(data.columns, source, named)) };
  const columns = new Map(
    Object.entries(given).map(([name, column]) => [
      column.between ? name : header.column(name).name,
      column,
    ]),
  );
  const timings = Object.fromEntries(
    [...columns].map(([name, column]) => [name, timingOf(column)]),
  );
  const key = source.key.length > 0 ? source.key : undefined;
  const { column, weight, availableAt } = config.target;
  const reserved = (isOwn ? [column, weight, availableAt] : []).map(
    (name) => name && header.column(name).name,
  );
  const surveyed = await surveySource(
    events,
    data,
    { ...source.timing, key, columns: timings },
    limit,
  );
  return surveyed
    .map((entry) => ({ ...entry, source, config: columns.get(entry.plan.column.name) ?? {} }))
    .filter(({ plan, config }) => !config.ignore && !reserved.includes(plan.column.name));
}
