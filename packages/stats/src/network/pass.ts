import { dot } from '@hm/core';
import type { Layers } from './layers.js';
import { multiply, transposed, view, type View } from '../numeric/multiply.js';

/** The rows of a mini-batch, and the most that a pass takes. */
export const BATCH = 32;

/** It did best of 1, 0.25 and 0.04 on simulated problems. Saved models rely on it. */
const BEND = 0.04;

/** A layer of squareplus units, h = (z + √(z² + BEND)) / 2 (Barron, 2021): a smooth ReLU without `exp`. */
class Hidden {
  /** Row-major: z, until `activate` makes it h. */
  readonly values: Float64Array;
  /** The slope of the output, or of the loss, in each h, until `passBack` makes it that in z. */
  readonly slopes: Float64Array;
  readonly #roots: Float64Array;

  constructor(units: number) {
    this.values = new Float64Array(BATCH * units);
    this.slopes = new Float64Array(BATCH * units);
    this.#roots = new Float64Array(BATCH * units);
  }

  activate(bias: Float64Array, rows: number): void {
    const { values } = this;
    const roots = this.#roots;
    for (let i = 0, at = 0; i < rows; i++) {
      for (let j = 0; j < bias.length; j++, at++) {
        const z = values[at] + bias[j];
        const root = Math.sqrt(z * z + BEND);
        roots[at] = root;
        values[at] = 0.5 * (z + root);
      }
    }
  }

  /** The chord (h − h₀) / (z − z₀) equals (h + h₀) / (root + root₀), which at z₀ = z is the derivative. */
  passBack(origin: Hidden, length: number): void {
    const { values, slopes } = this;
    const [roots, values0, roots0] = [this.#roots, origin.values, origin.#roots];
    for (let at = 0; at < length; at++) {
      slopes[at] *= (values[at] + values0[at]) / (roots[at] + roots0[at]);
    }
  }
}

/** Room to take a batch of rows through a network, and back. */
export class Pass {
  readonly outputs = new Float64Array(BATCH);
  readonly first: Hidden;
  readonly second: Hidden;
  readonly #units: number;

  constructor(units: number) {
    this.#units = units;
    this.first = new Hidden(units);
    this.second = new Hidden(units);
  }

  forward(layers: Layers, x: View): Float64Array {
    const { first, second, outputs } = this;
    const { rows, columns: inputs } = x;
    const units = this.#units;
    multiply(x, view(layers.first, inputs, units), first.values);
    first.activate(layers.firstBias, rows);
    multiply(view(first.values, rows, units), view(layers.second, units, units), second.values);
    second.activate(layers.secondBias, rows);
    for (let i = 0; i < rows; i++) {
      outputs[i] =
        layers.outputBias[0] +
        dot(layers.linear, x.values, 0, i * inputs) +
        dot(layers.output, second.values, 0, i * units);
    }
    return outputs;
  }

  /**
   * After `forward`, takes one slope a row back from the output, and returns those of the first
   * layer. Given the pass of other rows as `origin`, it follows the chords from there, not tangents.
   */
  backward(layers: Layers, slopes: Float64Array, origin: Pass = this): View {
    const { first, second } = this;
    const [rows, units] = [slopes.length, this.#units];
    const { output } = layers;
    const top = second.slopes;
    for (let i = 0, at = 0; i < rows; i++) {
      for (let j = 0; j < units; j++) top[at++] = slopes[i] * output[j];
    }
    second.passBack(origin.second, rows * units);
    multiply(view(top, rows, units), transposed(view(layers.second, units, units)), first.slopes);
    first.passBack(origin.first, rows * units);
    return view(first.slopes, rows, units);
  }
}
