import type { Learner } from '@hm/pipeline';
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { fitScaling, inputMatrix, inTargetUnits, targetMatrix, type Scaling } from './scaling.js';

interface State extends Scaling {
  width: number;
  rows: number[][];
  weights: number[];
}

/** exp(−|a − b|² / (width × inputs)) for each row of `a` with each row of `b`. */
function kernel(a: Matrix, b: Matrix, width: number): Matrix {
  const squares = (rows: Matrix): number[] => Matrix.mul(rows, rows).sum('row');
  const distances = a
    .mmul(b.transpose())
    .mul(-2)
    .addColumnVector(squares(a))
    .addRowVector(squares(b));
  return distances.div(-width * a.columns).exp();
}

/** A least-squares support vector machine (Suykens and Vandewalle, 1999) on a centred target. */
export const svm: Learner = {
  name: 'svm',
  module: import.meta.url,
  on: 'level',
  space: { width: { type: 'log', min: 1, max: 100 }, cost: { type: 'log', min: 1, max: 1000 } },
  fit({ x, y }, { width = 10, cost = 30 }): State {
    const scaling = fitScaling(x, y);
    const rows = inputMatrix(scaling, x);
    const products = kernel(rows, rows, Number(width));
    // The decomposition asks for symmetry to the last bit.
    const system = products
      .add(products.transpose())
      .div(2)
      .add(Matrix.eye(y.length).div(Number(cost)));
    const weights = new CholeskyDecomposition(system).solve(targetMatrix(scaling, y));
    return {
      ...scaling,
      width: Number(width),
      rows: rows.to2DArray(),
      weights: weights.getColumn(0),
    };
  },
  load(saved) {
    const state = saved as State;
    const [rows, weights] = [new Matrix(state.rows), Matrix.columnVector(state.weights)];
    return {
      predict: ({ x }) =>
        inTargetUnits(state, kernel(inputMatrix(state, x), rows, state.width).mmul(weights)),
    };
  },
};
