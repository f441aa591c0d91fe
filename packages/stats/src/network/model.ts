import {
  check,
  matchFeatures,
  readSaved,
  rowReader,
  schemaCheck,
  toFloat64,
  wantsMargin,
  type Envelope,
  type FeaturesFor,
  type MarginOptions,
  type Model,
  type RowFor,
  type RowReader,
  type Schema,
  type Settled,
} from '@hm/core';
import { byName } from '../numeric/named.js';
import { Ensemble } from './ensemble.js';
import { countWeights, createLayers } from './layers.js';
import { view, type View } from '../numeric/multiply.js';
import { encode, encodeColumns, type Scaling, type Standard } from './scaling.js';

const ENVELOPE = { format: 'hm-network', version: 1 } as const;

export const MAX_UNITS = 512;

/** All that an ensemble of networks holds. */
export interface NetworkState extends Scaling {
  inputs: Schema;
  units: number;
  steps: number;
  importance: number[];
  /** The weights of each network. */
  networks: number[][];
}

export type SavedNetwork = Envelope<typeof ENVELOPE.format> & NetworkState;

/** A fitted ensemble of small neural networks. Make one with {@link fitNetwork}. */
export class NetworkModel<
  Name extends string = string,
  Optional extends string = never,
> implements Model<Name, Optional> {
  /** The input columns, in the order of input without names. */
  readonly inputs: readonly Name[];
  /** The steps that each network took in the fit that made this model, given or chosen. */
  readonly steps: number;
  readonly #state: NetworkState;
  readonly #ensemble: Ensemble;
  #readRow: RowReader | undefined;

  /** @internal */
  constructor(state: NetworkState) {
    const { inputs, units, networks } = state;
    this.#state = state;
    this.#ensemble = new Ensemble(
      networks.map((values) => createLayers(inputs.length, units, values)),
    );
    this.inputs = Object.freeze(inputs.map(({ name }) => name as Name));
    this.steps = state.steps;
    Object.freeze(this);
  }

  /** One prediction a row, which is also its margin. Named columns are matched by name. */
  predict(x: FeaturesFor<Name, Optional>, options?: MarginOptions): Float64Array {
    wantsMargin('predict', options);
    return this.#predict(this.#encode(x));
  }

  /** The prediction for one row: the same bits as in a batch. */
  predictOne(row: RowFor<Name, Optional>, options?: MarginOptions): number {
    wantsMargin('predictOne', options);
    const { inputs, scales, limit } = this.#state;
    this.#readRow ??= rowReader(inputs, { missing: true });
    const values = this.#readRow(row).map((value, j) => encode(value, scales[j], limit));
    return this.#predict(view(values, 1, values.length))[0];
  }

  /**
   * Row-major: each input's share of each prediction, and then the prediction where every input is
   * at its mean. A row sums to its prediction.
   */
  contributions(x: FeaturesFor<Name, Optional>): Float64Array {
    const encoded = this.#encode(x);
    const { rows, columns: width } = encoded;
    const { spread } = this.#state.target;
    const shares = this.#ensemble.shares(encoded);
    const [base] = this.#predict(view(new Float64Array(width), 1, width));
    const parts = new Float64Array(rows * (width + 1)).fill(base);
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < width; j++) parts[i * (width + 1) + j] = spread * shares[i * width + j];
    }
    return parts;
  }

  /** For each input, the mean size of its contribution on a sample of the training rows. */
  importance(): Record<Name, number> {
    return byName(this.inputs, this.#state.importance);
  }

  toJSON(): SavedNetwork {
    return { ...ENVELOPE, ...structuredClone(this.#state) };
  }

  #encode(x: unknown): View {
    const { columns, rows } = matchFeatures(x, this.#state.inputs, { missing: true });
    return encodeColumns(
      this.#state,
      columns.map((column) => toFloat64(column)),
      rows,
    );
  }

  #predict(x: View): Float64Array {
    const { centre, spread } = this.#state.target;
    return this.#ensemble.predict(x).map((value) => centre + spread * value);
  }
}

/** Opens a network model that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadNetwork<Name extends string = string, Optional extends string = never>(
  saved: string | Settled,
): NetworkModel<Name, Optional> {
  const size = check.number({ min: 0 });
  const standard = check.object<Standard>({ centre: check.number(), spread: size });
  const body = check.object<NetworkState>({
    inputs: schemaCheck,
    scales: check.array(standard),
    limit: check.number({ above: 0 }),
    target: standard,
    units: check.integer({ min: 1, max: MAX_UNITS }),
    steps: check.integer({ min: 0 }),
    importance: check.array(size),
    networks: check.array(check.array(check.number())),
  });
  return new NetworkModel(
    readSaved(saved, ENVELOPE, (value, path) => {
      const state = body(value, path);
      const { inputs, scales, importance, units, networks } = state;
      check.oneOf(inputs.length)(scales.length, 'the length of scales');
      check.oneOf(inputs.length)(importance.length, 'the length of importance');
      check.integer({ min: 1 })(networks.length, 'the length of networks');
      networks.forEach(({ length }, k) => {
        check.oneOf(countWeights(inputs.length, units))(length, `the length of networks[${k}]`);
      });
      return state;
    }),
  );
}
