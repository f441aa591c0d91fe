import type { Bundle } from '../bin/bundles.js';
import type { BinMatrix } from '../bin/lanes.js';
import { forOwnBlocks, waitForAll, type Team } from './team.js';

/** The bundles that one tree reads, row-major and four to a word. */
export interface LaneView {
  readonly rows: number;
  readonly bundles: readonly Bundle[];
  readonly pitch: number;
  readonly wordsPerRow: number;
  readonly words: Int32Array;
}

export const wordsFor = (bundles: readonly unknown[]): number => Math.ceil(bundles.length / 4);

/** Fills one word of the rows `from..to` by transposing squares of four rows and four bundles. */
function packWord(
  quads: Int32Array,
  starts: readonly number[],
  { words, wordsPerRow }: LaneView,
  word: number,
  from: number,
  to: number,
): void {
  const last = starts.length - 1;
  const a = starts[4 * word] | 0;
  const b = starts[Math.min(last, 4 * word + 1)] | 0;
  const c = starts[Math.min(last, 4 * word + 2)] | 0;
  const d = starts[Math.min(last, 4 * word + 3)] | 0;
  const step = wordsPerRow | 0;
  let at = (from * step + word) | 0;
  for (let i = from >> 2, end = (to + 3) >> 2; i < end; i++) {
    const fromA = quads[(a + i) | 0];
    const fromB = quads[(b + i) | 0];
    const fromC = quads[(c + i) | 0];
    const fromD = quads[(d + i) | 0];
    // Two bundles' bytes side by side, for the even rows and for the odd.
    const evenLow = (fromA & 0xff00ff) | ((fromB & 0xff00ff) << 8);
    const oddLow = ((fromA >> 8) & 0xff00ff) | (fromB & ~0xff00ff);
    const evenHigh = (fromC & 0xff00ff) | ((fromD & 0xff00ff) << 8);
    const oddHigh = ((fromC >> 8) & 0xff00ff) | (fromD & ~0xff00ff);
    words[at] = (evenLow & 0xffff) | (evenHigh << 16);
    words[(at = (at + step) | 0)] = (oddLow & 0xffff) | (oddHigh << 16);
    words[(at = (at + step) | 0)] = (evenLow >>> 16) | (evenHigh & ~0xffff);
    words[(at = (at + step) | 0)] = (oddLow >>> 16) | (oddHigh & ~0xffff);
    at = (at + step) | 0;
  }
}

/** Packs into `room` the bundles of the features that `allowed` marks. */
export function viewOf(
  { rows, height, lanes, bundles: all, pitch, bytes }: BinMatrix,
  allowed: Uint8Array,
  room: Int32Array,
  team: Team,
): LaneView {
  const numbers: number[] = [];
  for (const { feature, bundle } of lanes) {
    if (allowed[feature] && bundle !== numbers.at(-1)) numbers.push(bundle);
  }
  const bundles = numbers.map((bundle) => all[bundle]);
  const view = { rows, bundles, pitch, wordsPerRow: wordsFor(bundles), words: room };
  const quads = new Int32Array(bytes.buffer);
  const starts = numbers.map((bundle) => (bundle * height) >> 2);
  forOwnBlocks(team, rows, (from, to) => {
    for (let word = 0; word < view.wordsPerRow; word++) {
      packWord(quads, starts, view, word, from, to);
    }
  });
  waitForAll(team);
  return view;
}
