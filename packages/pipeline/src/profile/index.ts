export { fitBeta, type BetaFit, type BetaOptions } from './beta.js';
export { kernelDensity, type Density, type DensityOptions } from './density.js';
export { dropDuplicates, type Deduplicated, type DuplicateColumn } from './duplicates.js';
export { histogram, type Histogram, type HistogramOptions } from './histogram.js';
export {
  profileTable,
  type ColumnProfile,
  type ProfileOptions,
  type TableProfile,
} from './profile.js';
export type { Moments } from './sample.js';
export type { SuspectedSentinel } from './sentinels.js';
