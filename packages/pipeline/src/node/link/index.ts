export { createWorkerPool, type WorkerPool, type WorkerPoolOptions } from '../pool.js';
