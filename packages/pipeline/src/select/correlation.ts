import { check, IndexSorter, readOptions, type Features } from '@hm/core';
import { centered } from '../encode/moments.js';
import { gram } from '../learners/linear/gram.js';
import { namedIn, readCandidates } from './columns.js';
import { splitVarying, type Varying } from './varying.js';
import { clampCorrelation, pairFit, ranks } from './vectors.js';

export interface CorrelationOptions {
  /** Spearman's ranks each column once, over all its values. Default: `'pearson'`. */
  method?: 'pearson' | 'spearman';
  /** Default: every numeric column. They keep the order of `x`. */
  columns?: readonly string[];
}

export interface CorrelationMatrix {
  names: string[];
  /** `null` where a column is constant over the rows that the two share. */
  values: (number | null)[][];
}

/** Where shared rows hold less of a column's variance, subtracting the rest costs too many digits. */
const LEAST_SHARED = 1e-3;

/** A column less its mean, scaled to length 1, with its gaps at 0. */
export const standardized = ({ values, mean, squares }: Varying): Float64Array =>
  centered(values, mean, 1 / Math.sqrt(squares));

/** What is left of a standardised column without some rows: its count, sum and sum of squares. */
function without(unit: Float64Array, { values, count }: Varying, rows: readonly number[]) {
  let sum = 0;
  let squares = 1;
  for (let i = 0; i < rows.length; i++) {
    const value = unit[rows[i]];
    count -= Number(!Number.isNaN(values[rows[i]]));
    sum -= value;
    squares -= value * value;
  }
  return { count, sum, squares: squares - (sum * sum) / count };
}

/** Correlations over shared rows, from one cross-product of all rows and a correction for the gaps. */
function pairwise(columns: readonly Varying[]): (j: number, k: number) => number {
  const units = columns.map(standardized);
  const products = gram(units);
  const gaps = columns.map(({ values }) => {
    const rows: number[] = [];
    for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) rows.push(i);
    return rows;
  });
  return (j, k) => {
    const a = without(units[j], columns[j], gaps[k]);
    const b = without(units[k], columns[k], gaps[j]);
    const product = products[j * columns.length + k] - (a.sum * b.sum) / a.count;
    return a.count > 0 && Math.min(a.squares, b.squares) > LEAST_SHARED
      ? clampCorrelation(product / Math.sqrt(a.squares * b.squares))
      : pairFit(columns[j].values, columns[k].values).correlation;
  };
}

/**
 * The correlation of each pair of numeric columns, over the rows where both have a value.
 *
 * @example
 * correlationMatrix({ a: [1, 2, 3], b: [6, 4, 2] }).values; // [[1, -1], [-1, 1]]
 */
export function correlationMatrix(
  x: Features,
  options: CorrelationOptions = {},
): CorrelationMatrix {
  const { method, columns } = readOptions<CorrelationOptions>('correlationMatrix', options, {
    method: check.oneOf('pearson', 'spearman'),
    columns: check.array(check.string),
  });
  const input = readCandidates(x);
  const wanted = namedIn(input, 'columns', columns ?? input.names);
  const sorter = new IndexSorter();
  const chosen = input.columns
    .filter(({ name }) => wanted.has(name))
    .map(({ name, values }) => ({
      name,
      values: method === 'spearman' ? ranks(values, sorter) : values,
    }));
  const names = chosen.map(({ name }) => name);
  const { varying } = splitVarying(chosen);
  const between = pairwise(varying);
  const places = varying.map(({ name }) => names.indexOf(name));

  const values = names.map(() => new Array<number | null>(names.length).fill(null));
  places.forEach((row, j) => {
    values[row][row] = 1;
    for (let k = 0; k < j; k++) {
      const value = between(j, k);
      if (!Number.isNaN(value)) values[row][places[k]] = values[places[k]][row] = value;
    }
  });
  return { names, values };
}
