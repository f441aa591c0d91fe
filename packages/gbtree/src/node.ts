export type { ParallelOptions, Threads } from './node/lead.js';
export { fitGbtreeClassifierParallel, fitGbtreeParallel } from './node/parallel.js';
