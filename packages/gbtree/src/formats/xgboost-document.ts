import { check, HmError } from '@hm/core';
import { bytesOf, numeric, textOf } from './file.js';
import { parseUbjson } from './ubjson.js';

/** A string, or one of the bare words that XGBoost writes although JSON has none. */
const STRING_OR_WORD = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|Infinity/g;
const WORDS: Partial<Record<string, string>> = { NaN: 'null', Infinity: '1e999' };

const parseLoosely = (text: string): unknown =>
  JSON.parse(text.replace(STRING_OR_WORD, (match) => WORDS[match] ?? match));

function parseJson(text: string): unknown {
  if (text.startsWith('binf')) {
    throw new HmError(
      'unsupported',
      "This file is in XGBoost's old binary format, which is not supported. Save the model with a name that ends in .json.",
    );
  }
  try {
    return parseLoosely(text);
  } catch (cause) {
    throw new HmError(
      'invalid-file',
      "This is not a whole XGBoost model in JSON or UBJSON. Pass the bytes of a .json or .ubj file from save_model; the old binary format, pickles and dump_model's text cannot be read.",
      { cause },
    );
  }
}

/** An object in XGBoost's document, whose fields are checked as they are read. Others are ignored. */
export class Section {
  readonly #fields: Readonly<Partial<Record<string, unknown>>>;

  constructor(
    value: unknown,
    readonly path: string,
  ) {
    if (typeof value !== 'object' || value === null || check.isList(value)) {
      check.refuse(path || 'what save_model wrote', 'an object', value);
    }
    this.#fields = value as Record<string, unknown>;
  }

  has(key: string): boolean {
    return this.#fields[key] !== undefined;
  }

  /** `absent` stands in for a field that older versions do not write. */
  read<T>(key: string, rule: check.Check<T>, absent?: T): T {
    if (absent !== undefined && !this.has(key)) return absent;
    return rule(this.#fields[key], this.path ? `${this.path}.${key}` : key);
  }

  /** A whole number, which XGBoost writes as text. */
  count(key: string, bounds: check.Bounds, absent?: number): number {
    return this.read(key, (value, path) => check.integer(bounds)(numeric(value), path), absent);
  }

  /** Numbers written as text: one, or several in brackets. */
  numbers(key: string): number[] {
    return this.read(key, (value, path) => {
      const items = check
        .string(value, path)
        .replace(/^[[(]|[\])]$/g, '')
        .split(',');
      return check.array(check.number())(items.map(numeric), path);
    });
  }

  /** JSON written as text, as an attribute holds it. */
  embedded(key: string): unknown {
    if (!this.has(key)) return undefined;
    return this.read(key, (value, path) => {
      try {
        return parseLoosely(check.string(value, path));
      } catch {
        return check.refuse(path, 'JSON', value);
      }
    });
  }

  section(key: string): Section {
    return this.read(key, (value, path) => new Section(value, path));
  }

  sections(key: string): Section[] {
    return this.read(
      key,
      check.array((value, path) => new Section(value, path)),
    );
  }
}

/** Parses JSON or UBJSON, in which the first key begins with the type of its length. */
export function parseDocument(contents: unknown): unknown {
  if (typeof contents !== 'string') {
    const bytes = bytesOf(contents, 'XGBoost');
    if (/^\{[LlIUi]/.test(String.fromCharCode(...bytes.subarray(0, 2)))) return parseUbjson(bytes);
  }
  return parseJson(textOf(contents, 'XGBoost'));
}
