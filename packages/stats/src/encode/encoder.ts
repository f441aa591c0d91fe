import {
  check,
  describeValue,
  HmError,
  matchFeatures,
  readSaved,
  rowReader,
  schemaCheck,
  type Envelope,
  type FeaturesFor,
  type RowFor,
  type Schema,
} from '@hm/core';
import { total } from '../numeric/moments.js';
import type { Fitted, Kernel } from './kinds/kind.js';
import {
  kindNames,
  kinds,
  type EncoderKind,
  type EncoderSettings,
  type EncoderState,
} from './kinds/kinds.js';

const ENVELOPE = { format: 'hm-encoder', version: 1 } as const;

export type FittedKind<K extends EncoderKind> = Fitted<EncoderSettings<K>, EncoderState<K>>;

/** What `JSON.stringify` writes for an encoder. */
export interface SavedEncoder<K extends EncoderKind = EncoderKind>
  extends Envelope<'hm-encoder'>, FittedKind<K> {
  kind: K;
}

/** An input's part in an output. The shares of one output add up to 1. */
export interface InputShare {
  name: string;
  share: number;
}

/** Freezes objects and what they hold. Arrays of numbers are left: frozen, they are slow to read. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) && typeof value[0] === 'number') return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/**
 * A fitted step that turns some columns into others. It does not change.
 *
 * Without `columns`, an encoder reads all columns of numbers; codes and MCA read those of text, or
 * all if none is text. Input without names must hold just the encoder's columns. In `sources`, an
 * input's share is its squared loading in PCA, its part of the inertia in MCA, and its power over
 * the degree in a polynomial term.
 */
export class Encoder<K extends EncoderKind = EncoderKind, Name extends string = string> {
  /** What the user chose, with the defaults filled in. */
  readonly settings: EncoderSettings<K>;
  /** The columns that it reads. Those read as categories have their levels. */
  readonly inputs: Schema;
  /** What it took from the data. */
  readonly learned: EncoderState<K>;
  /** The names of the columns that it gives. */
  readonly outputs: readonly string[];

  readonly #kernel: Kernel;
  #encodeRow?: (row: unknown) => Float64Array;

  constructor(
    readonly kind: K,
    fitted: FittedKind<K>,
  ) {
    ({ settings: this.settings, inputs: this.inputs, learned: this.learned } = frozen(fitted));
    this.outputs = Object.freeze(kinds[kind].outputs(fitted));
    this.#kernel = kinds[kind].kernel(fitted);
    const seen = new Set<string>();
    const twice = this.outputs.find((name) => seen.size === seen.add(name).size);
    if (twice !== undefined) {
      throw new HmError(
        'invalid-value',
        `Two outputs of the ${kind} encoder would be named ${describeValue(twice)}. Rename one of the columns that they come from.`,
      );
    }
    Object.freeze(this);
  }

  /** The output columns for `x`. Columns that the encoder does not read are not passed on. */
  transform(x: FeaturesFor<Name>): Record<string, Float64Array> {
    const { rows, columns } = matchFeatures(x, this.inputs, { missing: true });
    const outputs = this.outputs.map(() => new Float64Array(rows));
    this.#kernel(columns, outputs);
    return Object.fromEntries(this.outputs.map((name, k) => [name, outputs[k]]));
  }

  /** The outputs for one row: the same bits as in a batch. */
  transformOne(row: RowFor<Name>): Record<string, number> {
    const values = (this.#encodeRow ??= this.#rowEncoder())(row);
    return Object.fromEntries(this.outputs.map((name, k) => [name, values[k]]));
  }

  /** Runs the batch kernel on columns of one value each, which are views of two buffers. */
  #rowEncoder(): (row: unknown) => Float64Array {
    const read = rowReader(this.inputs, { missing: true });
    const [given, made] = [this.inputs, this.outputs].map(({ length }) => new Float64Array(length));
    const [inputs, outputs] = [given, made].map((all) =>
      Array.from(all, (_, j) => all.subarray(j, j + 1)),
    );
    return (row) => {
      given.set(read(row));
      made.fill(0);
      this.#kernel(inputs, outputs);
      return made;
    };
  }

  /** For each output, the inputs that it comes from, with the largest share first. */
  sources(): Record<string, InputShare[]> {
    const sharesOf = (output: number): InputShare[] => {
      const weights = [...kinds[this.kind].weights(this, output)].filter(([, size]) => size > 0);
      const sum = total(weights.map(([, size]) => size));
      return weights
        .map(([j, size]) => ({ name: this.inputs[j].name, share: size / sum }))
        .sort((a, b) => b.share - a.share);
    };
    return Object.fromEntries(this.outputs.map((name, k) => [name, sharesOf(k)]));
  }

  toJSON(): SavedEncoder<K> {
    const { kind, settings, inputs, learned } = this;
    return { ...ENVELOPE, kind, settings, inputs, learned };
  }
}

function checkFitted<K extends EncoderKind>(
  kind: K,
  saved: Fitted<unknown, unknown>,
): FittedKind<K> {
  const { inputs } = saved;
  const { categorical, settings } = kinds[kind];
  check.integer({ min: 1 })(inputs.length, 'the length of inputs');
  inputs.forEach(({ levels }, j) => {
    if (categorical === (levels !== undefined)) return;
    check.refuse(`inputs[${j}].levels`, categorical ? 'an array' : 'absent', levels);
  });
  return {
    settings: check.object(settings)(saved.settings, 'settings'),
    inputs,
    learned: kinds[kind].learned(inputs)(saved.learned, 'learned'),
  };
}

/** Opens an encoder of any kind from what `JSON.stringify` wrote: the text, or the parsed object. */
export function loadEncoder(saved: unknown): Encoder {
  const later = (value: unknown): unknown => value;
  return readSaved(saved, ENVELOPE, (body, path) => {
    const { kind, ...parts } = check.object<Fitted<unknown, unknown> & { kind: EncoderKind }>({
      kind: check.oneOf(...kindNames),
      settings: later,
      inputs: schemaCheck,
      learned: later,
    })(body, path);
    return new Encoder(kind, checkFitted(kind, parts));
  });
}
