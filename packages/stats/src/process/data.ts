import { pick, readVector, type Features, type Target } from '@hm/core';
import { refuseTooLarge } from '../numeric/limits.js';
import { centered, scaleOf } from '../numeric/moments.js';
import { readUsableRows } from '../numeric/usable-rows.js';
import type { Scaling } from './scaling.js';

/** The rows that a process learns from, in order. */
export interface ProcessData {
  readonly scaling: Scaling;
  readonly columns: readonly Float64Array[];
  /** At mean 0 and variance 1. */
  readonly target: Float64Array;
  readonly weights: Float64Array;
  readonly times?: Float64Array;
}

/** Reads the latest `window` rows that have a target and a weight. */
export function readProcessData(
  owner: string,
  x: Features,
  y: Target,
  options: { times?: ArrayLike<number | Date>; weights?: Target; window: number },
): ProcessData {
  const usable = readUsableRows(owner, x, y, options.weights);
  const latest = (values: Float64Array): Float64Array => values.subarray(-options.window);
  const columns = usable.columns.map(latest);
  for (const values of columns) refuseTooLarge(values);
  const scales = columns.map((values) => scaleOf(values));
  const { centre: mean, spread } = scaleOf(latest(usable.target));
  const scaling = {
    inputs: usable.inputs,
    centres: scales.map(({ centre }) => centre),
    factors: scales.map((scale) => scale.spread && 1 / scale.spread),
    mean,
    spread: spread || 1,
  };
  const times = options.times && readVector(options.times, 'times', { rows: y.length });
  return {
    scaling,
    columns,
    target: centered(latest(usable.target), mean, 1 / scaling.spread),
    weights: latest(usable.weights),
    times: times && latest(pick(times, usable.rows)),
  };
}
