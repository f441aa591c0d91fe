import { firstFrom } from '@hm/core';
import { widthOf, type Derivatives, type FixedPoint } from './fixed-point.js';
import { CHUNK } from './kernels.js';
import type { LaneView } from './lane-view.js';
import type { Range } from './rows.js';
import { forOwnRuns, type Team } from './team.js';
import { histogramLength, type Workspace } from './workspace.js';

/** A node's place in the list of rows, and the units of its sums. */
export interface NodeRows {
  readonly sampled: Range;
  readonly units: FixedPoint;
}

/** This many bytes stay in a core's own cache. */
const CACHE_BYTES = 1_000_000;

/** Histograms are built for this many words of four bundles at a time. */
const PANEL_WORDS = 16;

/** More nodes than this would each have too few rows in a stretch. */
const MAX_NODES = 16;

/**
 * Adds rows to histograms in the order that suits the memory. Far beyond the cache, it is quicker
 * to read all rows in order once for several nodes than to fetch each node's scattered rows.
 */
export class RowAdder {
  /** How many nodes to give {@link add} at once: as many as have histograms that fit the cache. */
  readonly batchSize: number;
  readonly #canSweep: boolean;

  constructor(
    private readonly view: LaneView,
    private readonly team: Team,
    private readonly derivatives: Derivatives,
    private readonly kernels: Workspace['kernels'],
  ) {
    const { rows, wordsPerRow } = view;
    this.#canSweep = 4 * rows * wordsPerRow > 4 * CACHE_BYTES && wordsPerRow <= PANEL_WORDS;
    this.batchSize = this.#canSweep
      ? Math.min(MAX_NODES, Math.floor(CACHE_BYTES / 8 / histogramLength(view)))
      : 1;
  }

  /** Adds each node's `rows` to the histogram that starts at its entry of `places`. */
  add(rows: Int32Array, nodes: readonly NodeRows[], places: readonly number[]): void {
    const { wordsPerRow } = this.view;
    const counts = nodes.map(({ sampled }) => sampled.to - sampled.from);
    const share = (counts.reduce((a, b) => a + b) * this.team.size) / this.view.rows;
    const isScattered = 4 * this.view.rows * wordsPerRow > CACHE_BYTES && share < 2 / 3;
    if (isScattered && this.#canSweep && share > 1 / 8) {
      this.#sweep(rows, nodes, places);
      return;
    }
    nodes.forEach(({ sampled, units }, k) => {
      for (let panel = 0; panel < wordsPerRow; panel += PANEL_WORDS) {
        this.#addPanel(places[k], panel, rows, sampled, units, isScattered);
      }
    });
  }

  #sweep(rows: Int32Array, nodes: readonly NodeRows[], places: readonly number[]): void {
    const { words, wordsPerRow } = this.view;
    const { gradients, hessians, packed } = this.derivatives;
    const { touch } = this.kernels;
    const read = nodes[0].units.packing > 0 ? [packed] : [gradients, hessians];
    const rests = nodes.map(({ sampled }) => ({ ...sampled }));
    forOwnRuns(this.team, this.view.rows, (from, to) => {
      // The nodes take turns over equal stretches that fit the cache.
      const stretches = Math.ceil((4 * wordsPerRow * (to - from)) / CACHE_BYTES);
      const length = Math.ceil((to - from) / stretches);
      for (let first = from; first < to; first += length) {
        const end = Math.min(to, first + length);
        touch(words.subarray(first * wordsPerRow, end * wordsPerRow));
        for (const values of read) touch(values.subarray(first, end));
        rests.forEach((rest, k) => {
          const part = { from: rest.from, to: firstFrom(rows, end, rest.from, rest.to) };
          this.#addPanel(places[k], 0, rows, part, nodes[k].units, false);
          rest.from = part.to;
        });
      }
    });
  }

  #addPanel(
    histogram: number,
    panel: number,
    rows: Int32Array,
    { from, to }: Range,
    units: FixedPoint,
    isScattered: boolean,
  ): void {
    const { words, wordsPerRow, pitch } = this.view;
    const { load, prefetch, addPacked, addPaired } = this.kernels;
    const end = Math.min(wordsPerRow, panel + PANEL_WORDS);
    for (let first = from; first < to; first += CHUNK) {
      const count = Math.min(CHUNK, to - first);
      load(rows, first, count, wordsPerRow, this.derivatives, units);
      if (isScattered) prefetch(words, panel, end - 1, count);
      for (let word = panel; word < end; word += 2) {
        const place = histogram + word * 4 * widthOf(units) * pitch;
        if (units.packing > 0) addPacked(words, word, +(word + 1 < end), count, place, pitch);
        else addPaired(words, word, +(word + 1 < end), count, place, pitch);
      }
    }
  }
}
