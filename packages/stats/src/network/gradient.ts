import { total } from '../numeric/moments.js';
import type { Layers } from './layers.js';
import { multiply, transposed, view, type View } from '../numeric/multiply.js';
import type { Pass } from './pass.js';

/** Within about this share of the target's spread, the absolute loss is rounded off. */
const ROUNDED = 0.1;

export interface Loss {
  value(error: number): number;
  slope(error: number): number;
}

export const LOSSES: Record<'squared' | 'absolute', Loss> = {
  squared: { value: (error) => (error * error) / 2, slope: (error) => error },
  absolute: {
    value: (error) => Math.sqrt(error * error + ROUNDED * ROUNDED),
    slope: (error) => error / Math.sqrt(error * error + ROUNDED * ROUNDED),
  },
};

/** Standardised rows and their targets. */
export interface Examples {
  x: View;
  y: Float64Array;
}

/** Writes the gradient of the mean loss over one batch, by back-propagation. */
export function writeGradient(
  pass: Pass,
  layers: Layers,
  { x, y }: Examples,
  loss: Loss,
  gradient: Layers,
): void {
  const { rows } = x;
  const slopes = pass.forward(layers, x).subarray(0, rows);
  for (let i = 0; i < rows; i++) slopes[i] = loss.slope(slopes[i] - y[i]) / rows;
  const first = pass.backward(layers, slopes);
  const byUnit = (values: Float64Array): View => view(values, rows, first.columns);
  const second = byUnit(pass.second.slopes);
  multiply(transposed(x), first, gradient.first);
  multiply(transposed(byUnit(pass.first.values)), second, gradient.second);
  sumRows(x, gradient.linear, slopes);
  sumRows(byUnit(pass.second.values), gradient.output, slopes);
  sumRows(first, gradient.firstBias);
  sumRows(second, gradient.secondBias);
  gradient.outputBias[0] = total(slopes);
}

function sumRows(
  { values, rows, columns }: View,
  sums: Float64Array,
  factors?: Float64Array,
): void {
  sums.fill(0);
  for (let i = 0, at = 0; i < rows; i++) {
    const factor = factors ? factors[i] : 1;
    for (let j = 0; j < columns; j++) sums[j] += factor * values[at++];
  }
}
