export * from '@hm/table/node';
export * from './node/link/index.js';
export * from './node/pool.js';
