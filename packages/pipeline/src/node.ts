export * from './node/read/index.js';
export * from './node/link/index.js';
export * from './node/pool.js';
