import { startQueueWorker } from '../../src/queue.js';

await startQueueWorker({ url: process.env.QUEUE, name: 'doomed', threads: 1, lock: 2000 });
