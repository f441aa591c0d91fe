import { fitStandardScaler, loadEncoder, type Inputs } from '@hm/pipeline';
import { Matrix } from 'ml-matrix';

/** The machine works on standardised inputs and a standardised target. */
export interface Scaling {
  scaler: object;
  mean: number;
  sd: number;
}

export function fitScaling(x: Inputs, y: Float64Array): Scaling {
  const target = Matrix.columnVector([...y]);
  const mean = target.mean();
  return { scaler: fitStandardScaler(x).toJSON(), mean, sd: target.standardDeviation() || 1 };
}

/** One row an event. A missing value stands at its column's mean. */
export function inputMatrix({ scaler }: Scaling, x: Inputs): Matrix {
  const columns = Object.values(loadEncoder(scaler).transform(x));
  return new Matrix(columns.map((values) => Array.from(values, (value) => value || 0))).transpose();
}

export function targetMatrix({ mean, sd }: Scaling, y: Float64Array): Matrix {
  return Matrix.columnVector(Array.from(y, (value) => (value - mean) / sd));
}

export function inTargetUnits({ mean, sd }: Scaling, predicted: Matrix): Float64Array {
  return Float64Array.from(predicted.getColumn(0), (value) => mean + sd * value);
}
