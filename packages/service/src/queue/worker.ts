import { check, HmError, readOptions, type Job, type JobHandler } from '@hm/core';
import { createWorkerPool, type WorkerPool, type WorkerPoolOptions } from '@hm/pipeline/node';
import { refit } from '../jobs.js';
import {
  connect,
  keysOf,
  LEASE,
  pack,
  queueChecks,
  unpack,
  type QueueOptions,
  type Reply,
} from './redis.js';

export interface QueueWorkerOptions extends QueueOptions, WorkerPoolOptions {
  /** The milliseconds after which the job of a worker that has gone silent may go to another. Default: 15,000. */
  lock?: number;
}

export interface QueueWorker {
  /** How many jobs it runs at once. */
  readonly threads: number;
  /** Stops at once. Other workers run its unfinished jobs again. */
  close(): Promise<void>;
}

/** A job that has outlived this many workers is taken to be what kills them. */
const MAX_LOST_WORKERS = 5;

async function answer({ handler, module, input }: Job, pool: WorkerPool): Promise<Reply> {
  try {
    // A pool needs only the names, by which its threads find the handler.
    const named = { name: handler, module } as JobHandler<unknown, unknown>;
    const isRefit = handler === refit.name && module === undefined;
    return { output: (await pool.run(isRefit ? refit : named, [input]))[0] };
  } catch (error) {
    if (!(error instanceof HmError)) throw error;
    return { error: Object.assign({}, error), message: error.message };
  }
}

/**
 * Runs the jobs that {@link createQueueExecutor} sends, on worker threads, until it is closed.
 * A job names the modules to import, so whoever can write to the queue can run code here.
 *
 * @example
 * const worker = await startQueueWorker({ url: 'redis://localhost:6379', threads: 4 });
 */
export async function startQueueWorker(options: QueueWorkerOptions): Promise<QueueWorker> {
  const {
    url,
    name = 'hm',
    threads,
    lock = 15_000,
  } = readOptions<QueueWorkerOptions>('startQueueWorker', options, {
    ...queueChecks,
    threads: check.integer({ min: 1, max: 256 }),
    lock: check.integer({ min: 100 }),
  });
  const pool = createWorkerPool({ threads });
  const { redis, bullmq } = await connect(queueChecks.url(url, 'url'), null);
  const work = async ({ id = '' }): Promise<void> => {
    const keys = keysOf(id);
    const job = await redis.getBuffer(keys.job);
    if (!job) return;
    await redis.set(keys.reply, pack(await answer(unpack(job) as Job, pool)), 'EX', LEASE);
  };
  const worker = new bullmq.Worker(name, work, {
    connection: redis,
    concurrency: pool.threads,
    lockDuration: lock,
    stalledInterval: lock,
    maxStalledCount: MAX_LOST_WORKERS,
  });
  // It reports each try to reach a Redis that is away, and carries on.
  worker.on('error', () => undefined);
  return {
    threads: pool.threads,
    async close() {
      await worker.close(true);
      // Before the threads stop, so that their jobs are not answered as failures.
      redis.disconnect();
      await pool.close();
    },
  };
}
