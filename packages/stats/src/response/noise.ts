import { addColumns } from '../numeric/algebra.js';
import { Regression } from './regression.js';
import type { Rows } from './series.js';

/** What foretells the noise, the likeliest to matter first: earlier results, and averages over so many. */
const TERMS = [
  { lag: 1 },
  { memory: 4 },
  { memory: 16 },
  { lag: 2 },
  { memory: 64 },
  { lag: 3 },
  { lag: 4 },
];

/** For each result, the average of the earlier ones of its run. The first of a run has only itself. */
function averageOf(values: Float64Array, { starts }: Rows, memory: number): Float64Array {
  const average = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) {
    average[i] =
      starts[i] === i ? values[i] : average[i - 1] + (values[i - 1] - average[i - 1]) / memory;
  }
  return average;
}

const pastOf = (values: Float64Array, results: Rows, count: number): Float64Array[] =>
  TERMS.slice(0, count).map(({ lag = 0, memory }) =>
    results.lag(memory ? averageOf(values, results, memory) : values, lag),
  );

/** An autoregression of what the controls leave of the results. */
export interface Noise {
  /** Its terms. */
  readonly past: Float64Array[];
  /** The standard deviation of what they leave. */
  readonly sd: number;
  /** Takes out of any series, a value a result, what the same autoregression foretells of it. */
  readonly whiten: (values: Float64Array) => Float64Array;
}

/**
 * @param known - Other columns that bear on the noise.
 * @param isSparing - Whether it takes only as many terms as Schwarz's criterion asks for.
 */
export function fitNoise(
  values: Float64Array,
  results: Rows,
  known: readonly Float64Array[],
  isSparing: boolean,
): Noise {
  const all = pastOf(values, results, TERMS.length);
  const fit = (count: number) =>
    new Regression([...known, ...all.slice(0, count)]).fit(results.lag(values, 0));
  const full = fit(all.length);
  let gain = 0;
  const gains = full.parts
    .slice(known.length)
    .map((part) => (gain += part ** 2 / full.variance - Math.log(results.count)));
  const count = isSparing ? gains.indexOf(Math.max(...gains)) + 1 : all.length;
  const { coefficients, variance } = count < all.length ? fit(count) : full;
  const own = coefficients.subarray(known.length);
  return {
    past: all.slice(0, count),
    sd: Math.sqrt(variance),
    whiten: (series) => addColumns(results.lag(series, 0), pastOf(series, results, count), own, -1),
  };
}
