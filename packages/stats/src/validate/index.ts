export { loadCalibration, type Calibration, type SavedCalibration } from './calibration.js';
export {
  brierScore,
  confusionMatrix,
  logLoss,
  rocAuc,
  type ConfusionMatrix,
} from './classification.js';
export {
  crossValidate,
  type CrossValidateOptions,
  type CrossValidation,
} from './cross-validate.js';
export { fitCalibration, type CalibrationOptions } from './fit-calibration.js';
export {
  forwardFolds,
  groupedFolds,
  shuffledFolds,
  stratifiedFolds,
  type Fold,
  type ForwardFoldOptions,
  type GroupedFoldOptions,
  type ShuffledFoldOptions,
} from './folds.js';
export type { ClassOrderOptions } from './labels.js';
export {
  permutationImportance,
  type InputImportance,
  type PermutationOptions,
} from './permutation.js';
export type { Metric, MetricName, Scorable } from './scorer.js';
