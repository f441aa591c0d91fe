import { describeValue, HmError, IndexSorter, median } from '@hm/core';
import type { Domain } from '../model/types.js';
import type { Sample } from '../sample.js';
import type { Arena } from './arena.js';
import { categoryOf, gapsOf, isSameSplit, type Category } from './categories.js';
import { DistinctColumns, type Column, type Extent } from './copies.js';

/** A numeric input that varies and is no copy of an earlier one. Its median fills its gaps. */
export interface Variable extends Column {
  readonly order: Int32Array;
  /** Whether it may enter only as a straight line. */
  readonly isLinear: boolean;
}

/** What the forward pass can build on, and what was seen of every column. */
export interface Inputs {
  readonly variables: Variable[];
  readonly categories: Category[];
  readonly domains: Domain[];
}

const WIDEST_RANGE = 1e100;

/** The least and the greatest value that is not missing; both 0 if all are. */
export function endsOf(values: Float64Array): [min: number, max: number] {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < min) min = value;
    if (value > max) max = value;
  }
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  return min > max ? [0, 0] : [min + 0, max + 0];
}

/** `undefined` for values that are constant, or differ only by rounding. */
export function extentOf(min: number, max: number, label: () => string): Extent | undefined {
  const range = max - min;
  const rounding = 4 * Number.EPSILON * Math.max(-min, max);
  if (range <= rounding) return undefined;
  if (range > WIDEST_RANGE || range < 1 / WIDEST_RANGE) {
    throw new HmError(
      'limit-exceeded',
      `${label()} runs from ${min} to ${max}, but a range must lie between 1e-100 and 1e100. Remove faulty values or change its unit.`,
    );
  }
  return { min, scale: 1 / range, noise: rounding / range };
}

/** `NaN` if any value is missing. */
function meanAbove(values: Float64Array, min: number): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] - min;
  return sum / values.length;
}

function filledWith(fill: number, values: Float64Array, filled: Float64Array): Float64Array {
  for (let i = 0; i < values.length; i++) filled[i] = Number.isNaN(values[i]) ? fill : values[i];
  return filled;
}

/** The median, given the rows in rising order. */
function middleOf(values: Float64Array, order: Int32Array): number {
  return (values[order[(order.length - 1) >> 1]] + values[order[order.length >> 1]]) / 2 + 0;
}

/** Sorts the inputs, and leaves out those that say nothing new. */
export function usableInputs(
  { schema, columns, orders }: Sample,
  linear: boolean | readonly string[],
  arena: Arena,
): Inputs {
  const sorter = new IndexSorter();
  const variables: Variable[] = [];
  const categories: Category[] = [];
  const distinct = new DistinctColumns();
  const splits = new Map<number, Category[]>();

  function offer(category: Category): void {
    const alike = splits.get(category.fingerprint) ?? [];
    if (category.otherRows.length === 0 || alike.some((other) => isSameSplit(other, category)))
      return;
    splits.set(category.fingerprint, [...alike, category]);
    categories.push(category);
  }

  const domains = columns.map((given, index): Domain => {
    const { name, levels } = schema[index];
    if (levels) {
      const { category, domain } = categoryOf(index, given, levels.length, arena);
      offer(category);
      return domain;
    }
    const known = orders?.[index];
    const [min, max] = known
      ? [given[known[0]] + 0, given[known[known.length - 1]] + 0]
      : endsOf(given);
    const above = meanAbove(given, min);
    const hasMissing = Number.isNaN(above);
    if (hasMissing) offer(gapsOf(index, given, arena));
    const extent = extentOf(min, max, () => `Column ${describeValue(name)}`);
    if (!extent) return { min, max, typical: min, hasMissing };

    const fill = hasMissing ? median(given) + 0 : undefined;
    const values = fill === undefined ? given : filledWith(fill, given, arena.floats(given.length));
    const { scale, noise } = extent;
    const mean = scale * (hasMissing ? meanAbove(values, min) : above);
    const column = { min, scale, noise, index, values, mean };
    if (!distinct.add(column)) {
      return { min, max, typical: fill ?? median(given) + 0, hasMissing };
    }
    const order = known ?? sorter.argsort(values, arena.integers(values.length));
    const isLinear = typeof linear === 'boolean' ? linear : linear.includes(name);
    variables.push({ min, scale, noise, index, values, mean, order, isLinear });
    return { min, max, typical: fill ?? middleOf(values, order), hasMissing };
  });
  return { variables, categories, domains };
}
