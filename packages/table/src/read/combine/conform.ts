import { infoOf, type Column } from '../../table/column.js';
import { Dictionary } from '../../table/dictionary.js';
import { Table } from '../../table/table.js';
import { lookupByName } from '../lookup.js';
import type { ColumnFormat } from '../schema.js';

/** Whole numbers as the text of identifiers. */
function asText(numbers: Float64Array): Pick<Column, 'values' | 'levels'> {
  const dictionary = new Dictionary();
  const values = numbers.map((number) =>
    Number.isNaN(number) ? NaN : dictionary.code(String(number)),
  );
  return { values, levels: dictionary.levels };
}

/** Cells under the name, type and unit of their column in the source. */
export function conformColumn(
  { values, levels, reasons }: Omit<Column, 'name' | 'type'>,
  format: ColumnFormat,
): Column {
  const isText = format.type === 'text' || format.holds === 'text';
  return {
    ...infoOf(format),
    ...(levels ? { values, levels } : isText ? asText(values) : { values }),
    ...(reasons && { reasons }),
  };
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
