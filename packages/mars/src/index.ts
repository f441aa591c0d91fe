export { HmError, regressionMetrics, type Metrics } from '@hm/core';
export { fitMars } from './fit.js';
export { loadMars, type MarsModel } from './model/model.js';
export type { Limits, ScaleLimits } from './model/rescale.js';
export type { SavedMars } from './model/saved.js';
export type { Factor, PruningStep, StopReason, Term, TermCost } from './model/types.js';
export type { MarsOptions, MarsSettings } from './options.js';
export {
  rollingForecast,
  type RollingForecast,
  type RollingForecastOptions,
} from './rolling/forecast.js';
export type { ForecastMethod } from './rolling/forecaster.js';
export { loadRollingMars, RollingMars } from './rolling/live.js';
export { movingAverageForecast, type MovingAverageOptions } from './rolling/moving-average.js';
export { paperSettings, type RollingOptions } from './rolling/options.js';
export type { ReplayOptions } from './rolling/replay.js';
export type { SavedRollingMars } from './rolling/saved.js';
