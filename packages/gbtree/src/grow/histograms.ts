import type { Bundle } from '../bin/bundles.js';
import type { BinMatrix } from '../bin/lanes.js';
import { widthOf, type Derivatives, type FixedPoint } from './fixed-point.js';
import { CHUNK, HISTOGRAMS_START, LANE_START, LIST_START } from './kernels.js';
import type { LaneView } from './lane-view.js';
import { RowAdder, type NodeRows } from './row-adder.js';
import type { Range } from './rows.js';
import type { SplitFinder } from './split-finder.js';
import { sumAcross, type Team } from './team.js';
import { histogramLength, type Workspace } from './workspace.js';

/** A histogram is known by the place where it starts in the workspace, which is never 0. */
export type Histogram = number;

/**
 * Sums derivatives by bundle and bin, and shows the sums to a {@link SplitFinder}. A large node gets
 * a whole histogram, from its rows or by subtraction. A small one, most of whose bins are empty,
 * gets none: each bundle's occupied bins are listed, searched and forgotten.
 *
 * In a team, each thread adds up its own rows and then searches its own bundles.
 */
export class Histograms {
  /** Nodes of up to this many rows count as small. */
  readonly smallNode: number;
  /** Those that were given back, and the first that was never used. */
  readonly #free: Histogram[] = [];
  #unused = HISTOGRAMS_START;
  #derivatives!: Derivatives;
  #adder!: RowAdder;
  /** The bundles of the present tree, and the words of a row that this thread searches. */
  #view!: LaneView;
  #firstWord = 0;
  #endWord = 0;
  /** The rows of a small node from all threads, and this thread's share after its count. */
  readonly #pooledRows = new Int32Array(CHUNK);
  readonly #ownRows: Float64Array;

  constructor(
    private readonly matrix: BinMatrix,
    private readonly workspace: Workspace,
    private readonly team: Team,
  ) {
    const { bundles } = matrix;
    const meanBins = bundles.reduce((sum, { size }) => sum + size, 0) / (bundles.length || 1);
    this.smallNode = Math.floor(8 + (3 * meanBins) / 8);
    this.#ownRows = new Float64Array(this.smallNode + 1);
  }

  /** Starts a tree. */
  begin(derivatives: Derivatives, view: LaneView): void {
    const { rank, size } = this.team;
    this.#derivatives = derivatives;
    this.#view = view;
    this.#adder = new RowAdder(view, this.team, derivatives, this.workspace.kernels);
    this.#firstWord = Math.floor((view.wordsPerRow * rank) / size);
    this.#endWord = Math.floor((view.wordsPerRow * (rank + 1)) / size);
  }

  /** How many histograms to build together. */
  get batchSize(): number {
    return Math.min(this.#adder.batchSize, this.#room);
  }

  /** The histogram of each node's `rows`. Give each back with {@link release}. */
  build(rows: Int32Array, nodes: readonly NodeRows[]): Histogram[] {
    const { sums } = this.workspace;
    const { wordsPerRow } = this.#view;
    const built = nodes.map(({ units }) => {
      const histogram = this.#take();
      // Bytes are filled faster than doubles.
      new Uint8Array(sums.buffer, 8 * histogram, 8 * wordsPerRow * this.#wordLength(units)).fill(0);
      return histogram;
    });
    this.#adder.add(rows, nodes, built);
    nodes.forEach(({ units }, k) => {
      const length = this.#wordLength(units);
      const own = sums.subarray(built[k], built[k] + wordsPerRow * length);
      sumAcross(this.team, own, this.#firstWord * length, this.#endWord * length);
    });
    return built;
  }

  #wordLength(units: FixedPoint): number {
    return 4 * widthOf(units) * this.#view.pitch;
  }

  /** Takes a child's histogram from its parent's, which becomes the sibling's. */
  subtract(parent: Histogram, child: Histogram, units: FixedPoint): void {
    const wordLength = this.#wordLength(units);
    const from = this.#firstWord * wordLength;
    this.workspace.kernels.subtract(parent + from, child + from, this.#endWord * wordLength - from);
  }

  #take(): Histogram {
    const length = histogramLength(this.matrix);
    return this.#free.pop() ?? (this.#unused += length) - length;
  }

  release(histogram: Histogram | undefined): void {
    if (histogram) this.#free.push(histogram);
  }

  /** How many more histograms there is room for. */
  get #room(): number {
    const unused = this.workspace.sums.length - this.#unused;
    return this.#free.length + Math.floor(unused / histogramLength(this.matrix));
  }

  /** Whether a waiting node must let go of its histogram. */
  get isCrowded(): boolean {
    return this.#room === 0;
  }

  /** Searches a histogram's lanes, of the features that `allowed` marks. */
  search(histogram: Histogram, units: FixedPoint, allowed: Uint8Array, finder: SplitFinder): void {
    const { bundles, pitch } = this.#view;
    const width = widthOf(units);
    const first = (histogram / width) | 0;
    const end = Math.min(bundles.length, 4 * this.#endWord);
    for (let k = 4 * this.#firstWord; k < end; k++) {
      this.#searchBundle(bundles[k], first + k * pitch, bundles[k].size, width, allowed, finder);
    }
  }

  /** Searches the lanes of a bundle whose `count` entries start at `first`: all, or those `listed`. */
  #searchBundle(
    bundle: Bundle,
    first: number,
    count: number,
    width: number,
    allowed: Uint8Array,
    finder: SplitFinder,
    listed?: Uint8Array,
  ): void {
    for (let lane = bundle.first; lane < bundle.end; lane++) {
      const { feature, bins, hasMissing, binOf } = this.matrix.lanes[lane];
      if (!allowed[feature]) continue;
      if (binOf) {
        this.workspace.kernels.unbundle(first, count, !!listed, binOf, bins + +hasMissing, width);
        finder.search(lane, (LANE_START / width) | 0, bins + +hasMissing);
      } else finder.search(lane, first, count, listed);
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
    const { words, wordsPerRow, bundles } = this.#view;
    const { listedBins, load, addMarking, collect } = this.workspace.kernels;
    const width = widthOf(units);
    const first = (LIST_START / width) | 0;
    const paired = units.packing === 0;
    if (this.team.size > 1) [rows, from, to] = [this.#pooledRows, 0, this.#pool(rows, from, to)];
    load(rows, from, to - from, wordsPerRow, this.#derivatives, units);
    for (let word = this.#firstWord; word < this.#endWord; word++) {
      addMarking(words, word, to - from, paired);
      for (let k = 4 * word; k < 4 * word + 4; k++) {
        const count = collect(k, paired);
        if (k < bundles.length) {
          this.#searchBundle(bundles[k], first, count, width, allowed, finder, listedBins);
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
