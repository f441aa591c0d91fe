import { once } from '../once.js';
import { ROUNDER, type Derivatives, type FixedPoint } from './fixed-point.js';

/** Rows are added to histograms in chunks of this many, whose bins stay in the cache meanwhile. */
export const CHUNK = 1024;

/** Histograms are built for this many words of four lanes at a time. */
export const PANEL_WORDS = 16;

/** The inner loops of histogram building. Every use leaves `sums` and `occupied` at zero. */
export const kernels = /* @__PURE__ */ once(() => {
  /** For each row of the chunk: where its words start, and its derivatives in units. */
  const starts = new Int32Array(CHUNK + 2);
  const firsts = new Float64Array(CHUNK);
  const seconds = new Float64Array(CHUNK);
  /** By lane and bin: one packed sum, or the gradient's and the hessian's side by side. */
  const sums = new Float64Array(PANEL_WORDS * 2048);
  /** A bit for each bin of four lanes. */
  const occupied = new Int32Array(32);
  /** What `collect` finds: the sums of a lane's occupied bins, and their numbers. */
  const listedSums = new Float64Array(512);
  const listedBins = new Uint8Array(256);

  /** For the nested loops to take as local constants: see {@link once}. */
  const held = { sums, occupied, listedSums, listedBins };

  /** Loads the chunk `rows[from..from + count)`. */
  function load(
    rows: Int32Array,
    from: number,
    count: number,
    wordsPerRow: number,
    { gradients, hessians }: Derivatives,
    { gradientUnit, hessianUnit, packing }: FixedPoint,
  ): void {
    const gradientScale = 1 / gradientUnit;
    const hessianScale = 1 / hessianUnit;
    const rounder = ROUNDER;
    for (let i = 0; i < count; i++) {
      const row = rows[from + i];
      starts[i] = Math.imul(row, wordsPerRow);
      firsts[i] = gradients[row] * gradientScale + rounder - rounder + packing;
    }
    starts[count] = 0;
    if (packing > 0) return;
    for (let i = 0; i < count; i++) {
      seconds[i] = hessians[rows[from + i]] * hessianScale + rounder - rounder;
    }
  }

  /**
   * Reads a word from each end of a stretch of the chunk's rows. This loop is short enough to have
   * dozens of cache misses under way at once, where the loops that add have a few.
   */
  function prefetch(words: Int32Array, first: number, last: number, count: number): void {
    let seen = 0;
    for (let i = 0; i < count; i++) {
      seen |= words[(starts[i] + first) | 0] | words[(starts[i] + last) | 0];
    }
    // Stored, so that the compiler keeps the reads.
    starts[CHUNK + 1] = seen;
  }

  /** Adds a row to the packed histograms of the four lanes of a word, which start at `base`. */
  function putPacked(base: number, bins: number, value: number): void {
    sums[base + (bins & 255)] += value;
    sums[base + 256 + ((bins >> 8) & 255)] += value;
    sums[base + 512 + ((bins >> 16) & 255)] += value;
    sums[base + 768 + (bins >>> 24)] += value;
  }

  function putPaired(base: number, bins: number, gradient: number, hessian: number): void {
    const a = base + ((bins << 1) & 510);
    const b = base + 512 + ((bins >> 7) & 510);
    const c = base + 1024 + ((bins >> 15) & 510);
    const d = base + 1536 + ((bins >> 23) & 510);
    sums[a] += gradient;
    sums[a + 1] += hessian;
    sums[b] += gradient;
    sums[b + 1] += hessian;
    sums[c] += gradient;
    sums[c + 1] += hessian;
    sums[d] += gradient;
    sums[d + 1] += hessian;
  }

  // A load cannot pass a store whose address is unknown, so each loop reads a row ahead.

  /** Adds a word of the chunk's rows, and the next if `extra` is 1, at place `slot` of the panel. */
  function addPacked(words: Int32Array, word: number, extra: number, count: number, slot: number) {
    const base = (slot & 15) << 10;
    let nextFirst = words[starts[0] + word];
    let nextSecond = words[starts[0] + word + extra];
    for (let i = 0; i < count; i++) {
      const first = nextFirst;
      const second = nextSecond;
      const value = firsts[i];
      const at = (starts[i + 1] + word) | 0;
      nextFirst = words[at];
      nextSecond = words[(at + extra) | 0];
      putPacked(base, first, value);
      if (extra > 0) putPacked(base + 1024, second, value);
    }
  }

  /** Adds one word of the chunk's rows to pairs of sums. */
  function addPaired(words: Int32Array, word: number, count: number, slot: number): void {
    const base = (slot & 15) << 11;
    let next = words[starts[0] + word];
    for (let i = 0; i < count; i++) {
      const bins = next;
      next = words[(starts[i + 1] + word) | 0];
      putPaired(base, bins, firsts[i], seconds[i]);
    }
  }

  /** Adds one word of the chunk's rows at slot 0, and notes the bins that they occupy. */
  function addMarking(words: Int32Array, word: number, count: number, paired: boolean): void {
    let next = words[starts[0] + word];
    for (let i = 0; i < count; i++) {
      const bins = next;
      next = words[(starts[i + 1] + word) | 0];
      if (paired) putPaired(0, bins, firsts[i], seconds[i]);
      else putPacked(0, bins, firsts[i]);
      occupied[(bins >> 5) & 7] |= 1 << bins;
      occupied[8 + ((bins >> 13) & 7)] |= 1 << (bins >> 8);
      occupied[16 + ((bins >> 21) & 7)] |= 1 << (bins >> 16);
      occupied[24 + (bins >>> 29)] |= 1 << (bins >> 24);
    }
  }

  /** Moves the marked bins of one of the four lanes at slot 0 to the list, and counts them. */
  function collect(lane: number, paired: boolean): number {
    const { sums, occupied, listedSums, listedBins } = held;
    let count = 0;
    const base = (lane & 3) << 8;
    for (let group = 0; group < 8; group++) {
      let bits = occupied[(base >> 5) + group];
      occupied[(base >> 5) + group] = 0;
      for (; bits !== 0; bits &= bits - 1, count = (count + 1) | 0) {
        const bin = (group << 5) + 31 - Math.clz32(bits & -bits);
        listedBins[count] = bin;
        if (paired) {
          const at = (base + bin) << 1;
          listedSums[count << 1] = sums[at];
          listedSums[(count << 1) | 1] = sums[at | 1];
          sums[at] = 0;
          sums[at | 1] = 0;
        } else {
          listedSums[count] = sums[base + bin];
          sums[base + bin] = 0;
        }
      }
    }
    return count;
  }

  return {
    sums,
    listedSums,
    listedBins,
    load,
    prefetch,
    addPacked,
    addPaired,
    addMarking,
    collect,
  };
});
