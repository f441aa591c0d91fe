import type { Random } from '@hm/core';
import { thinnedRows, type Points } from '../joint/points.js';
import { squareOf, type Component } from './gaussian.js';

/** A start needs no more rows than this, nor more of Lloyd's rounds. */
const ROWS_A_CLUSTER = 250;
const MAX_ROUNDS = 6;

/** A choice changes only for a clear gain, so that rounding, and thus the units, settle no ties. */
const CLEARLY = 1 - 1e-9;

function squaredDistance(
  a: Float64Array,
  fromA: number,
  b: Float64Array,
  fromB: number,
  width: number,
): number {
  let sum = 0;
  for (let j = 0; j < width; j++) {
    const difference = a[(fromA + j) | 0] - b[(fromB + j) | 0];
    sum += difference * difference;
  }
  return sum;
}

/** Finds starts for EM by k-means, on a sample of the rows with missing values at the median. */
export class KMeans {
  readonly #rows: number;
  readonly #width: number;
  /** Row by row. */
  readonly #values: Float64Array;

  constructor(points: Points, mostClusters: number) {
    const { rows, columns } = thinnedRows(points, ROWS_A_CLUSTER * Math.max(4, mostClusters));
    const width = columns.length;
    const values = new Float64Array(rows * width);
    columns.forEach((column, j) => {
      for (let i = 0; i < rows; i++) values[i * width + j] = column[i] || 0;
    });
    this.#rows = rows;
    this.#width = width;
    this.#values = values;
  }

  /** Components from k-means++ seeds, moved by Lloyd's algorithm until they settle. */
  start(count: number, random: Random): Component[] {
    let clusters = this.cluster(this.#seeds(count, random));
    for (let round = 1; round < MAX_ROUNDS; round++) {
      const before = clusters;
      clusters = this.cluster(before.map(({ mean }) => mean));
      if (clusters.every(({ weight }, k) => Math.abs(weight - before[k].weight) < 0.005)) break;
    }
    return clusters;
  }

  /** The rows nearest each centre: their share, their mean and their variances about that centre. */
  cluster(centres: readonly (readonly number[])[]): Component[] {
    const rows = this.#rows;
    const width = this.#width;
    const values = this.#values;
    const flat = Float64Array.from(centres.flat());
    const distances = new Float64Array(centres.length);
    const counts = new Float64Array(centres.length);
    const sums = new Float64Array(flat.length);
    const squares = new Float64Array(flat.length);
    for (let i = 0; i < rows; i++) {
      let nearest = 0;
      for (let k = 0; k < distances.length; k++) {
        distances[k] = squaredDistance(values, i * width, flat, k * width, width);
        nearest += (k - nearest) * Number(distances[k] < distances[nearest] * CLEARLY);
      }
      counts[nearest]++;
      for (let j = 0, at = nearest * width; j < width; j++, at++) {
        const difference = values[i * width + j] - flat[at];
        sums[at] += difference;
        squares[at] += difference * difference;
      }
    }
    return centres.map((centre, k) => {
      const count = Math.max(1, counts[k]);
      return {
        weight: count / rows,
        mean: centre.map((value, j) => value + sums[k * width + j] / count),
        covariance: squareOf(width, (j, l) => (j === l ? squares[k * width + j] / count : 0)),
      };
    });
  }

  /** Greedy k-means++ (Arthur and Vassilvitskii, 2007): of a few distant rows, the one that helps most. */
  #seeds(count: number, random: Random): number[][] {
    const seeds: number[][] = [];
    let least = new Float64Array(this.#rows).fill(Infinity);
    let total = Infinity;
    while (seeds.length < count) {
      const before = { least, total };
      const trials = seeds.length === 0 ? 1 : 2 + Math.floor(Math.log(count));
      let seed = this.#values;
      for (let trial = 0; trial < trials; trial++) {
        const row =
          seeds.length === 0
            ? random.below(this.#rows)
            : drawRow(before.least, before.total, random);
        const candidate = this.#values.subarray(row * this.#width, (row + 1) * this.#width);
        const distances = new Float64Array(this.#rows);
        const sum = this.#closer(candidate, before.least, distances);
        if (trial === 0 || sum < total * CLEARLY)
          [seed, least, total] = [candidate, distances, sum];
      }
      seeds.push([...seed]);
    }
    return seeds;
  }

  /** Writes each row's squared distance from `centre`, or `least` if that is less. Returns the sum. */
  #closer(centre: Float64Array, least: Float64Array, distances: Float64Array): number {
    const values = this.#values;
    let total = 0;
    for (let i = 0; i < least.length; i++) {
      const distance = squaredDistance(values, i * centre.length, centre, 0, centre.length);
      total += distances[i] = Math.min(distance, least[i]);
    }
    return total;
  }
}

/** A row, with a chance in proportion to its weight. */
function drawRow(weights: Float64Array, total: number, random: Random): number {
  let row = 0;
  for (let left = random.uniform() * total; row < weights.length - 1; row++) {
    left -= weights[row];
    if (left < 0) break;
  }
  return row;
}
