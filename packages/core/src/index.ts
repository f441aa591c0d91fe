export * as check from './check.js';
export type { Check, OptionShape, Shape } from './check.js';
export { choleskyStep } from './cholesky.js';
export { kernelDensity, type Density, type DensityOptions } from './density.js';
export { Classifier, type Scorer } from './classify/classifier.js';
export {
  classCodes,
  classesCheck,
  classWeightsCheck,
  distinctLabels,
  readClasses,
  saveClasses,
  type ClassOptions,
  type Label,
  type Labels,
  type SavedLabel,
} from './classify/labels.js';
export { dot } from './dot.js';
export {
  describeValue,
  HmError,
  errorIn,
  isPromise,
  type HmErrorCode,
  type Remedy,
} from './error.js';
export {
  executorCheck,
  inProcess,
  pauseFor,
  runInLanes,
  type Executor,
  type Job,
  type JobHandler,
} from './executor.js';
export { histogram, type Histogram, type HistogramOptions } from './histogram.js';
export { clip, NORMAL_MAD, pseudoObservations } from './huber.js';
export { isDate, isMissing, toFloat64 } from './input/cells.js';
export {
  matchFeatures,
  readFeatures,
  rowReader,
  schemaCheck,
  trainingRules,
  type RowReader,
} from './input/features.js';
export { keysOf, layoutOf } from './input/layout.js';
export { readForThread } from './input/for-thread.js';
export type * from './input/types.js';
export { kindOfText } from './input/text.js';
export { readNumber, readTarget, readVector, readWeights } from './input/vectors.js';
export { regressionMetrics, type Metrics } from './metrics.js';
export { wantsMargin, type Explainable, type MarginOptions, type Model } from './model.js';
export { readOptions } from './options.js';
export { progressChecks, throwIfAborted, type Progress, type ProgressOptions } from './progress.js';
export { createRandom, seedCheck, type Random } from './random.js';
export { parseSaved, readSaved, type Envelope, type Migration, type SavedFormat } from './saved.js';
export { momentsOf, readSample, sortedValues, type Moments } from './sample.js';
export { firstAbove, firstAboveNear, firstFrom } from './search.js';
export { IndexSorter, pick } from './sort.js';
export { nearestName, noSuchColumn, suggestName } from './suggest.js';
export { serveTasks, TaskThreads } from './thread.js';
export {
  median,
  presentValues,
  quantile,
  quantiles,
  quantilesInPlace,
  quantileSorted,
} from './quantile.js';
export { listNames, toDigits } from './words.js';
