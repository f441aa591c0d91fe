export { createQueueExecutor, type QueueExecutorOptions } from './queue/executor.js';
export type { QueueOptions } from './queue/redis.js';
export { startQueueWorker, type QueueWorker, type QueueWorkerOptions } from './queue/worker.js';
