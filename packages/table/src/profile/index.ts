export { fitBeta, type BetaFit, type BetaOptions } from './beta.js';
export { kernelDensity, type Density, type DensityOptions } from '@hm/core';
export { dropDuplicates, type Deduplicated, type DuplicateColumn } from './duplicates.js';
export { histogram, type Histogram, type HistogramOptions } from '@hm/core';
export {
  profileTable,
  type ColumnProfile,
  type ProfileOptions,
  type TableProfile,
} from './profile.js';
export type { Moments } from '@hm/core';
export type { SuspectedSentinel } from './sentinels.js';
