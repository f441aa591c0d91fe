/** One network's weights, or their gradient, as views of one array. */
export interface Layers {
  readonly all: Float64Array;
  /** A row for each input, and a column for each unit. */
  readonly first: Float64Array;
  /** From the inputs straight to the output. */
  readonly linear: Float64Array;
  /** A row for each unit of the first layer, and a column for each of the second. */
  readonly second: Float64Array;
  readonly output: Float64Array;
  readonly firstBias: Float64Array;
  readonly secondBias: Float64Array;
  readonly outputBias: Float64Array;
}

export const countWeights = (inputs: number, units: number): number =>
  (inputs + units + 3) * units + inputs + 1;

/** Layers of zeros, or with a copy of `values`. They lie in this order in a saved file too. */
export function createLayers(
  inputs: number,
  units: number,
  values: ArrayLike<number> = [],
): Layers {
  const all = new Float64Array(countWeights(inputs, units));
  all.set(values);
  let end = 0;
  const next = (length: number): Float64Array => all.subarray(end, (end += length));
  return {
    all,
    first: next(inputs * units),
    linear: next(inputs),
    second: next(units * units),
    output: next(units),
    firstBias: next(units),
    secondBias: next(units),
    outputBias: next(1),
  };
}
