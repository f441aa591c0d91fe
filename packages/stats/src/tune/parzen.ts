import type { Random } from '@hm/core';
import { meanAndSd } from '../numeric/moments.js';
import type { Axis, Position } from './space.js';

const ROOT_TWO_PI = Math.sqrt(2 * Math.PI);

/** The standard deviation of positions along one axis. */
export function spreadOf(positions: readonly Position[], axis: number): number {
  return meanAndSd(positions.map((position) => position[axis])).sd;
}

/**
 * A density over the unit cube: a kernel at each of some positions, and a uniform part that weighs
 * as much as an average one. Kernels span all the axes at once, so they follow parameters that
 * interact, and are reflected at the ends, so they lose no mass.
 */
export class Parzen {
  readonly #axes: readonly Axis[];
  readonly #centres: readonly Position[];
  readonly #weights: readonly number[];
  readonly #total: number;
  /** For a number, the kernels' deviation. For a choice, the chance of drawing it afresh. */
  readonly #widths: number[];

  /** `weights` have a mean of 1. No kernel is narrower than `minWidth`. */
  constructor(
    axes: readonly Axis[],
    centres: readonly Position[],
    weights: readonly number[],
    minWidth: number,
  ) {
    this.#axes = axes;
    this.#centres = centres;
    this.#weights = weights;
    this.#total = centres.length + 1;
    // Half of Scott's rule: a search wants sharper peaks than an estimate of a density does.
    // The half was chosen on the first eight functions of bench/learners/functions.ts.
    const scott = 0.5 * centres.length ** (-1 / (axes.length + 4));
    this.#widths = axes.map((axis, j) => {
      if (centres.length === 0) return 1;
      if (axis.choices > 0) return axis.choices / (axis.choices + centres.length);
      return Math.max(minWidth, axis.grain(centres[0][j]) / 2, scott * spreadOf(centres, j));
    });
  }

  sample(random: Random): Position {
    let left = random.uniform() * this.#total;
    const centre = this.#centres.find((_, k) => (left -= this.#weights[k]) < 0);
    return this.#axes.map(({ choices }, j) => {
      if (!centre) return random.uniform();
      if (choices > 0) return random.uniform() < this.#widths[j] ? random.uniform() : centre[j];
      const folded = Math.abs(centre[j] + this.#widths[j] * random.normal()) % 2;
      return Math.min(folded, 2 - folded);
    });
  }

  density(position: Position): number {
    let sum = 1;
    for (let k = 0; k < this.#centres.length; k++) {
      let height = this.#weights[k];
      for (let j = 0; j < position.length && height > 0; j++) {
        height *= this.#kernel(j, position[j], this.#centres[k][j]);
      }
      sum += height;
    }
    return sum / this.#total;
  }

  #kernel(axis: number, at: number, centre: number): number {
    const { choices } = this.#axes[axis];
    const width = this.#widths[axis];
    if (choices > 0) return width + (at === centre ? (1 - width) * choices : 0);
    const direct = (at - centre) / width;
    const reflected = Math.min(at + centre, 2 - at - centre) / width;
    const height = Math.exp(-0.5 * direct * direct) + Math.exp(-0.5 * reflected * reflected);
    return height / (width * ROOT_TWO_PI);
  }
}
