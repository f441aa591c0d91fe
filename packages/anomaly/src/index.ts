export type { Detector } from './detector.js';

export type { ThresholdOptions } from './filters/excursion.js';
export {
  combineFilters,
  createSensorFilter,
  loadSensorFilter,
  type SensorFilter,
} from './filters/filter.js';
export {
  fitDynamicThreshold,
  fitFrozenDetector,
  fitRateDetector,
  fitSensorFilter,
  fitSentinelDetector,
  fitSpikeDetector,
  type SensorFilterOptions,
  type TimesOption,
} from './filters/fit.js';
export type { FrozenOptions, FrozenRule } from './filters/frozen.js';
export type { LimitsRule } from './filters/limits.js';
export type { RateOptions, RateRule } from './filters/rate.js';
export { REASONS, type FilterRules, type Reason } from './filters/rules.js';
export type { SentinelOptions, SentinelRule } from './filters/sentinel.js';
export type { Times, Values } from './filters/series.js';
export type { SpikeOptions, SpikeRule } from './filters/spike.js';
export { loadFilterStream, type FilterStream } from './filters/stream.js';
export type { ThresholdRule } from './filters/threshold.js';
export type { Clock } from './filters/watcher.js';

export type { Explanation, JointDetector, JointOptions } from './joint/detector.js';
export type { FitWarning } from './joint/scaling.js';

export { fitIsolationForest, type ForestOptions } from './forest/fit.js';
export { loadIsolationForest, type IsolationForest } from './forest/model.js';

export { fitGaussianMixture } from './mixture/fit.js';
export {
  loadGaussianMixture,
  type Candidate,
  type GaussianMixture,
  type MixtureTraining,
} from './mixture/model.js';
export type { CovarianceType, MixtureOptions, MixtureStart } from './mixture/options.js';

export { HmError, type HmErrorCode } from '@hm/core';
