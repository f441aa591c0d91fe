import type { Layers } from './layers.js';
import { multiply, transposed, view, type View } from '../numeric/multiply.js';
import { BATCH, Pass } from './pass.js';

function batchFrom({ values, rows, columns }: View, from: number): View {
  return view(values.subarray(from * columns), Math.min(BATCH, rows - from), columns);
}

/** The mean of several networks, on standardised inputs and in standardised units. */
export class Ensemble {
  readonly #networks: readonly Layers[];
  readonly #units: number;
  readonly #pass: Pass;

  constructor(networks: readonly Layers[]) {
    this.#networks = networks;
    this.#units = networks[0].output.length;
    this.#pass = new Pass(this.#units);
  }

  predict(x: View): Float64Array {
    const means = new Float64Array(x.rows);
    for (let from = 0; from < x.rows; from += BATCH) {
      const batch = batchFrom(x, from);
      for (const layers of this.#networks) {
        const outputs = this.#pass.forward(layers, batch);
        for (let i = 0; i < batch.rows; i++) means[from + i] += outputs[i] / this.#networks.length;
      }
    }
    return means;
  }

  /**
   * Row-major, each input's share of the way from the prediction at 0 to that at the row, by
   * DeepLIFT's rescale rule (Shrikumar and others, 2017): the chain rule holds exactly for chords.
   */
  shares(x: View): Float64Array {
    const { values, rows, columns: inputs } = x;
    const shares = new Float64Array(rows * inputs);
    const slopes = new Float64Array(BATCH * inputs);
    const part = 1 / this.#networks.length;
    const origin = new Pass(this.#units);
    for (const layers of this.#networks) {
      origin.forward(layers, view(slopes.fill(0), Math.min(BATCH, rows), inputs));
      for (let from = 0; from < rows; from += BATCH) {
        const batch = batchFrom(x, from);
        this.#pass.forward(layers, batch);
        const first = this.#pass.backward(layers, new Float64Array(batch.rows).fill(1), origin);
        multiply(first, transposed(view(layers.first, inputs, this.#units)), slopes);
        for (let at = 0, cell = from * inputs; at < batch.rows * inputs; at++, cell++) {
          shares[cell] += part * (slopes[at] + layers.linear[at % inputs]) * values[cell];
        }
      }
    }
    return shares;
  }
}
