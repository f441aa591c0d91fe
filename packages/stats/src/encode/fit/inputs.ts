import {
  describeValue,
  HmError,
  noSuchColumn,
  readFeatures,
  toFloat64,
  type ColumnSchema,
} from '@hm/core';

/** A training column: numbers, or with `levels` the codes of text. It may be the user's own array. */
export interface TrainingColumn extends ColumnSchema {
  readonly values: Float64Array;
}

/** The columns that are named, or else all of the wanted type. Without text, numbers are categories. */
export function chooseColumns(
  x: unknown,
  names: readonly string[] | undefined,
  categorical: boolean,
): TrainingColumn[] {
  const { schema, columns } = readFeatures(x, { missing: true, categories: true });
  const places = new Map(schema.map(({ name }, j) => [name, j]));
  const wantsText = categorical && schema.some(({ levels }) => levels);
  const usual = schema.filter(({ levels }) => wantsText === (levels !== undefined));
  const chosen = [...new Set(names ?? usual.map(({ name }) => name))].map((name) => {
    const j = places.get(name);
    if (j === undefined) throw noSuchColumn('columns', name, [...places.keys()]);
    if (schema[j].levels && !categorical) {
      throw new HmError(
        'invalid-value',
        `Column ${describeValue(name)} holds text, but this encoder takes numbers. Leave it out, or give it ordinal or one-hot codes first.`,
      );
    }
    return { ...schema[j], values: toFloat64(columns[j]) };
  });
  if (chosen.length === 0) {
    throw new HmError('invalid-shape', 'There is no column for this encoder. Give at least one.');
  }
  return chosen;
}

export const namesOnly = (columns: readonly TrainingColumn[]): ColumnSchema[] =>
  columns.map(({ name }) => ({ name }));
