import { check, clip, IndexSorter, readOptions, type Features } from '@hm/core';
import { gram } from '../numeric/gram.js';
import { centered } from '../numeric/moments.js';
import { pairFit, ranks } from '../numeric/pairs.js';
import { namedIn, readCandidates } from './columns.js';
import { overlapCounter } from './overlap.js';
import { splitVarying, type Varying } from './varying.js';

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
const MIN_SHARED = 1e-3;

/** A column less its mean, scaled to length 1, with its gaps at 0. */
export const standardized = ({ values, mean, squares }: Varying): Float64Array =>
  centered(values, mean, 1 / Math.sqrt(squares));

/** A column's gaps, or its rows with a value if those are fewer. */
interface Listed {
  rows: Int32Array;
  areGaps: boolean;
}

function listRows({ values, count }: Varying): Listed {
  const areGaps = 2 * count > values.length;
  const rows = new Int32Array(areGaps ? values.length - count : count);
  for (let i = 0, next = 0; next < rows.length; i++) {
    if (Number.isNaN(values[i]) === areGaps) rows[next++] = i;
  }
  return { rows, areGaps };
}

/** A standardised column's sum, and its squares about their mean, over the `count` rows shared with another. */
function sharedPart(unit: Float64Array, { rows, areGaps }: Listed, count: number) {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < rows.length; i++) {
    const value = unit[rows[i]];
    sum += value;
    squares += value * value;
  }
  return {
    sum: areGaps ? -sum : sum,
    squares: (areGaps ? 1 - squares : squares) - (sum * sum) / count,
  };
}

/** Correlations over shared rows, from one cross-product of all rows and a correction for the gaps. */
function pairwise(columns: readonly Varying[]): (j: number, k: number) => number {
  const units = columns.map(standardized);
  const products = gram(units);
  const listed = columns.map(listRows);
  const overlap = overlapCounter(columns);
  return (j, k) => {
    const count = overlap(j, k);
    if (count < 2) return NaN;
    const a = sharedPart(units[j], listed[k], count);
    const b = sharedPart(units[k], listed[j], count);
    const product = products[j * columns.length + k] - (a.sum * b.sum) / count;
    return Math.min(a.squares, b.squares) > MIN_SHARED
      ? clip(product / Math.sqrt(a.squares * b.squares), 1)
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
