export { inProcess, type Executor, type Job, type JobHandler } from './executor.js';
