export { fitGbtreeParallel, type ParallelOptions } from './node/parallel.js';
