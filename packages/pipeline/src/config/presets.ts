import type { SensorConfig } from './types.js';

type Preset = Omit<SensorConfig, 'target'>;

export const PRESETS: Record<NonNullable<SensorConfig['preset']>, Preset> = {
  /** Díaz et al. 2020, Table 2: MARS on the inputs and four earlier targets, refitted for every event. */
  'temperature-paper': {
    cleaning: false,
    selection: false,
    features: { derived: false, targetLags: 4 },
    learners: [
      {
        learner: 'mars',
        on: 'level',
        window: 2000,
        options: {
          maxDegree: 1,
          maxTerms: 21,
          penalty: 2,
          threshold: 1e-4,
          loss: 'squared',
          clamp: false,
        },
      },
    ],
    combine: 'first',
    test: { refitEvery: 1 },
  },
  /** Materials 18(3) 632, 2025: cleaning, correlation, VIF, lags, scaling and tuned trees on the level. */
  'silicon-paper': {
    cleaning: { spikes: true, frozen: true },
    selection: { correlation: 0.95, vif: 10, maxInputs: 1_000_000 },
    features: { derived: false, targetLags: 0 },
    encode: [{ kind: 'robust' }, { kind: 'ordinal' }],
    learners: [{ learner: 'trees', on: 'level', options: { objective: 'reg:squarederror' } }],
    combine: 'first',
    tuning: { trials: 40 },
    validation: { folds: 5, method: 'shuffled' },
  },
};
