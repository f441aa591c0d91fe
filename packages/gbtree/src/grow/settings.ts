/** What shapes a tree. See `GbtreeOptions` for the meaning of each. */
export interface GrowSettings {
  readonly learningRate: number;
  readonly maxDepth: number;
  readonly maxLeaves: number;
  readonly growPolicy: 'depthwise' | 'lossguide';
  readonly lambda: number;
  readonly alpha: number;
  readonly gamma: number;
  readonly minChildWeight: number;
  readonly maxDeltaStep: number;
  readonly subsample: number;
  readonly colsampleBytree: number;
  readonly colsampleBylevel: number;
  readonly colsampleBynode: number;
  readonly maxCatToOnehot: number;
  readonly maxCatThreshold: number;
  /** A gain must pass this, whatever `gamma` is. */
  readonly leastGain: number;
  /** By feature: 1 for rising, −1 for falling, 0 for free. */
  readonly monotone: readonly number[];
  /** The groups of features that may meet on a path, if they are limited. */
  readonly interactions: readonly (readonly number[])[] | undefined;
}
