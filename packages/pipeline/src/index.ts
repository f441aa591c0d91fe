export { inProcess, type Executor, type Job, type JobHandler } from '@hm/core';
export * from '@hm/stats';
export * from '@hm/table';
export * from './link/index.js';
export * from './runtime.js';
export { configJsonSchema, readConfig } from './config/read.js';
export { readConfigs } from './config/several.js';
export type {
  ColumnConfig,
  LearnerConfig,
  SensorConfig,
  SensorSetConfig,
  SourceConfig,
} from './config/types.js';
export type { Sources } from './history/sources.js';
export {
  adaptSensor,
  backtestSensor,
  monitorSensor,
  predictRows,
  type AdaptOptions,
  type Backtest,
  type PredictRowsOptions,
  type ReplayOptions,
  type RowForecast,
} from './results/backtest.js';
export {
  compareSensors,
  type CompareSensorsOptions,
  type SensorComparison,
} from './results/compare.js';
export * from './results/evaluation.js';
export { refitSensor, type RefitOptions, type RefitTrial } from './train/refit.js';
export {
  trainHorizons,
  trainSensor,
  trainSensors,
  type Trained,
  type TrainOptions,
  type TrainProgress,
} from './train/train.js';
