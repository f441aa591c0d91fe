export {
  HmError,
  type Executor,
  type HmErrorCode,
  type JobHandler,
  type Label,
  type Labels,
} from '@hm/core';
export * from './select/index.js';
export * from './encode/index.js';
export * from './linear/index.js';
export * from './network/index.js';
export * from './arimax/index.js';
export * from './tune/index.js';
export * from './evaluate/index.js';
export * from './validate/index.js';
export * from './monitor/index.js';
export * from './process/index.js';
export * from './response/index.js';
