import { HmError } from '@hm/core';

const MAX_NESTING = 32;

/** By marker: the size of a number, and how to read it. */
const NUMBERS: Partial<Record<string, [number, (view: DataView, at: number) => number]>> = {
  i: [1, (view, at) => view.getInt8(at)],
  U: [1, (view, at) => view.getUint8(at)],
  C: [1, (view, at) => view.getUint8(at)],
  I: [2, (view, at) => view.getInt16(at)],
  l: [4, (view, at) => view.getInt32(at)],
  L: [8, (view, at) => Number(view.getBigInt64(at))],
  d: [4, (view, at) => view.getFloat32(at)],
  D: [8, (view, at) => view.getFloat64(at)],
};

const CONSTANTS: Partial<Record<string, boolean | null>> = { T: true, F: false, Z: null };

/** Reads the part of Universal Binary JSON that XGBoost writes. */
class Reader {
  #at = 0;
  readonly #view: DataView;
  readonly #decoder = new TextDecoder();

  constructor(private readonly bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  value(depth: number): unknown {
    if (depth > MAX_NESTING) this.#fail('is nested too deeply');
    const marker = this.#marker();
    if (marker === '{') return this.#object(depth);
    if (marker === '[') return this.#array(depth);
    if (marker === 'S') return this.#text();
    return marker in CONSTANTS ? CONSTANTS[marker] : this.#number(marker);
  }

  #fail(problem: string): never {
    throw new HmError(
      'invalid-file',
      `This XGBoost UBJSON file is damaged: at byte ${this.#at} it ${problem}.`,
    );
  }

  #take(length: number): number {
    if (length > this.bytes.length - this.#at) this.#fail('ends too soon');
    return (this.#at += length) - length;
  }

  #marker(): string {
    return String.fromCharCode(this.bytes[this.#take(1)]);
  }

  #accept(marker: string): boolean {
    const found = this.bytes[this.#at] === marker.charCodeAt(0);
    if (found) this.#at++;
    return found;
  }

  #number(marker: string): number {
    const [size, read] = NUMBERS[marker] ?? this.#fail('has an unknown type');
    return read(this.#view, this.#take(size));
  }

  /** Every item takes a byte at least, so no true count is above the bytes that are left. */
  #count(): number {
    const count = this.#number(this.#marker());
    const fits = Number.isInteger(count) && count >= 0 && count <= this.bytes.length - this.#at;
    return fits ? count : this.#fail(`declares ${count} items, which the file cannot hold`);
  }

  #text(): string {
    const from = this.#take(this.#count());
    return this.#decoder.decode(this.bytes.subarray(from, this.#at));
  }

  #array(depth: number): unknown[] {
    const type = this.#accept('$') ? this.#marker() : undefined;
    const count = this.#accept('#') ? this.#count() : undefined;
    const items: unknown[] = [];
    while (count === undefined ? !this.#accept(']') : items.length < count) {
      items.push(type ? this.#number(type) : this.value(depth + 1));
    }
    return items;
  }

  #object(depth: number): object {
    const entries: [string, unknown][] = [];
    while (!this.#accept('}')) entries.push([this.#text(), this.value(depth + 1)]);
    return Object.fromEntries(entries);
  }
}

export function parseUbjson(bytes: Uint8Array): unknown {
  return new Reader(bytes).value(0);
}
