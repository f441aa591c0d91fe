import { IndexSorter, type ColumnSchema, type Schema } from '@hm/core';

/** Checked training rows, in the user's units. A missing input is `NaN`, and a level is its code. */
export interface Sample {
  readonly schema: Schema;
  readonly columns: readonly Float64Array[];
  readonly responses: readonly Float64Array[];
  readonly responseWeights?: readonly number[];
  readonly weights?: Float64Array;
  readonly foldIds?: Float64Array;
  /** For numeric columns without gaps, their rows from the smallest value up, where known already. */
  readonly orders?: readonly (Int32Array | undefined)[];
}

export function rowsWhere(count: number, isKept: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(count);
  let kept = 0;
  for (let row = 0; row < count; row++) if (isKept(row)) rows[kept++] = row;
  return rows.subarray(0, kept);
}

function gather(values: Float64Array, rows: Int32Array): Float64Array {
  const taken = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) taken[i] = values[rows[i]];
  return taken;
}

/** The order of some rows, given each row's new position or −1. */
function renumber(order: Int32Array, positions: Int32Array, count: number): Int32Array {
  const kept = new Int32Array(count + 1);
  for (let i = 0, at = 0; i < order.length; i++) {
    const position = positions[order[i]];
    kept[at] = position;
    at += +(position >= 0);
  }
  return kept.subarray(0, count);
}

/** The sample of some rows, which are in rising order. Nothing is sorted again. */
export function takeRows(sample: Sample, rows: Int32Array): Sample {
  const take = (values: Float64Array): Float64Array => gather(values, rows);
  const positions = new Int32Array(sample.responses[0].length).fill(-1);
  for (let i = 0; i < rows.length; i++) positions[rows[i]] = i;
  return {
    ...sample,
    columns: sample.columns.map(take),
    responses: sample.responses.map(take),
    weights: sample.weights && take(sample.weights),
    foldIds: sample.foldIds && take(sample.foldIds),
    orders: sample.orders?.map((order) => order && renumber(order, positions, rows.length)),
  };
}

/** Sorts the columns once, for a sample that is fitted many times. */
export function withOrders(sample: Sample): Sample {
  const sorter = new IndexSorter();
  const orders = sample.columns.map((values, j) => {
    const known = sample.orders?.[j];
    if (known || sample.schema[j].levels || values.includes(NaN)) return known;
    return sorter.argsort(values);
  });
  return { ...sample, orders };
}

/** A category with only the levels that its rows have, sorted. With none, it keeps one, to stay a category. */
function withOwnLevels(column: ColumnSchema, codes: Float64Array): [ColumnSchema, Float64Array] {
  const { levels: all } = column;
  if (!all) return [column, codes];
  const isSeen = new Uint8Array(all.length);
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) isSeen[codes[i]] = 1;
  const levels = all.filter((_, code) => isSeen[code]).sort();
  if (levels.length === 0) return [{ ...column, levels: all.slice(0, 1) }, codes.map(() => NaN)];
  const newCodes = new Map(levels.map((level, code) => [level, code]));
  const recode = Float64Array.from(all, (level) => newCodes.get(level) ?? NaN);
  const recoded = new Float64Array(codes.length);
  for (let i = 0; i < codes.length; i++) recoded[i] = codes[i] >= 0 ? recode[codes[i]] : NaN;
  return [{ ...column, levels }, recoded];
}

/** Leaves out the rows of zero weight, and the levels that no other row has. */
export function countedRows(given: Sample): Sample {
  const { weights } = given;
  const sample = weights?.includes(0)
    ? takeRows(
        given,
        rowsWhere(weights.length, (row) => weights[row] > 0),
      )
    : given;
  if (!sample.schema.some(({ levels }) => levels)) return sample;
  const own = sample.schema.map((column, j) => withOwnLevels(column, sample.columns[j]));
  return { ...sample, schema: own.map(([column]) => column), columns: own.map(([, v]) => v) };
}
