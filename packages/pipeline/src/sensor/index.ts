export { configJsonSchema, readConfig } from './config/read.js';
export type { ColumnConfig, LearnerConfig, SensorConfig, SourceConfig } from './config/types.js';
export * from './evaluation.js';
export { adaptSensor, type AdaptOptions } from './live/adapt.js';
export { predictRows, type PredictRowsOptions, type RowForecast } from './live/rows.js';
export { backtestSensor, monitorSensor, type Backtest, type ReplayOptions } from './live/replay.js';
export type { Sources } from './signals/history.js';
export { fitSensorBlocks } from './train/blocks.js';
export { refitSensor, type RefitOptions } from './train/refit.js';
export {
  trainHorizons,
  trainSensor,
  type Trained,
  type TrainOptions,
  type TrainProgress,
} from './train/train.js';
export { fitSensorFold, runSensorTrial } from './train/tuning.js';
