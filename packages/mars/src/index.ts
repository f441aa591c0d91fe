export {
  HmError,
  regressionMetrics,
  type Metrics,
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
export {
  loadMarsClassifier,
  type MarsClassifier,
  type SavedMarsClassifier,
} from './classify/classifier.js';
export { fitMarsClassifier, type MarsClassifierOptions } from './classify/fit.js';
export { anova, type AnovaFunction } from './explain/anova.js';
export { gradient } from './explain/gradient.js';
export { variableImportance, type Importance } from './model/importance.js';
export type { Reference } from './model/reference.js';
export {
  responseCurves,
  responseSurfaces,
  type Axis,
  type ResponseCurve,
  type ResponseOptions,
  type ResponseSurface,
} from './explain/response.js';
export { explainPrediction, type Explanation } from './explain/explanation.js';
export type { ShareOptions } from './model/shares.js';
export { termValues } from './explain/term-values.js';
export { exportMars, type ExportFormat, type ExportOptions } from './export/export.js';
export type { SqlDialect } from './export/sql.js';
export { fitMars } from './fit/fit.js';
export { fitMultiMars, type MultiMarsOptions } from './fit/multi.js';
export { fitMarsSizes, type MarsSizesOptions } from './fit/sizes.js';
export type { Intervals } from './model/interval.js';
export { loadMars, type MarsModel } from './model/model.js';
export { loadMultiMars, type MultiMarsModel, type SavedMultiMars } from './model/multi.js';
export type { OutsideRow } from './model/range.js';
export type { Limits, ScaleLimits } from './model/rescale.js';
export type { SavedMars } from './model/saved.js';
export type {
  Factor,
  Family,
  GapShape,
  InputRange,
  Likelihood,
  PruningStep,
  SlopeShape,
  StopReason,
  SubsetShape,
  Term,
  TermCost,
} from './model/types.js';
export type {
  FitControls,
  MarsOptions,
  MarsSettings,
  SearchSettings,
  SizeSettings,
} from './options.js';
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
