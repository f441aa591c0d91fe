export * from './table/index.js';
export * from './read/index.js';
export * from './link/index.js';
export * from './profile/index.js';
export * from './executor/index.js';
