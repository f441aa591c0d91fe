import type { Random } from '@hm/core';
import { shuffle } from '../numeric/shuffle.js';
import { writeGradient, type Examples, type Loss } from './gradient.js';
import { createLayers, type Layers } from './layers.js';
import { BATCH, Pass } from './pass.js';
import { drawRows, takeRows } from './sample.js';

/** How much of the gradient's mean and mean square each step keeps, as is usual for short runs of Adam. */
const MOMENTUM = 0.9;
const MEMORY = 0.99;

/** The learning rate rises over this many steps, since Adam's first ones move every weight in full. */
const WARM_UP = 20;

/** The average reaches back over about one part in this many of the steps (Shamir and Zhang, 2013). */
const AVERAGED = 5;

export interface DescentSettings {
  loss: Loss;
  learningRate: number;
  decay: number;
  random: Random;
}

/** One network's training by AdamW (Loshchilov and Hutter, 2019), on rows drawn by their weights. */
export class Descent {
  /** The weights over the latest steps. Averaging does the work of a falling rate, so any step can be the last. */
  readonly average: Layers;
  readonly #layers: Layers;
  readonly #gradient: Layers;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  readonly #pass: Pass;
  readonly #batch: Float64Array<ArrayBuffer>;
  readonly #examples: Examples;
  readonly #weights: Float64Array;
  readonly #settings: DescentSettings;
  #queue: Int32Array = new Int32Array(0);
  #steps = 0;

  /** It learns from as many of the first `examples` as there are `weights`. */
  constructor(start: Layers, examples: Examples, weights: Float64Array, settings: DescentSettings) {
    const [inputs, units] = [start.linear.length, start.output.length];
    this.average = createLayers(inputs, units, start.all);
    this.#layers = createLayers(inputs, units, start.all);
    this.#gradient = createLayers(inputs, units);
    this.#means = new Float64Array(start.all.length);
    this.#squares = new Float64Array(start.all.length);
    this.#pass = new Pass(units);
    this.#batch = new Float64Array(BATCH * inputs);
    this.#examples = examples;
    this.#weights = weights;
    this.#settings = settings;
  }

  advanceTo(steps: number): void {
    while (this.#steps < steps) {
      const batch = takeRows(this.#examples, this.#nextRows(), this.#batch);
      writeGradient(this.#pass, this.#layers, batch, this.#settings.loss, this.#gradient);
      this.#update(++this.#steps);
    }
  }

  #nextRows(): Int32Array {
    if (this.#queue.length === 0) {
      const { random } = this.#settings;
      const epoch = BATCH * Math.ceil(this.#weights.length / BATCH);
      this.#queue = shuffle(drawRows(this.#weights, epoch, random.uniform()), random);
    }
    const rows = this.#queue.subarray(0, BATCH);
    this.#queue = this.#queue.subarray(BATCH);
    return rows;
  }

  #update(step: number): void {
    const { all: weights, output } = this.#layers;
    const [gradient, average] = [this.#gradient.all, this.average.all];
    const [means, squares] = [this.#means, this.#squares];
    const rate = this.#settings.learningRate * Math.min(1, step / WARM_UP);
    const size = (rate * Math.sqrt(1 - MEMORY ** step)) / (1 - MOMENTUM ** step);
    const kept = 1 / (1 + rate * this.#settings.decay);
    const share = AVERAGED / (step + AVERAGED - 1);
    // The biases come last, and do not decay.
    const biases = weights.length - 2 * output.length - 1;
    for (let k = 0; k < weights.length; k++) {
      const slope = gradient[k];
      const mean = (means[k] += (1 - MOMENTUM) * (slope - means[k]));
      const square = (squares[k] += (1 - MEMORY) * (slope * slope - squares[k]));
      const weight =
        (k < biases ? kept : 1) * weights[k] - (size * mean) / (Math.sqrt(square) + 1e-8);
      weights[k] = weight;
      average[k] += share * (weight - average[k]);
    }
  }
}
