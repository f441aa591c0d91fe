export { inProcess, type Executor, type Job, type JobHandler } from '@hm/core';
export * from '@hm/stats';
export * from '@hm/table';
export * from './link/index.js';
export * from './sensor/index.js';
export * from './runtime.js';
