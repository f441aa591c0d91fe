import {
  check,
  progressChecks,
  readOptions,
  seedCheck,
  type ProgressOptions,
  type Target,
} from '@hm/core';
import { MAX_UNITS, NetworkModel } from './model.js';

export interface NetworkOptions extends ProgressOptions {
  /** `absolute` aims at the median, and resists wild targets. It is rounded off near 0. Default: `squared`. */
  loss?: 'squared' | 'absolute';
  /** How many networks are averaged, up to 100. Default: 4. */
  networks?: number;
  /** The units in each of the two hidden layers, up to 512. Default: 48. */
  units?: number;
  /** How many batches of 32 rows each network learns from. Default: chosen on the last fifth of the rows. */
  steps?: number;
  /** The most steps of the run that chooses `steps`, and so of the one that follows. Default: 2000. */
  maxSteps?: number;
  /** AdamW's step size, at most 1. Default: 0.01. */
  learningRate?: number;
  /** AdamW's weight decay. Default: 100 over the number of rows. */
  decay?: number;
  /** How much each row counts. Default: 1. */
  weights?: Target;
  /** A model to go on from, which settles `networks` and `units`. Inputs are matched by name. It is left as it is. */
  initialModel?: NetworkModel<string, string>;
  /** Seeds the first weights and the order of the rows. Default: 0. */
  seed?: number;
}

/** This, over the number of rows, and the default rate did best on simulated problems of 150 to 5,000 rows. */
export const DECAY_BY_ROWS = 100;

const DEFAULTS = {
  loss: 'squared',
  networks: 4,
  units: 48,
  maxSteps: 2000,
  learningRate: 0.01,
  seed: 0,
} as const;

export type NetworkSettings = NetworkOptions &
  Required<Pick<NetworkOptions, keyof typeof DEFAULTS>>;

export function readSettings(options: NetworkOptions): NetworkSettings {
  const given = readOptions<NetworkOptions>('fitNetwork', options, {
    loss: check.oneOf('squared', 'absolute'),
    networks: check.integer({ min: 1, max: 100 }),
    units: check.integer({ min: 1, max: MAX_UNITS }),
    steps: check.integer({ min: 0 }),
    maxSteps: check.integer({ min: 1 }),
    learningRate: check.number({ above: 0, max: 1 }),
    decay: check.number({ min: 0 }),
    weights: check.list(),
    initialModel: check.matching(
      'a model from fitNetwork or loadNetwork',
      (value): value is NetworkModel<string, string> => value instanceof NetworkModel,
    ),
    seed: seedCheck,
    ...progressChecks(),
  });
  return { ...DEFAULTS, ...given };
}
