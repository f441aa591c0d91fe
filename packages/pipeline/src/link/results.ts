import { describeValue, HmError } from '@hm/core';
import type { Column, ColumnInfo } from '@hm/table';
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

/** A statistic of a column, as a column. Ages and slopes move from the clock's units to `timeUnit`. */
export function resultColumn(
  name: string,
  { type, unit, levels }: CodedInfo,
  statistic: Statistic,
  values: Float64Array,
  timeUnit: number,
): Column {
  if (statistic === 'count') return { name, type: 'number', values };
  if (statistic === 'age' || statistic === 'slope') {
    const convert = (value: number) => (statistic === 'age' ? value / timeUnit : value * timeUnit);
    return { name, type: 'number', values: values.map(convert) };
  }
  return {
    name,
    type: statistic === 'last' ? type : 'number',
    values,
    ...(unit !== undefined && { unit }),
    ...(levels && { levels }),
  };
}
