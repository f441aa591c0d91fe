import { check, type OptionShape } from '@hm/core';
import { Table, type Column, type ColumnInfo } from '@hm/table';
import { durationCheck, type Duration } from './clock.js';
import { defineEvents } from './events.js';
import { linkChecked } from './link.js';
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
  const events = defineEvents(frame, { time: options.time, key: options.key });
  const linked = (asked: Aggregate[]): readonly Column[] => {
    const aggregates = asked.map((aggregate) => ({ ...aggregate, window, label: '' }));
    return linkChecked(events, source.data, { ...options, aggregates }, false).columns;
  };
  const plain = (column: Column): Column => ({ ...column, name: column.name.replace(/ \w+$/, '') });
  if (statistics) {
    const results = linked([{ columns, statistics }]);
    return statistics.length > 1 ? [...results] : results.map(plain);
  }
  const { header } = source;
  const chosen = columns?.map((name) => header.column(name)) ?? header.columns.filter(isInput);
  const aggregates = (['mean', 'last'] as const).map((statistic) => ({
    columns: chosen
      .filter(({ type }) => (type === 'number') === (statistic === 'mean'))
      .map(({ name }) => name),
    statistics: [statistic],
  }));
  const results = new Table(linked(aggregates).map(plain));
  return chosen.map(({ name }) => results.column(name));
}

type CondenseLink = Omit<LinkOptions, 'columns' | 'aggregates'> & Pick<Aggregate, 'window'>;
