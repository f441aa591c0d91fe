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
import { Tinypool } from 'tinypool';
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

/** A Tinypool that also notices a thread that exits without an error, whose job would never end. */
class Threads {
  readonly #pool: Tinypool;
  readonly #watched = new WeakSet();
  #awaited = 0;
  /** Whether a cancelled job may still be running. Such a pool stops once no job is awaited. */
  retired = false;

  constructor(count: number) {
    this.#pool = new Tinypool({
      minThreads: count,
      maxThreads: count,
      // A worker that inherits flags such as --input-type dies.
      execArgv: [],
      // Twice Node's default, since reading makes a short-lived string of every cell.
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
    });
    // Emitted when an idle thread dies. It is replaced, and no job is lost.
    this.#pool.on('error', () => {
      this.#watch();
    });
  }

  async run(job: Job, signal: AbortSignal | undefined): Promise<Reply> {
    const filename = new URL('./worker.js', import.meta.url).href;
    const settled = new AbortController();
    this.#awaited++;
    try {
      // Tinypool's own `signal` can hand another job to the thread that it is stopping.
      return await new Promise<Reply>((resolve, reject) => {
        const cancel = (): void => {
          this.retired = true;
          reject(new Error('it was cancelled.'));
        };
        signal?.addEventListener('abort', cancel, { signal: settled.signal });
        this.#pool.run(job, { filename }).then(resolve, reject);
        this.#watch();
      });
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : describeValue(cause);
      throw new HmError(
        'worker-failed',
        `The job ${describeValue(job.handler)} failed on a worker thread: ${reason}`,
        { cause },
      );
    } finally {
      settled.abort();
      this.#watch();
      if (--this.#awaited === 0 && this.retired) await this.destroy();
    }
  }

  destroy(): Promise<void> {
    return this.#pool.destroy();
  }

  #watch(): void {
    for (const thread of this.#pool.threads) {
      if (this.#watched.has(thread)) continue;
      this.#watched.add(thread);
      thread.once('exit', (code: number) => {
        if (!this.#pool.threads.includes(thread)) return;
        thread.emit('error', new Error(`the thread exited with code ${code}.`));
      });
    }
  }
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
  let started: Threads | undefined;
  return {
    threads,
    run: (handler, inputs, progress) =>
      runInLanes(
        inputs,
        threads,
        async (input, signal) => {
          if (!started || started.retired) started = new Threads(threads);
          const job = { handler: handler.name, module: handler.module, input };
          const reply = await started.run(job, signal);
          if ('code' in reply) throw new HmError(reply.code, reply.message);
          return reply.output as Awaited<ReturnType<typeof handler.run>>;
        },
        progress,
      ),
    async close() {
      const stopping = started;
      started = undefined;
      await stopping?.destroy();
    },
  };
}
