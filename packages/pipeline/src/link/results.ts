import { describeValue, HmError } from '@hm/core';
import type { Column, ColumnInfo } from '@hm/table';
import type { Arrival } from './timing.js';
import type { Statistic } from './window/summary.js';

/** A column without its cells, but with the levels that its codes stand for. */
export type CodedInfo = ColumnInfo & Pick<Column, 'levels'>;

const FOR_ANY_TYPE: readonly Statistic[] = ['last', 'age', 'count'];

/** Those of the statistics that a column has. To ask a column by name for another is an error. */
export function statisticsFor(
  column: CodedInfo,
  wanted: readonly Statistic[],
  byName: boolean,
): readonly Statistic[] {
  if (!column.levels && column.type !== 'time' && column.type !== 'text') return wanted;
  const lacking = wanted.find((statistic) => !FOR_ANY_TYPE.includes(statistic));
  if (byName && lacking) {
    throw new HmError(
      'invalid-option',
      `Column ${describeValue(column.name)} holds no numbers, so it has no ${lacking}. Ask for last, age or count.`,
    );
  }
  return wanted.filter((statistic) => FOR_ANY_TYPE.includes(statistic));
}

/** Means over equal intervals are weighted by time already, and must not be held forward. */
export const computedAs = (statistic: Statistic, { interval }: Arrival): Statistic =>
  statistic === 'timeWeightedMean' && interval !== undefined ? 'mean' : statistic;

/** Moves an age or a slope from the clock's units to `timeUnit`. Other statistics stay. */
export const inTimeUnit = (statistic: Statistic, value: number, timeUnit: number): number =>
  statistic === 'age' ? value / timeUnit : statistic === 'slope' ? value * timeUnit : value;

/** A statistic of a column, as a column. */
export function resultColumn(
  name: string,
  { type, unit, levels }: CodedInfo,
  statistic: Statistic,
  values: Float64Array,
  timeUnit: number,
): Column {
  if (statistic === 'count') return { name, type: 'number', values };
  if (statistic === 'age' || statistic === 'slope') {
    const converted = values.map((value) => inTimeUnit(statistic, value, timeUnit));
    return { name, type: 'number', values: converted };
  }
  return {
    name,
    type: statistic === 'last' ? type : 'number',
    values,
    ...(unit !== undefined && { unit }),
    ...(levels && { levels }),
  };
}
