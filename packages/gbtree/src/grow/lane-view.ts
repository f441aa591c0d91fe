import type { BinMatrix } from '../bin/lanes.js';
import { forOwnBlocks, waitForAll, type Team } from './team.js';

/** The lanes that one tree reads. */
export interface LaneView extends BinMatrix {
  /** The number of each in the whole matrix. */
  readonly numbers: readonly number[];
}

/** Packing a tree's lanes pays where they fill no more than this share of the words. */
const PACKED_SHARE = 0.75;

/** How many words of a row to set aside for trees that each use a `share` of the features. */
export function packedWords({ lanes, wordsPerRow }: BinMatrix, share: number): number {
  const words = Math.ceil((share * lanes.length) / 4);
  return words <= PACKED_SHARE * wordsPerRow ? words : 0;
}

function packWord(matrix: BinMatrix, view: LaneView, word: number, from: number, to: number): void {
  const bytes = new Uint8Array(matrix.words.buffer);
  const stride = 4 * matrix.wordsPerRow;
  const { words, wordsPerRow, numbers } = view;
  const [a, b = a, c = a, d = a] = numbers.slice(4 * word, 4 * word + 4);
  let at = from * wordsPerRow + word;
  for (let start = from * stride, end = to * stride; start < end; start += stride) {
    words[at] =
      bytes[(start + a) | 0] |
      (bytes[(start + b) | 0] << 8) |
      (bytes[(start + c) | 0] << 16) |
      (bytes[(start + d) | 0] << 24);
    at = (at + wordsPerRow) | 0;
  }
}

/** The lanes of the features that `allowed` marks, packed into `room` if they fit. Else all lanes. */
export function viewOf(
  matrix: BinMatrix,
  allowed: Uint8Array,
  room: Int32Array,
  team: Team,
): LaneView {
  const { rows, lanes } = matrix;
  const all = lanes.map((_, lane) => lane);
  const numbers = all.filter((lane) => allowed[lanes[lane].feature]);
  const wordsPerRow = Math.ceil(numbers.length / 4);
  if (rows * wordsPerRow > room.length) {
    return { rows, lanes, wordsPerRow: matrix.wordsPerRow, words: matrix.words, numbers: all };
  }
  const view = {
    rows,
    lanes: numbers.map((lane) => lanes[lane]),
    wordsPerRow,
    words: room,
    numbers,
  };
  forOwnBlocks(team, rows, (from, to) => {
    for (let word = 0; word < wordsPerRow; word++) packWord(matrix, view, word, from, to);
  });
  waitForAll(team);
  return view;
}
