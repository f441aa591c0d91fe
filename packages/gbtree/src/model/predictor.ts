import type { NumericColumn } from '@hm/core';
import { blockSlicer, SLICED_ROWS, suitsSlicer } from './block-slicer.js';
import { blockRows, blockWalker } from './block-walker.js';
import { bitOf, flatten, inSet, slotValue, type FlatTrees } from './flat.js';
import type { Ensemble } from './tree.js';

/** Fewer rows than this do not repay copying the trees to the block walker. */
const FEW_ROWS = 24;

/** Adds up an ensemble's trees. */
export class Predictor {
  readonly #flat: FlatTrees;
  readonly #outputs: number;
  readonly #float32: boolean;
  readonly #blockRows: number;
  /** One row, by slot, and the node that it has reached in each tree. */
  readonly #inputs: Float64Array;
  readonly #bits: Int32Array;
  readonly #reached: Int32Array;

  constructor({ rounds, intercepts, float32 }: Ensemble) {
    this.#flat = flatten(rounds.flat());
    this.#outputs = intercepts.length;
    this.#float32 = float32;
    this.#blockRows = blockRows(this.#flat, this.#outputs);
    this.#inputs = new Float64Array(this.#flat.sources.length + 1);
    this.#bits = new Int32Array(this.#inputs.length);
    this.#reached = new Int32Array(this.#flat.depths.length);
  }

  /** Adds the first `trees` trees to the row-major `margins` of a table. */
  addTable(columns: readonly NumericColumn[], trees: number, margins: Float64Array): void {
    const outputs = this.#outputs;
    const rows = margins.length / outputs;
    const flat = this.#flat;
    const isSliced = rows >= SLICED_ROWS && suitsSlicer(flat, outputs, rows);
    const block = isSliced ? SLICED_ROWS : this.#blockRows;
    if (Math.min(rows, block) < FEW_ROWS) {
      const values = new Float64Array(columns.length);
      for (let row = 0; row < rows; row++) {
        for (let j = 0; j < values.length; j++) values[j] = columns[j][row];
        this.addRow(values, trees, margins.subarray(row * outputs));
      }
      return;
    }
    const { sums, loadTrees, loadRows, addTrees } = isSliced ? blockSlicer() : blockWalker();
    if (this.#float32) margins.set(new Float32Array(margins));
    for (let tree = 0, end: number; tree < trees; tree = end) {
      end = loadTrees(flat, tree, trees, block);
      for (let first = 0; first < rows; first += block) {
        const count = Math.min(block, rows - first);
        loadRows(flat, columns, first, count, block);
        for (let k = 0; k < outputs; k++) {
          for (let i = 0; i < count; i++) sums[k * block + i] = margins[(first + i) * outputs + k];
        }
        addTrees(flat, tree, end, this.#float32, count, block);
        for (let k = 0; k < outputs; k++) {
          for (let i = 0; i < count; i++) margins[(first + i) * outputs + k] = sums[k * block + i];
        }
      }
    }
  }

  /** Adds the first `trees` trees to the `margins` of one row. */
  addRow(row: Float64Array, trees: number, margins: Float64Array): void {
    const { sources, outputs, values } = this.#flat;
    for (let slot = 0; slot < sources.length; slot++) {
      this.#inputs[slot] = slotValue(row[sources[slot] >> 1], sources[slot]);
      this.#bits[slot] = bitOf(this.#inputs[slot]);
    }
    this.#walkRow(trees);
    const reached = this.#reached;
    for (let tree = 0; tree < trees; tree++) {
      const sum = margins[outputs[tree]] + values[reached[tree]];
      margins[outputs[tree]] = this.#float32 ? Math.fround(sum) : sum;
    }
  }

  /** Walks four trees side by side. Past the last tree, the spare walks repeat the first of the four. */
  #walkRow(trees: number): void {
    const { starts, depths, slots, rights, thresholds, setStarts, sets, codedSlots } = this.#flat;
    const inputs = this.#inputs;
    const bits = this.#bits;
    const reached = this.#reached;
    const isMixed = codedSlots.size > 0;
    for (let tree = 0; tree < trees; tree += 4) {
      const second = tree + 1 < trees ? tree + 1 : tree;
      const third = tree + 2 < trees ? tree + 2 : tree;
      const fourth = tree + 3 < trees ? tree + 3 : tree;
      const rootA = starts[tree],
        rootB = starts[second],
        rootC = starts[third],
        rootD = starts[fourth];
      let a = rootA,
        b = rootB,
        c = rootC,
        d = rootD;
      for (
        let left = Math.max(depths[tree], depths[second], depths[third], depths[fourth]);
        left > 0;
        left--
      ) {
        let belowA = +(inputs[slots[a]] < thresholds[a]);
        let belowB = +(inputs[slots[b]] < thresholds[b]);
        let belowC = +(inputs[slots[c]] < thresholds[c]);
        let belowD = +(inputs[slots[d]] < thresholds[d]);
        if (isMixed) {
          belowA &= ~inSet(sets, setStarts[a], bits[slots[a]]);
          belowB &= ~inSet(sets, setStarts[b], bits[slots[b]]);
          belowC &= ~inSet(sets, setStarts[c], bits[slots[c]]);
          belowD &= ~inSet(sets, setStarts[d], bits[slots[d]]);
        }
        a = (rootA + rights[a] - belowA) | 0;
        b = (rootB + rights[b] - belowB) | 0;
        c = (rootC + rights[c] - belowC) | 0;
        d = (rootD + rights[d] - belowD) | 0;
      }
      reached[tree] = a;
      reached[second] = b;
      reached[third] = c;
      reached[fourth] = d;
    }
  }
}
