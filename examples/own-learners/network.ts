import { createRandom } from '@hm/core';
import type { Learner } from '@hm/pipeline';
import { Matrix } from 'ml-matrix';
import { fitScaling, inputMatrix, inTargetUnits, targetMatrix, type Scaling } from './scaling.js';

interface State extends Scaling {
  layers: number[][][];
}

const RATE = 0.05;
const MOMENTUM = 0.9;

const withOnes = (values: Matrix): Matrix =>
  values.clone().addColumn(new Array<number>(values.rows).fill(1));

function forward(inputs: Matrix, [first, second]: Matrix[]): { hidden: Matrix; output: Matrix } {
  const hidden = withOnes(inputs.mmul(first).tanh());
  return { hidden, output: hidden.mmul(second) };
}

/** A neural network with one hidden layer, by gradient descent with momentum and weight decay. */
export const network: Learner = {
  name: 'network',
  module: import.meta.url,
  on: 'level',
  space: { decay: { type: 'log', min: 1e-3, max: 0.1 } },
  fit({ x, y, seed }, { units = 8, epochs = 150, decay = 0.02 }): State {
    const scaling = fitScaling(x, y);
    const inputs = withOnes(inputMatrix(scaling, x));
    const transposed = inputs.transpose();
    const target = targetMatrix(scaling, y);
    const random = createRandom(seed);
    const start = (rows: number, columns: number): Matrix =>
      Matrix.rand(rows, columns, { random: () => (0.3 * random.normal()) / Math.sqrt(rows) });
    const layers = [start(inputs.columns, Number(units)), start(Number(units) + 1, 1)];
    const speeds = layers.map(({ rows, columns }) => Matrix.zeros(rows, columns));
    for (let epoch = 0; epoch < Number(epochs); epoch++) {
      const { hidden, output } = forward(inputs, layers);
      const error = output.sub(target).div(y.length);
      const slopes = Matrix.mul(hidden, hidden).neg().add(1);
      const blame = error.mmul(layers[1].transpose()).mul(slopes).removeColumn(Number(units));
      [transposed.mmul(blame), hidden.transpose().mmul(error)].forEach((gradient, k) => {
        speeds[k].mul(MOMENTUM).sub(gradient.add(Matrix.mul(layers[k], Number(decay))).mul(RATE));
        layers[k].add(speeds[k]);
      });
    }
    return { ...scaling, layers: layers.map((layer) => layer.to2DArray()) };
  },
  load(saved) {
    const state = saved as State;
    const layers = state.layers.map((layer) => new Matrix(layer));
    return {
      predict: ({ x }) =>
        inTargetUnits(state, forward(withOnes(inputMatrix(state, x)), layers).output),
    };
  },
};
