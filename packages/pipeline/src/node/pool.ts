import { availableParallelism } from 'node:os';
import {
  check,
  describeValue,
  HmError,
  readOptions,
  runInLanes,
  type Executor,
  type Job,
} from '@hm/core';
import { Piscina } from 'piscina';
import type { Reply } from '../worker.js';

export interface WorkerPoolOptions {
  /** The number of threads, up to 256. Default: one a core. */
  threads?: number;
}

/** An executor on worker threads. They start with the first job, and idle ones keep no program alive. */
export interface WorkerPool extends Executor {
  /** Stops the threads and frees their memory. A later job starts new ones. */
  close(): Promise<void>;
}

function startThreads(count: number): Piscina<Job, Reply> {
  const pool = new Piscina<Job, Reply>({
    minThreads: count,
    maxThreads: count,
    // A worker that inherits flags such as --input-type dies.
    execArgv: [],
    // Twice Node's default, since reading makes a short-lived string of every cell.
    resourceLimits: { maxYoungGenerationSizeMb: 96 },
  });
  // Emitted when an idle thread dies. It is replaced, and no job is lost.
  return pool.on('error', () => undefined);
}

async function runOn(pool: Piscina<Job, Reply>, job: Job, signal?: AbortSignal): Promise<unknown> {
  const filename = new URL('./worker.js', import.meta.url).href;
  const reply = await pool.run(job, { filename, signal }).catch((cause: unknown) => {
    const reason = cause instanceof Error ? cause.message : describeValue(cause);
    throw new HmError(
      'worker-failed',
      `The job ${describeValue(job.handler)} failed on a worker thread: ${reason.replace(/\.?$/, '.')}`,
      { cause },
    );
  });
  if ('output' in reply) return reply.output;
  throw Object.assign(new HmError(reply.error.code, reply.message), reply.error);
}

/**
 * Makes an {@link Executor} that spreads jobs over worker threads. An `HmError` thrown by a job
 * arrives as it was; any other failure, a crashed thread included, has the code `worker-failed`.
 *
 * @example
 * const pool = createWorkerPool({ threads: 2 });
 * const squares = await pool.run(square, [1, 2, 3]);
 * await pool.close();
 */
export function createWorkerPool(options: WorkerPoolOptions = {}): WorkerPool {
  const { threads = availableParallelism() } = readOptions<WorkerPoolOptions>(
    'createWorkerPool',
    options,
    { threads: check.integer({ min: 1, max: 256 }) },
  );
  let started: Piscina<Job, Reply> | undefined;
  return {
    threads,
    run: (handler, inputs, progress) =>
      runInLanes(
        inputs,
        threads,
        (input, signal) => {
          const job = { handler: handler.name, module: handler.module, input };
          started ??= startThreads(threads);
          return runOn(started, job, signal) as ReturnType<typeof handler.run>;
        },
        progress,
      ),
    async close() {
      const stopping = started;
      started = undefined;
      // Otherwise a cancelled job's thread, if it is the last to exit, would be replaced.
      if (stopping) stopping.options.minThreads = 0;
      await stopping?.destroy();
    },
  };
}
