export { HmError, type HmErrorCode, type Remedy } from '@hm/core';
export * from './table/index.js';
export * from './read/index.js';
export * from './profile/index.js';
