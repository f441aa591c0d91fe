import { CACHE_BYTES, LANE_BINS, type BinMatrix } from '../bin/lanes.js';
import type { Derivatives, FixedPoint } from './fixed-point.js';
import { CHUNK, kernels, PANEL_WORDS } from './kernels.js';
import type { LaneView } from './lane-view.js';
import type { Range } from './rows.js';
import type { SplitFinder } from './split-finder.js';
import { sumAcross, type Team } from './team.js';

/** Nodes that wait to be split hold on to at most this many bytes of histograms. */
const HELD_BYTES = 2 ** 26;

/** The length of the longest histogram of a matrix. */
export function histogramLength({ wordsPerRow }: BinMatrix): number {
  return 2 * 4 * wordsPerRow * LANE_BINS;
}

/**
 * Sums derivatives by lane and bin, and shows the sums to a {@link SplitFinder}. A large node gets
 * a whole histogram, from its rows or by subtraction. A small one, most of whose bins are empty,
 * gets none: each lane's occupied bins are listed, searched and forgotten.
 *
 * In a team, each thread adds up its own rows and then searches its own lanes.
 */
export class Histograms {
  /** Nodes of up to this many rows count as small. */
  readonly smallNode: number;
  readonly #kernels = kernels();
  readonly #free: Float64Array[] = [];
  #held = 0;
  #derivatives!: Derivatives;
  /** The lanes of the present tree, and the words of a row that this thread searches. */
  #view!: LaneView;
  #firstWord = 0;
  #endWord = 0;
  /** The rows of a small node from all threads, and this thread's share after its count. */
  readonly #pooledRows = new Int32Array(CHUNK);
  readonly #ownRows: Float64Array;

  constructor(
    private readonly matrix: BinMatrix,
    private readonly team: Team,
  ) {
    const { lanes } = matrix;
    const meanBins = lanes.reduce((sum, lane) => sum + lane.bins, 0) / (lanes.length || 1);
    this.smallNode = Math.floor(24 + meanBins / 3);
    this.#ownRows = new Float64Array(this.smallNode + 1);
  }

  /** Starts a tree. */
  begin(derivatives: Derivatives, view: LaneView): void {
    const { rank, size } = this.team;
    this.#derivatives = derivatives;
    this.#view = view;
    this.#firstWord = Math.floor((view.wordsPerRow * rank) / size);
    this.#endWord = Math.floor((view.wordsPerRow * (rank + 1)) / size);
  }

  /** The histogram of `rows` in `range`. Give it back with {@link release}. */
  build(rows: Int32Array, { from, to }: Range, units: FixedPoint): Float64Array {
    const { words, wordsPerRow } = this.#view;
    const { sums, load, prefetch, addPacked, addPaired } = this.#kernels;
    const wordLength = (units.packing > 0 ? 4 : 8) * LANE_BINS;
    const histogram = this.#free.pop() ?? new Float64Array(histogramLength(this.matrix));
    const isScattered =
      words.byteLength > CACHE_BYTES && to - from < this.matrix.rows / this.team.size / 1.5;
    this.#held++;
    for (let panel = 0; panel < wordsPerRow; panel += PANEL_WORDS) {
      const end = Math.min(wordsPerRow, panel + PANEL_WORDS);
      for (let first = from; first < to; first += CHUNK) {
        const count = Math.min(CHUNK, to - first);
        load(rows, first, count, wordsPerRow, this.#derivatives, units);
        if (isScattered) prefetch(words, panel, end - 1, count);
        for (let word = panel; word < end; word += units.packing > 0 ? 2 : 1) {
          if (units.packing > 0) addPacked(words, word, +(word + 1 < end), count, word - panel);
          else addPaired(words, word, count, word - panel);
        }
      }
      const filled = sums.subarray(0, (end - panel) * wordLength);
      histogram.set(filled, panel * wordLength);
      new Uint8Array(filled.buffer, 0, filled.byteLength).fill(0);
    }
    const used = histogram.subarray(0, wordsPerRow * wordLength);
    sumAcross(this.team, used, this.#firstWord * wordLength, this.#endWord * wordLength);
    return histogram;
  }

  /** Takes a child's histogram from its parent's, which becomes the sibling's. */
  subtract(parent: Float64Array, child: Float64Array, units: FixedPoint): void {
    const { lanes } = this.#view;
    const width = units.packing > 0 ? 1 : 2;
    const endLane = Math.min(lanes.length, 4 * this.#endWord);
    for (let lane = 4 * this.#firstWord; lane < endLane; lane++) {
      const from = lane * LANE_BINS * width;
      const to = from + (lanes[lane].bins + +lanes[lane].hasMissing) * width;
      for (let i = from; i < to; i += 4) {
        parent[i] -= child[i];
        parent[i | 1] -= child[i | 1];
        parent[i | 2] -= child[i | 2];
        parent[i | 3] -= child[i | 3];
      }
    }
  }

  release(histogram: Float64Array | undefined): void {
    if (!histogram) return;
    this.#held--;
    this.#free.push(histogram);
  }

  /** Whether so many histograms are in use that a waiting node should let go of its own. */
  get isCrowded(): boolean {
    return this.#held > 8 && this.#held * 8 * histogramLength(this.matrix) > HELD_BYTES;
  }

  /** Searches a histogram's lanes, of the features that `allowed` marks. */
  search(histogram: Float64Array, allowed: Uint8Array, finder: SplitFinder): void {
    const { lanes } = this.#view;
    const endLane = Math.min(lanes.length, 4 * this.#endWord);
    for (let lane = 4 * this.#firstWord; lane < endLane; lane++) {
      const { feature, bins, hasMissing } = lanes[lane];
      if (allowed[feature])
        finder.search(this.#view.numbers[lane], histogram, lane * LANE_BINS, bins + +hasMissing);
    }
  }

  /** {@link search} for a small node, straight from its rows. */
  searchRows(
    rows: Int32Array,
    { from, to }: Range,
    units: FixedPoint,
    allowed: Uint8Array,
    finder: SplitFinder,
  ): void {
    const { words, wordsPerRow, lanes } = this.#view;
    const { listedSums, listedBins, load, addMarking, collect } = this.#kernels;
    const paired = units.packing === 0;
    if (this.team.size > 1) [rows, from, to] = [this.#pooledRows, 0, this.#pool(rows, from, to)];
    load(rows, from, to - from, wordsPerRow, this.#derivatives, units);
    for (let word = this.#firstWord; word < this.#endWord; word++) {
      addMarking(words, word, to - from, paired);
      for (let lane = 4 * word; lane < 4 * word + 4; lane++) {
        const count = collect(lane, paired);
        if (lane < lanes.length && allowed[lanes[lane].feature]) {
          finder.search(this.#view.numbers[lane], listedSums, 0, count, listedBins);
        }
      }
    }
  }

  /** Gathers every thread's rows of a small node, and counts them. */
  #pool(rows: Int32Array, from: number, to: number): number {
    this.#ownRows[0] = to - from;
    this.#ownRows.set(rows.subarray(from, to), 1);
    let count = 0;
    for (const part of this.team.exchange(this.#ownRows)) {
      for (let i = 1; i <= part[0]; i++) this.#pooledRows[count++] = part[i];
    }
    return count;
  }
}
