import { check, dot } from '@hm/core';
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
    const width = mean.length;
    const row = new Float64Array(width);
    const factors = new Float64Array(learned.components.length * width);
    learned.components.forEach((loadings, k) => {
      const spread = settings.whiten ? Math.sqrt(learned.variances[k]) : 1;
      if (spread === 0) return;
      for (let j = 0; j < width; j++) {
        factors[k * width + j] = loadings[j] / learned.scale[j] / spread;
      }
    });
    return (inputs, outputs) => {
      const rows = inputs[0].length;
      for (let i = 0; i < rows; i++) {
        for (let j = 0; j < width; j++) {
          const offset = inputs[j][i] - mean[j];
          row[j] = Number.isNaN(offset) ? 0 : offset;
        }
        for (let k = 0; k < outputs.length; k++) {
          outputs[k][i] = dot(row, factors, 0, k * width, width);
        }
      }
    };
  },
};
