import { round, type Derivatives, type FixedPoint } from './fixed-point.js';

/** Rows are added to histograms in chunks of this many, whose bins stay in the cache meanwhile. */
export const CHUNK = 1024;

/**
 * `sums` starts with four bundles of 256 bins for a small node, which every use leaves at zero. Then
 * come the list of one bundle's occupied bins, one of its lanes alone, that lane's categories in
 * order, and room for whole histograms.
 */
export const LIST_START = 2048;
export const LANE_START = 2560;
export const ORDERED_START = 3072;
export const HISTOGRAMS_START = 3584;

/**
 * The inner loops of histogram building. Masks such as `& 511` change no value: they tell V8 that
 * an index cannot overflow.
 *
 * @param sums - By bundle and bin: one packed sum, or the gradient's and the hessian's side by side.
 */
export function createKernels(sums: Float64Array) {
  /** For each row of the chunk: where its words start, and its derivatives in units. */
  const starts = new Int32Array(CHUNK + 2);
  const firsts = new Float64Array(CHUNK);
  const seconds = new Float64Array(CHUNK);
  /** A bit for each bin of a small node's four bundles. */
  const occupied = new Int32Array(32);
  /** The numbers of the bins that `collect` lists. */
  const listedBins = new Uint8Array(257);

  /** For the nested loops to take as local constants: see `once`. */
  const held = { sums, occupied, listedBins };

  /** Loads the chunk `rows[from..from + count)`. */
  function load(
    rows: Int32Array,
    from: number,
    count: number,
    wordsPerRow: number,
    { gradients, hessians, packed }: Derivatives,
    { gradientUnit, hessianUnit, packing }: FixedPoint,
  ): void {
    starts[count] = 0;
    if (packing > 0) {
      for (let i = 0; i < count; i++) {
        const row = rows[(from + i) | 0];
        starts[i] = Math.imul(row, wordsPerRow);
        firsts[i] = packed[row];
      }
      return;
    }
    const gradientScale = 1 / gradientUnit;
    const hessianScale = 1 / hessianUnit;
    for (let i = 0; i < count; i++) {
      const row = rows[(from + i) | 0];
      starts[i] = Math.imul(row, wordsPerRow);
      firsts[i] = round(gradients[row] * gradientScale);
      seconds[i] = round(hessians[row] * hessianScale);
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

  /** Reads a number from each cache line of an array. */
  function touch(values: Int32Array | Float64Array): void {
    let seen = 0;
    for (let i = 0, step = 64 / values.BYTES_PER_ELEMENT; i < values.length; i += step) {
      seen += values[i];
    }
    starts[CHUNK + 1] = seen;
  }

  /** Adds a row to the histograms of a word's four bundles, which lie `step` apart from `base`. */
  function putPacked(base: number, step: number, bins: number, value: number): void {
    sums[base + (bins & 255)] += value;
    sums[base + step + ((bins >> 8) & 255)] += value;
    sums[base + 2 * step + ((bins >> 16) & 255)] += value;
    sums[base + 3 * step + (bins >>> 24)] += value;
  }

  function putPaired(base: number, step: number, bins: number, gradient: number, hessian: number) {
    const a = base + ((bins << 1) & 510);
    const b = base + step + ((bins >> 7) & 510);
    const c = base + 2 * step + ((bins >> 15) & 510);
    const d = base + 3 * step + ((bins >> 23) & 510);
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

  /** Adds a word of the chunk's rows, and the next if `extra` is 1, to the bundles from `place`. */
  function addPacked(
    words: Int32Array,
    word: number,
    extra: number,
    count: number,
    place: number,
    pitch: number,
  ) {
    const step = pitch & 511;
    const base = place & 0x1fffffff;
    let nextFirst = words[starts[0] + word];
    let nextSecond = words[starts[0] + word + extra];
    for (let i = 0; i < count; i++) {
      const first = nextFirst;
      const second = nextSecond;
      const value = firsts[i];
      const at = (starts[i + 1] + word) | 0;
      nextFirst = words[at];
      nextSecond = words[(at + extra) | 0];
      putPacked(base, step, first, value);
      if (extra > 0) putPacked(base + 4 * step, step, second, value);
    }
  }

  /** {@link addPacked} for pairs of sums. */
  function addPaired(
    words: Int32Array,
    word: number,
    extra: number,
    count: number,
    place: number,
    pitch: number,
  ) {
    const step = 2 * (pitch & 511);
    const base = place & 0x1fffffff;
    let nextFirst = words[starts[0] + word];
    let nextSecond = words[starts[0] + word + extra];
    for (let i = 0; i < count; i++) {
      const first = nextFirst;
      const second = nextSecond;
      const gradient = firsts[i];
      const hessian = seconds[i];
      const at = (starts[i + 1] + word) | 0;
      nextFirst = words[at];
      nextSecond = words[(at + extra) | 0];
      putPaired(base, step, first, gradient, hessian);
      if (extra > 0) putPaired(base + 4 * step, step, second, gradient, hessian);
    }
  }

  /** Adds one word of the chunk's rows to four bundles of 256 bins, and notes the bins that they occupy. */
  function addMarking(words: Int32Array, word: number, count: number, paired: boolean): void {
    let next = words[starts[0] + word];
    for (let i = 0; i < count; i++) {
      const bins = next;
      next = words[(starts[i + 1] + word) | 0];
      if (paired) putPaired(0, 512, bins, firsts[i], seconds[i]);
      else putPacked(0, 256, bins, firsts[i]);
      occupied[(bins >> 5) & 7] |= 1 << bins;
      occupied[8 + ((bins >> 13) & 7)] |= 1 << (bins >> 8);
      occupied[16 + ((bins >> 21) & 7)] |= 1 << (bins >> 16);
      occupied[24 + (bins >>> 29)] |= 1 << (bins >> 24);
    }
  }

  /** Moves the marked bins of one of those four bundles to the list, and counts them. */
  function collect(bundle: number, paired: boolean): number {
    const { sums, occupied, listedBins } = held;
    const base = (bundle & 3) << 8;
    const list = LIST_START & 4095;
    let count = 0;
    for (let group = 0; group < 8; group++) {
      let bits = occupied[(base >> 5) + group];
      occupied[(base >> 5) + group] = 0;
      const last = (group << 5) + 31;
      // Four at a time, whether or not there are as many, which leaves few branches to mispredict.
      do {
        listedBins[count] = last - Math.clz32(bits & ((0 - bits) | 0));
        count = (count + ((bits | ((0 - bits) | 0)) >>> 31)) | 0;
        bits &= (bits - 1) | 0;
        listedBins[count] = last - Math.clz32(bits & ((0 - bits) | 0));
        count = (count + ((bits | ((0 - bits) | 0)) >>> 31)) | 0;
        bits &= (bits - 1) | 0;
        listedBins[count] = last - Math.clz32(bits & ((0 - bits) | 0));
        count = (count + ((bits | ((0 - bits) | 0)) >>> 31)) | 0;
        bits &= (bits - 1) | 0;
        listedBins[count] = last - Math.clz32(bits & ((0 - bits) | 0));
        count = (count + ((bits | ((0 - bits) | 0)) >>> 31)) | 0;
        bits &= (bits - 1) | 0;
      } while (bits !== 0);
    }
    for (let i = 0; i < (count & 511); i++) {
      const entry = base + listedBins[i];
      if (paired) {
        sums[list + 2 * i] = sums[2 * entry];
        sums[list + 2 * i + 1] = sums[2 * entry + 1];
        sums[2 * entry] = sums[2 * entry + 1] = 0;
      } else {
        sums[list + i] = sums[entry];
        sums[entry] = 0;
      }
    }
    return count;
  }

  /**
   * Sums a bundle's `count` entries from `first` by the bins of one of its lanes. They are all its
   * entries, or those that were listed.
   */
  function unbundle(
    first: number,
    count: number,
    isListed: boolean,
    binOf: Uint8Array,
    bins: number,
    width: number,
  ): void {
    const { sums, listedBins } = held;
    for (let i = 0; i < width * bins; i++) sums[LANE_START + i] = 0;
    for (let k = 0; k < width; k++) {
      for (let i = 0; i < count; i++) {
        const bin = binOf[isListed ? listedBins[i] : i];
        sums[LANE_START + width * bin + k] += sums[width * (first + i) + k];
      }
    }
  }

  /** Takes the `length` sums from `child`, a multiple of 4, from those from `parent`. */
  function subtract(parent: number, child: number, length: number): void {
    for (let i = 0; i < length; i += 4) {
      const to = (parent + i) & 0x1fffffff;
      const from = (child + i) & 0x1fffffff;
      sums[to] -= sums[from];
      sums[to + 1] -= sums[from + 1];
      sums[to + 2] -= sums[from + 2];
      sums[to + 3] -= sums[from + 3];
    }
  }

  return {
    listedBins,
    load,
    prefetch,
    touch,
    addPacked,
    addPaired,
    addMarking,
    collect,
    unbundle,
    subtract,
  };
}
