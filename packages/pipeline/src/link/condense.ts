import { check, type OptionShape } from '@hm/core';
import type { Column, ColumnInfo } from '../table/column.js';
import type { Table } from '../table/table.js';
import { durationCheck, type Duration } from './clock.js';
import { defineEvents } from './events.js';
import { link } from './link.js';
import type { Aggregate, LinkOptions } from './options.js';
import type { Reduced } from './stream/reduced.js';
import { statisticsCheck } from './window/aggregate.js';
import type { Statistic } from './window/summary.js';

/** What to keep of the rows that become one. */
export interface CondenseOptions {
  /** Default: every other column of numbers or categories. */
  columns?: readonly string[];
  /**
   * With several, each is added to the column's name. Text gets only those that it has. Default:
   * the mean of a number, and the last value of anything else.
   */
  statistics?: readonly Statistic[];
  /** What ages count and slopes are per. Default: a minute, or a row. */
  timeUnit?: Duration;
}

export const condenseChecks = (): OptionShape<CondenseOptions> => ({
  columns: check.array(check.string),
  statistics: statisticsCheck,
  timeUnit: durationCheck,
});

/** The rows of `frame`, which holds the source's time and key columns, with a window's statistics. */
export function condense(
  frame: Table,
  source: { data: Table | Reduced; header: Table },
  { columns, statistics, window, ...options }: CondenseOptions & CondenseLink,
): Column[] {
  const isInput = ({ name, type }: ColumnInfo): boolean =>
    (type === 'number' || type === 'category') && !frame.names.includes(name);
  const chosen = columns?.map((name) => source.header.column(name));
  const aggregates: Aggregate[] = statistics
    ? [{ columns, statistics, window, label: '' }]
    : (chosen ?? source.header.columns.filter(isInput)).map(({ name, type }) => ({
        columns: [name],
        statistics: [type === 'number' ? 'mean' : 'last'],
        window,
        label: '',
      }));
  const events = defineEvents(frame, { time: options.time, key: options.key });
  const results = link(events, source.data, { ...options, aggregates }).columns;
  if (statistics && statistics.length > 1) return [...results];
  return results.map((column) => ({ ...column, name: column.name.replace(/ \w+$/, '') }));
}

type CondenseLink = Omit<LinkOptions, 'columns' | 'aggregates'> & Pick<Aggregate, 'window'>;
