import type { Column } from '../../table/column.js';
import { Table } from '../../table/table.js';
import { lookupByName } from '../lookup.js';
import type { ColumnFormat } from '../schema.js';

/** Whole numbers as the text of identifiers. */
function asText(numbers: Float64Array): Pick<Column, 'values' | 'levels'> {
  const values = new Float64Array(numbers.length);
  const levels: string[] = [];
  // Identifiers mostly rise, and a new highest one needs no search.
  let codes: Map<number, number> | undefined;
  let highest = -Infinity;
  for (let i = 0; i < numbers.length; i++) {
    const number = numbers[i];
    if (Number.isNaN(number)) values[i] = NaN;
    else if (i > 0 && number === numbers[i - 1]) values[i] = values[i - 1];
    else {
      if (number <= highest) codes ??= new Map(levels.map((level, code) => [Number(level), code]));
      else highest = number;
      values[i] = codes?.get(number) ?? levels.push(String(number)) - 1;
      codes?.set(number, values[i]);
    }
  }
  return { values, levels };
}

/** Cells under the name, type and unit of their column in the source. */
export function conformColumn(
  cells: Omit<Column, 'name' | 'type'>,
  { name, type, unit, holds }: ColumnFormat,
): Column {
  const column = { ...cells, name, type, ...(unit !== undefined && { unit }) };
  const isText = type === 'text' || holds === 'text';
  return isText && !cells.levels ? { ...column, ...asText(cells.values) } : column;
}

/** Gives the chunks of a file the source's columns, and leaves out any other. */
export function conformer(formats: readonly ColumnFormat[]): (chunk: Table) => Table {
  const formatOf = lookupByName(formats);
  return ({ columns, names }) => {
    const siblings = new Set(names);
    return new Table(
      columns.flatMap((column) => {
        const format = formatOf(column.name, siblings);
        return format ? conformColumn(column, format) : [];
      }),
    );
  };
}
