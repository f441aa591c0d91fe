import type { Random } from '@hm/core';
import type { Points } from '../joint/points.js';
import { depthLimit, type Tree } from './tree.js';

/** A narrower range of standardised values is rounding, not variation. */
const MIN_RANGE = 1e-11;

/** Moves a random one of `items[at..]` to `at` and returns it: a step of Fisher and Yates' shuffle. */
function drawNext(items: Int32Array, at: number, random: Random): number {
  const pick = at + random.below(items.length - at);
  const item = items[pick];
  items[pick] = items[at];
  return (items[at] = item);
}

/**
 * Grows trees, each on its own sample of the rows. Any one split has a uniformly random column and
 * cut, but across the forest the columns take turns and the cuts step through the range by the golden
 * ratio. This evens out the luck of the draw, so scores depend less on the seed.
 */
export class TreeGrower {
  readonly #points: Points;
  readonly #terms: number;
  readonly #random: Random;
  /** The rows to draw from. A tree's sample is at the front, each node's rows side by side. */
  readonly #rows: Int32Array;
  readonly #columnOrder: Int32Array;
  /** For each row of the sample, the value that the node's cut is compared with. */
  readonly #keys: Float64Array;
  /** For each level, the columns, and how many have been dealt. */
  readonly #decks: Int32Array[];
  readonly #turns: Int32Array;
  /** For each level and column, where in the range the last cut fell. */
  readonly #phases: Float64Array;
  #min = 0.5;
  #max = 0.5;

  constructor(points: Points, rows: Int32Array, sampleSize: number, terms: number, random: Random) {
    this.#points = points;
    this.#terms = terms;
    this.#random = random;
    this.#rows = rows;
    this.#columnOrder = Int32Array.from(points.columns.keys());
    this.#keys = new Float64Array(sampleSize);
    const width = points.columns.length;
    const levels = depthLimit(sampleSize);
    this.#turns = new Int32Array(levels);
    this.#decks = Array.from({ length: levels }, () => this.#columnOrder.slice());
    this.#phases = Float64Array.from({ length: levels * width }, () => random.uniform());
  }

  grow(): Tree {
    const size = this.#keys.length;
    for (let i = 0; i < size; i++) drawNext(this.#rows, i, this.#random);
    const tree: Tree = {
      sizes: [size],
      splits: [],
      cuts: [],
      columns: [],
      weights: [],
      centres: [],
    };
    const starts = [0];
    for (let level = 0, node = 0; level < this.#turns.length; level++) {
      for (const levelEnd = starts.length; node < levelEnd; node++) {
        const from = starts[node];
        const to = from + tree.sizes[node];
        if (to - from < 2) continue;
        if (
          !(this.#terms > 1 ? this.#project(tree, from, to) : this.#pickAxis(tree, from, to, level))
        ) {
          continue;
        }
        const at = level * this.#columnOrder.length + tree.columns[tree.cuts.length * this.#terms];
        const phase = this.#phases[at] + 0.6180339887498949;
        this.#phases[at] = phase - Math.floor(phase);
        const drawn = this.#min + this.#phases[at] * (this.#max - this.#min);
        const cut = drawn < this.#max ? drawn : this.#min;
        const middle = this.#partition(from, to, cut);
        tree.splits.push(node);
        tree.cuts.push(cut);
        tree.sizes.push(middle - from, to - middle);
        starts.push(from, middle);
      }
    }
    return tree;
  }

  /** The next column from a level's deck, which is reshuffled once each column has had its turn. */
  #deal(level: number): number {
    const deck = this.#decks[level];
    const turn = this.#turns[level];
    this.#turns[level] = turn + 1 === deck.length ? 0 : turn + 1;
    return drawNext(deck, turn, this.#random);
  }

  /** Finds the range of a column among the rows, and whether it varies there. */
  #measure(column: number, from: number, to: number): boolean {
    const values = this.#points.columns[column];
    const rows = this.#rows;
    let min = Infinity;
    let max = -Infinity;
    for (let i = from; i < to; i++) {
      const value = values[rows[i]];
      if (value < min) min = value;
      if (value > max) max = value;
    }
    this.#min = min;
    this.#max = max;
    return max - min > MIN_RANGE;
  }

  /** Takes the keys from a random column that varies. False if none does. */
  #pickAxis(tree: Tree, from: number, to: number, level: number): boolean {
    const order = this.#columnOrder;
    for (let tried = -1; tried < order.length && order.length > 0; tried++) {
      const column = tried < 0 ? this.#deal(level) : drawNext(order, tried, this.#random);
      if (!this.#measure(column, from, to)) continue;
      const values = this.#points.columns[column];
      for (let i = from; i < to; i++) this.#keys[i] = values[this.#rows[i]];
      tree.columns.push(column);
      return true;
    }
    return false;
  }

  /** Takes the keys from a random direction through columns that vary. False if none does. */
  #project(tree: Tree, from: number, to: number): boolean {
    const keys = this.#keys.fill(0, from, to);
    const first = tree.columns.length;
    const end = first + this.#terms;
    for (let tried = 0; tried < this.#columnOrder.length && tree.columns.length < end; tried++) {
      const column = drawNext(this.#columnOrder, tried, this.#random);
      if (!this.#measure(column, from, to)) continue;
      const values = this.#points.columns[column];
      const weight = this.#random.normal() / (this.#max - this.#min);
      const centre = this.#mean(values, from, to);
      // A missing value counts as the centre.
      for (let i = from; i < to; i++) keys[i] += weight * (values[this.#rows[i]] - centre) || 0;
      tree.columns.push(column);
      tree.weights.push(weight);
      tree.centres.push(centre);
    }
    this.#min = Infinity;
    this.#max = -Infinity;
    for (let i = from; i < to; i++) {
      this.#min = Math.min(this.#min, keys[i]);
      this.#max = Math.max(this.#max, keys[i]);
    }
    const varies = this.#max > this.#min;
    for (const list of [tree.columns, tree.weights, tree.centres]) {
      if (!varies) list.length = first;
      else while (list.length < end) list.push(0);
    }
    return varies;
  }

  #mean(values: Float64Array, from: number, to: number): number {
    let sum = 0;
    let count = 0;
    for (let i = from; i < to; i++) {
      const value = values[this.#rows[i]];
      if (Number.isNaN(value)) continue;
      sum += value;
      count++;
    }
    return sum / count;
  }

  /** Puts the rows at or under the cut first, and returns where the others start. */
  #partition(from: number, to: number, cut: number): number {
    const keys = this.#keys;
    const rows = this.#rows;
    let middle = from;
    for (let i = from; i < to; i++) {
      let key = keys[i];
      // A row without a value follows a random row that has one.
      while (Number.isNaN(key)) key = keys[from + this.#random.below(to - from)];
      const row = rows[i];
      rows[i] = rows[middle];
      rows[middle] = row;
      middle += Number(key <= cut);
    }
    return middle;
  }
}
