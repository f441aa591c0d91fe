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

/** The correlations of columns, row-major, with any gaps at the column's mean. */
export function filledCorrelations(columns: readonly Varying[]): Float64Array {
  return gram(
    columns.map(({ values, mean, squares }) => centered(values, mean, 1 / Math.sqrt(squares))),
  );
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
  const complete = varying.filter(({ count }) => count === input.rows);
  const products = filledCorrelations(complete);
  const ordered = [...complete, ...varying.filter(({ count }) => count < input.rows)];
  const places = ordered.map(({ name }) => names.indexOf(name));

  const values = names.map(() => new Array<number | null>(names.length).fill(null));
  places.forEach((row, j) => {
    values[row][row] = 1;
    for (let k = 0; k < j; k++) {
      const value =
        j < complete.length
          ? clampCorrelation(products[j * complete.length + k])
          : pairFit(ordered[j].values, ordered[k].values).correlation;
      if (!Number.isNaN(value)) values[row][places[k]] = values[places[k]][row] = value;
    }
  });
  return { names, values };
}
