import type { BinMatrix } from '../bin/lanes.js';
import type { GrowSettings } from './settings.js';
import { forOwnBlocks, waitForAll, type Team } from './team.js';

/** The lanes that one tree reads. */
export interface LaneView extends BinMatrix {
  /** The number of each in the whole matrix. */
  readonly numbers: readonly number[];
}

/** How many words of a row to set aside for the lanes of one tree: none where packing does not pay. */
export function packedWords({ lanes, wordsPerRow }: BinMatrix, settings: GrowSettings): number {
  const words = Math.ceil((settings.colsampleBytree * lanes.length) / 4);
  const levels = Math.min(9, settings.maxDepth || 9);
  // To pack a word costs about as much as to add it to the histograms of three levels.
  return words * (levels + 3) <= wordsPerRow * levels ? words : 0;
}

/** Fills one word of a view's rows `from..to` with four of the matrix's `bytes` each. */
function packWord(
  bytes: Uint8Array,
  stride: number,
  view: LaneView,
  word: number,
  from: number,
  to: number,
): void {
  const { words, numbers } = view;
  const wordsPerRow = view.wordsPerRow | 0;
  const last = numbers.length - 1;
  const a = numbers[4 * word] | 0;
  const b = numbers[Math.min(last, 4 * word + 1)] | 0;
  const c = numbers[Math.min(last, 4 * word + 2)] | 0;
  const d = numbers[Math.min(last, 4 * word + 3)] | 0;
  const end = Math.imul(to, stride);
  let at = (from * wordsPerRow + word) | 0;
  for (let start = Math.imul(from, stride); start < end; start = (start + stride) | 0) {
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
  const { rows, lanes, pitch } = matrix;
  const all = lanes.map((_, lane) => lane);
  const numbers = all.filter((lane) => allowed[lanes[lane].feature]);
  const wordsPerRow = Math.ceil(numbers.length / 4);
  if (rows * wordsPerRow > room.length) {
    return {
      rows,
      lanes,
      pitch,
      wordsPerRow: matrix.wordsPerRow,
      words: matrix.words,
      numbers: all,
    };
  }
  const view = {
    rows,
    lanes: numbers.map((lane) => lanes[lane]),
    pitch,
    wordsPerRow,
    words: room,
    numbers,
  };
  const bytes = new Uint8Array(matrix.words.buffer);
  const stride = 4 * matrix.wordsPerRow;
  forOwnBlocks(team, rows, (from, to) => {
    for (let word = 0; word < wordsPerRow; word++) packWord(bytes, stride, view, word, from, to);
  });
  waitForAll(team);
  return view;
}
