import { CACHE_BYTES, type BinMatrix } from '../bin/lanes.js';
import { forOwnBlocks, type Team } from './team.js';

/** One lane of every row: the bin of row r is `bytes[r × stride + offset]`. */
export interface BinColumn {
  readonly bytes: Uint8Array;
  readonly stride: number;
  readonly offset: number;
}

/** How many of a matrix's lanes may be copied, beside `takenWords` a row that are used otherwise. */
export function copiedLanes({ words, lanes }: BinMatrix, takenWords: number): number {
  if (words.byteLength < CACHE_BYTES) return 0;
  return Math.max(0, Math.floor(0.75 * lanes.length) - 4 * takenWords);
}

/**
 * Gives the bins of the lane that a node is split on. In the row-major matrix each row's bin costs
 * a cache line, so the first lanes to be split on, which are the ones most used, are copied to `room`.
 */
export class BinColumns {
  readonly #bytes: Uint8Array;
  readonly #copies = new Map<number, BinColumn>();

  constructor(
    private readonly matrix: BinMatrix,
    private readonly room: Uint8Array,
    private readonly team: Team,
  ) {
    this.#bytes = new Uint8Array(matrix.words.buffer);
  }

  of(lane: number): BinColumn {
    const known = this.#copies.get(lane);
    if (known) return known;
    const { room } = this;
    const bytes = this.#bytes;
    const { rows, wordsPerRow } = this.matrix;
    const stride = 4 * wordsPerRow;
    const offset = this.#copies.size * rows;
    if (offset >= room.length) return { bytes, stride, offset: lane };
    forOwnBlocks(this.team, rows, (from, to) => {
      for (let row = from; row < to; row++) room[offset + row] = bytes[row * stride + lane];
    });
    const copy = { bytes: room, stride: 1, offset };
    this.#copies.set(lane, copy);
    return copy;
  }
}
