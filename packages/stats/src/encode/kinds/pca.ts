import { check } from '@hm/core';
import { multiply, transposed, view } from '../../numeric/multiply.js';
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

/** Rows are centred and scored this many at a time, which stay in the cache. */
const BLOCK = 32;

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
    const { mean, scale, components, variances } = learned;
    const width = mean.length;
    const factors = view(new Float64Array(components.length * width), components.length, width);
    components.forEach((loadings, k) => {
      const spread = settings.whiten ? Math.sqrt(variances[k]) : 1;
      for (let j = 0; j < width; j++) {
        factors.values[k * width + j] = spread && loadings[j] / scale[j] / spread;
      }
    });
    const centred = new Float64Array(BLOCK * width);
    const scores = new Float64Array(BLOCK * components.length);
    return (inputs, outputs) => {
      const { length } = inputs[0];
      for (let first = 0; first < length; first += BLOCK) {
        const count = Math.min(BLOCK, length - first);
        for (let j = 0; j < width; j++) {
          const input = inputs[j];
          const center = mean[j];
          for (let i = 0; i < count; i++) {
            const offset = input[first + i] - center;
            centred[j * count + i] = Number.isNaN(offset) ? 0 : offset;
          }
        }
        multiply(transposed(view(centred, width, count)), transposed(factors), scores);
        outputs.forEach((output, k) => {
          for (let i = 0; i < count; i++) output[first + i] = scores[i * outputs.length + k];
        });
      }
    };
  },
};
