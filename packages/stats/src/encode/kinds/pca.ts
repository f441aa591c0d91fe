import { check } from '@hm/core';
import type { Kind } from './kind.js';

export interface PcaSettings {
  /** The most components to keep. Default: all. */
  components: number | null;
  /** Keep no more components than explain this share of the variance. Default: 1. */
  variance: number;
  /** Whether inputs are first scaled to variance 1, as those of different units need. Default: false. */
  scale: boolean;
  /** Whether outputs are scaled to variance 1. Default: false. */
  whiten: boolean;
  /** Outputs are named with this and their number. Default: `'PC'`. */
  prefix: string;
}

export interface PcaState {
  mean: readonly number[];
  /** What each input is divided by. */
  scale: readonly number[];
  /** Each component's loadings: of length 1, with the largest positive. */
  components: readonly (readonly number[])[];
  /** Each component's variance, and that of all the inputs together. */
  variances: readonly number[];
  totalVariance: number;
}

/** One component's scores for the four rows from `first`, which are interleaved in `rows`. */
function scoreFour(rows: Float64Array, factors: Float64Array, output: Float64Array, first: number) {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let j = 0, at = 0; j < factors.length; j++, at = (at + 4) | 0) {
    const factor = factors[j];
    d += rows[(at + 3) | 0] * factor;
    c += rows[(at + 2) | 0] * factor;
    b += rows[(at + 1) | 0] * factor;
    a += rows[at] * factor;
  }
  output[first] = a;
  if (first + 1 < output.length) output[first + 1] = b;
  if (first + 2 < output.length) output[first + 2] = c;
  if (first + 3 < output.length) output[first + 3] = d;
}

export const pca: Kind<PcaSettings, PcaState> = {
  categorical: false,
  settings: {
    components: check.nullable(check.integer({ min: 1 })),
    variance: check.number({ above: 0, max: 1 }),
    scale: check.boolean,
    whiten: check.boolean,
    prefix: check.string,
  },
  learned:
    ({ length }) =>
    (value, path) => {
      const state = check.object<PcaState>({
        mean: check.array(check.number(), length),
        scale: check.array(check.number({ above: 0 }), length),
        components: check.array(check.array(check.number(), length)),
        variances: check.array(check.number({ min: 0 })),
        totalVariance: check.number({ min: 0 }),
      })(value, path);
      check.array(check.number(), state.components.length)(state.variances, `${path}.variances`);
      return state;
    },
  outputs: ({ settings, learned }) =>
    learned.components.map((_, k) => `${settings.prefix}${k + 1}`),
  weights: ({ learned }, k) => learned.components[k].map((loading) => loading ** 2).entries(),
  kernel({ settings, learned }) {
    const mean = Float64Array.from(learned.mean);
    const rows = new Float64Array(4 * mean.length);
    const factors = learned.components.map((loadings, k) => {
      const spread = settings.whiten ? Math.sqrt(learned.variances[k]) : 1;
      return new Float64Array(
        loadings.map((loading, j) => spread && loading / learned.scale[j] / spread),
      );
    });
    return (inputs, outputs) => {
      const { length } = inputs[0];
      for (let first = 0; first < length; first += 4) {
        const count = Math.min(4, length - first);
        for (let j = 0; j < mean.length; j++) {
          const input = inputs[j];
          const center = mean[j];
          for (let i = 0; i < count; i++) {
            const offset = input[first + i] - center;
            rows[4 * j + i] = Number.isNaN(offset) ? 0 : offset;
          }
        }
        for (let k = 0; k < outputs.length; k++) scoreFour(rows, factors[k], outputs[k], first);
      }
    };
  },
};
