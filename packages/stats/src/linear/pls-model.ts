import {
  check,
  readSaved,
  type Envelope,
  type FeaturesFor,
  type MarginOptions,
  type Model,
  type RowFor,
  type Settled,
} from '@hm/core';
import { byName } from '../numeric/named.js';
import { loadLinear, type LinearModel, type SavedLinear } from './model.js';

const ENVELOPE = { format: 'hm-pls', version: 1 } as const;

export interface SavedPls extends Envelope<typeof ENVELOPE.format> {
  linear: SavedLinear;
  components: number;
  vip: number[];
}

/** A fitted partial least squares model. Make one with {@link fitPls}. */
export class PlsModel<
  Name extends string = string,
  Optional extends string = never,
> implements Model<Name, Optional> {
  /** The input columns, in the order of input without names. */
  readonly inputs: readonly Name[];
  /** The number of components. It is 0 where the inputs or the target never vary. */
  readonly components: number;
  /** One for each input: the target's units per unit of that input. */
  readonly coefficients: readonly number[];
  /** The prediction where every input is 0. */
  readonly intercept: number;
  /** One for each input: its variable importance in projection. Their squares average 1. */
  readonly vip: readonly number[];
  readonly #linear: LinearModel;

  /** @internal */
  constructor(linear: LinearModel, components: number, vip: number[]) {
    this.#linear = linear;
    this.inputs = linear.inputs as readonly Name[];
    this.components = components;
    this.coefficients = linear.coefficients;
    this.intercept = linear.intercept;
    this.vip = Object.freeze(vip);
    Object.freeze(this);
  }

  /** One prediction a row, which is also its margin. Named columns are matched by name. */
  predict(x: FeaturesFor<Name, Optional>, options?: MarginOptions): Float64Array {
    return this.#linear.predict(x, options);
  }

  /** The prediction for one row: the same bits as in a batch. */
  predictOne(row: RowFor<Name, Optional>, options?: MarginOptions): number {
    return this.#linear.predictOne(row, options);
  }

  /** Row-major: each input's share of each prediction, and then the target's mean. A row sums to its prediction. */
  contributions(x: FeaturesFor<Name, Optional>): Float64Array {
    return this.#linear.contributions(x);
  }

  /** {@link vip}, by name. */
  importance(): Record<Name, number> {
    return byName(this.inputs, this.vip);
  }

  toJSON(): SavedPls {
    const { components, vip } = this;
    return { ...ENVELOPE, linear: this.#linear.toJSON(), components, vip: [...vip] };
  }
}

/** Opens a PLS model that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadPls<Name extends string = string, Optional extends string = never>(
  saved: string | Settled,
): PlsModel<Name, Optional> {
  const body = check.object({
    linear: (value) => loadLinear(value as object),
    components: check.integer({ min: 0 }),
    vip: check.list(),
  });
  return readSaved(saved, ENVELOPE, (value, path) => {
    const { linear, components, vip } = body(value, path);
    const vipCheck = check.array(check.number({ min: 0 }), linear.inputs.length);
    return new PlsModel(linear, components, vipCheck(vip, 'vip'));
  });
}
