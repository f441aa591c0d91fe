export type { Uninformative } from './columns.js';
export {
  correlationMatrix,
  type CorrelationMatrix,
  type CorrelationOptions,
} from './correlation.js';
export { findLags, type ColumnLag, type LagOptions, type LagSearch } from './lags.js';
export { screenLeaks, type LeakOptions, type LeakScreen, type LeakSuspect } from './leaks.js';
export { pruneCorrelated, type Correlated, type PruneOptions, type Pruning } from './prune.js';
export {
  selectByVif,
  varianceInflation,
  type Collinear,
  type ColumnVif,
  type VarianceInflation,
  type VifOptions,
  type VifSelection,
} from './vif.js';
