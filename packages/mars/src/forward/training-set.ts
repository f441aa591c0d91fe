import { describeValue, HmError, IndexSorter, type Schema } from '@hm/core';
import type { Arena } from './arena.js';

/** Checked training rows, in the user's units. */
export interface Sample {
  readonly schema: Schema;
  readonly columns: readonly Float64Array[];
  readonly y: Float64Array;
  readonly weights?: Float64Array;
  /** For each column, its rows from the smallest value up, where the caller knows them already. */
  readonly orders?: readonly Int32Array[];
}

interface Extent {
  readonly min: number;
  /** 1 / (max − min). Differences are multiplied by it, so that products of them cannot overflow. */
  readonly scale: number;
  /** How far rounding alone can move a value, as a share of the range. */
  readonly noise: number;
}

interface Column extends Extent {
  /** Its position among the user's columns. */
  readonly index: number;
  readonly values: Float64Array;
  /** The mean of its values, mapped onto [0, 1]. */
  readonly mean: number;
}

/** An input that varies and is no copy of an earlier one. */
export interface Variable extends Column {
  readonly order: Int32Array;
}

/** What the forward pass works on. Weighted least squares is plain least squares on rows × `root`. */
export interface TrainingSet {
  readonly rows: number;
  readonly variables: readonly Variable[];
  /** The square root of each weight over the largest weight. */
  readonly root: Float64Array;
  /** root × (y − yOffset) / yUnit. */
  readonly target: Float64Array;
  readonly yOffset: number;
  readonly yUnit: number;
  /** Turns a sum of squares of `target` into the user's units. */
  readonly rssUnit: number;
}

const WIDEST_RANGE = 1e100;

/** `undefined` for values that are constant, or differ only by rounding. */
function extentOf(values: Float64Array, label: () => string): Extent | undefined {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value < min) min = value;
    if (value > max) max = value;
  }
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

function scaledMean(values: Float64Array, { min, scale }: Extent): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] - min;
  return (sum * scale) / values.length;
}

/** Whether `b` is `a` in other units: both are equal, or mirror images, once mapped onto [0, 1]. */
function isCopy(a: Column, b: Column): boolean {
  const tolerance = a.noise + b.noise + 4 * Number.EPSILON;
  const matches = (start: number, sign: number): boolean =>
    Math.abs(start + sign * a.mean - b.mean) <= tolerance + 1e-9 &&
    a.values.every((value, i) => {
      const mapped = start + sign * (value - a.min) * a.scale;
      return Math.abs(mapped - (b.values[i] - b.min) * b.scale) <= tolerance;
    });
  // One enormous outlier squeezes all other rows to within rounding, so their order is checked too.
  return (matches(0, 1) || matches(1, -1)) && sameRanks(a.values, b.values);
}

/** Whether two columns rise and fall together from row to row, or always oppositely. */
function sameRanks(a: Float64Array, b: Float64Array): boolean {
  let direction = 0;
  for (let i = 1; i < a.length; i++) {
    const together = Math.sign(a[i] - a[i - 1]) * Math.sign(b[i] - b[i - 1]);
    if (together * direction < 0) return false;
    direction ||= together;
  }
  return true;
}

function usableVariables({ schema, columns, orders }: Sample, arena: Arena): Variable[] {
  const sorter = new IndexSorter();
  const variables: Variable[] = [];
  columns.forEach((values, index) => {
    const extent = extentOf(values, () => `Column ${describeValue(schema[index].name)}`);
    if (!extent) return;
    const { min, scale, noise } = extent;
    const mean = scaledMean(values, extent);
    const column = { min, scale, noise, index, values, mean };
    if (variables.some((earlier) => isCopy(earlier, column))) return;
    const order = orders?.[index] ?? sorter.argsort(values, arena.integers(values.length));
    variables.push({ min, scale, noise, index, values, mean, order });
  });
  return variables;
}

function withoutZeroWeights(sample: Sample): Sample {
  const { schema, columns, y, weights } = sample;
  if (!weights?.includes(0)) return sample;
  const keep = (values: Float64Array): Float64Array => {
    const kept = new Float64Array(values.length);
    let count = 0;
    for (let i = 0; i < values.length; i++) if (weights[i] > 0) kept[count++] = values[i];
    return kept.subarray(0, count);
  };
  return { schema, columns: columns.map(keep), y: keep(y), weights: keep(weights) };
}

/** Fills `root` and returns the weight that a root of 1 stands for. */
function fillRoots(root: Float64Array, weights: Float64Array | undefined): number {
  if (!weights) {
    root.fill(1);
    return 1;
  }
  let largest = 0;
  for (let i = 0; i < root.length; i++) if (weights[i] > largest) largest = weights[i];
  for (let i = 0; i < root.length; i++) root[i] = Math.sqrt(weights[i] / largest);
  return largest;
}

function weightedMean(values: Float64Array, root: Float64Array, origin: number): number {
  let sum = 0;
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    const weight = root[i] * root[i];
    sum += weight * (values[i] - origin);
    total += weight;
  }
  return origin + sum / total;
}

/** Leaves out the rows and columns that say nothing, sorts the inputs and centres the target. */
export function trainingSet(given: Sample, arena: Arena): TrainingSet {
  const sample = withoutZeroWeights(given);
  const { y } = sample;
  const rows = y.length;
  const root = arena.floats(rows);
  const weightUnit = fillRoots(root, sample.weights);
  const scale = extentOf(y, () => 'y')?.scale ?? 0;
  const yOffset = weightedMean(y, root, y[0]);
  const target = arena.floats(rows);
  for (let i = 0; i < rows; i++) target[i] = root[i] * (y[i] - yOffset) * scale;
  const yUnit = scale > 0 ? 1 / scale : 0;
  const variables = usableVariables(sample, arena);
  return { rows, variables, root, target, yOffset, yUnit, rssUnit: yUnit * yUnit * weightUnit };
}
