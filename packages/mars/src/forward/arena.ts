const CHUNK_BYTES = 1 << 20;

/** The largest arena that stays allocated for the next fit. */
const KEPT_BYTES = 32 << 20;

/**
 * The working memory of one fit. Allocating and first touching typed arrays would take a third of
 * a small fit, so they are cut from chunks that the next fit uses again. They are not zeroed.
 */
export class Arena {
  readonly #chunks: ArrayBuffer[] = [];
  #chunk = 0;
  #used = 0;

  floats(length: number): Float64Array {
    const offset = this.#reserve(8 * length);
    return new Float64Array(this.#chunks[this.#chunk], offset, length);
  }

  integers(length: number): Int32Array {
    const offset = this.#reserve(8 * Math.ceil(length / 2));
    return new Int32Array(this.#chunks[this.#chunk], offset, length);
  }

  /** A copy of the first `length` values. */
  copyOfFloats(values: Float64Array, length: number): Float64Array {
    const copy = this.floats(length);
    copy.set(values.subarray(0, length));
    return copy;
  }

  copyOfIntegers(values: Int32Array, length: number): Int32Array {
    const copy = this.integers(length);
    copy.set(values.subarray(0, length));
    return copy;
  }

  get bytes(): number {
    return this.#chunks.reduce((sum, chunk) => sum + chunk.byteLength, 0);
  }

  reset(): void {
    this.#chunk = 0;
    this.#used = 0;
  }

  #reserve(bytes: number): number {
    const chunks = this.#chunks;
    while (this.#chunk < chunks.length && this.#used + bytes > chunks[this.#chunk].byteLength) {
      this.#chunk++;
      this.#used = 0;
    }
    if (this.#chunk === chunks.length) {
      chunks.push(new ArrayBuffer(Math.max(CHUNK_BYTES, 4 * bytes)));
    }
    this.#used += bytes;
    return this.#used - bytes;
  }
}

let spare: Arena | undefined;

/** Lends an arena to `work`, whose result must hold none of its arrays. */
export function withArena<T>(work: (arena: Arena) => T): T {
  const arena = spare ?? new Arena();
  spare = undefined;
  const result = work(arena);
  arena.reset();
  if (arena.bytes <= KEPT_BYTES) spare = arena;
  return result;
}
