export {
  HmError,
  type Cell,
  type Classifier,
  type ClassOptions,
  type Columns,
  type Features,
  type FeaturesFor,
  type HmErrorCode,
  type Label,
  type Labels,
  type MarginOptions,
  type Model,
  type NamesOf,
  type OptionalOf,
  type Progress,
  type ProgressOptions,
  type RowFor,
  type Schema,
  type Target,
} from '@hm/core';
export { binFeatures, type BinnedFeatures, type BinOptions } from './bin/binned.js';
export {
  loadGbtreeClassifier,
  toClassifier,
  type GbtreeClassifier,
  type SavedGbtreeClassifier,
} from './classify/classifier.js';
export { fitGbtreeClassifier, type GbtreeClassifierOptions } from './classify/fit.js';
export type { ImportanceKind } from './explain/importance.js';
export {
  fitGbtree,
  fitGbtreeAsync,
  type InputNames,
  type OneOutput,
  type OptionsFor,
  type SeveralOutputs,
} from './fit.js';
export type { FileContents } from './formats/file.js';
export { loadLightgbm, type LightgbmOptions } from './formats/lightgbm.js';
export { loadXgboost, type XgboostOptions } from './formats/xgboost-read.js';
export { toXgboost } from './formats/xgboost-write.js';
export {
  loadGbtree,
  type GbtreeModel,
  type History,
  type Prediction,
  type PredictOptions,
} from './model.js';
export type { SavedGbtree } from './model/saved.js';
export type { CustomMetric, MetricName } from './objectives/metrics.js';
export type { ObjectiveName } from './objectives/objectives.js';
export type { CustomObjective, EvalSet, GbtreeOptions, GbtreeProgress } from './options.js';
