export type { Association, Clustering } from './association.js';
export { compareForecasts, type CompareOptions, type Comparison } from './compare.js';
export type { Distribution } from './distribution.js';
export {
  analyseErrors,
  type Contrast,
  type ErrorAnalysis,
  type ErrorAnalysisOptions,
  type Variability,
} from './errors.js';
export {
  createIntervals,
  loadIntervals,
  type AdaptiveIntervals,
  type IntervalOptions,
  type IssuedInterval,
  type SavedIntervals,
} from './intervals.js';
export { scoreForecasts, type ForecastScore, type ScoreOptions } from './score.js';
