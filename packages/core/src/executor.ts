import { matching, type Check } from './check.js';
import { progressChecks, throwIfAborted, type ProgressOptions } from './progress.js';
import { readOptions } from './options.js';

/**
 * One kind of job. Its input and output are plain data: whatever `structuredClone` can copy.
 *
 * Another thread finds the handler by its `name`, so export it under that name.
 *
 * @example
 * export const square: JobHandler<number, number> = {
 *   name: 'square',
 *   module: import.meta.url,
 *   run: (value) => value * value,
 * };
 */
export interface JobHandler<Input, Output> {
  /** The name under which the handler is exported. */
  readonly name: string;
  /** The URL of the module that exports it. Only the built-in handlers have none. */
  readonly module?: string;
  /** Does one job. It must not modify `input`. In the caller's own thread it gets the `signal`, to stop early. */
  run(input: Input, signal?: AbortSignal): Output | Promise<Output>;
  /** Buffers of `output` that nothing else holds, so that a thread may move them and not copy. */
  transfer?(output: Output): ArrayBuffer[];
}

/** One job, as it travels to another thread or machine. */
export interface Job {
  readonly handler: string;
  readonly module?: string;
  readonly input: unknown;
}

/** Runs lists of jobs: in this thread, on a worker pool, or wherever an implementation sends them. */
export interface Executor {
  /** How many jobs can run at once. */
  readonly threads: number;
  /**
   * Runs one job for each input. Outputs come in the order of the inputs, and if several jobs
   * fail, the error is that of the first in the list, so completion order changes nothing.
   */
  run<Input, Output>(
    handler: JobHandler<Input, Output>,
    inputs: readonly Input[],
    options?: ProgressOptions,
  ): Promise<Output[]>;
}

/** Checks an `executor` option. */
export const executorCheck: Check<Executor> = /* @__PURE__ */ matching(
  'an executor, such as the result of createWorkerPool()',
  (value): value is Executor => typeof (value as Partial<Executor> | null)?.run === 'function',
);

/** The contract of {@link Executor.run}, for an executor that can `start` up to `lanes` jobs at once. */
export async function runInLanes<Input, Output>(
  inputs: readonly Input[],
  lanes: number,
  start: (input: Input, signal: AbortSignal | undefined) => Output | Promise<Output>,
  options: ProgressOptions | undefined,
): Promise<Output[]> {
  const { onProgress, signal } = readOptions('Executor.run', options, progressChecks());
  const outputs = new Array<Output>(inputs.length);
  const failures = new Map<number, unknown>();
  let next = 0;
  let done = 0;
  // Jobs start in order, so every job before a failed one has started, and is waited for.
  const lane = async (): Promise<void> => {
    while (next < inputs.length && failures.size === 0 && !signal?.aborted) {
      const index = next++;
      try {
        outputs[index] = await start(inputs[index], signal);
        done++;
        onProgress?.({ done, total: inputs.length });
      } catch (error) {
        failures.set(index, error);
      }
    }
  };
  await Promise.all(Array.from({ length: lanes }, lane));
  throwIfAborted(signal);
  if (failures.size > 0) throw failures.get(Math.min(...failures.keys()));
  return outputs;
}

/**
 * Lets timers, I/O and clicks have their turn, which awaiting a settled promise does not. Browsers
 * have no `setImmediate`, and Node's `setTimeout` would wait a millisecond.
 */
function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') setImmediate(resolve);
    else setTimeout(resolve);
  });
}

/** Long work gives the event loop a turn after this many milliseconds. */
const SLICE = 20;

/** Makes what long work awaits between its steps. It lets other work run, and throws once `signal` says to stop. */
export function pauseFor(signal: AbortSignal | undefined): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since >= SLICE) {
      await yieldToEventLoop();
      since = performance.now();
    }
    throwIfAborted(signal);
  };
}

/** The default executor: one job after another, in this thread, with a turn of the event loop after each. */
export const inProcess: Executor = {
  threads: 1,
  run: (handler, inputs, options) =>
    runInLanes(
      inputs,
      1,
      async (input, signal) => {
        const output = await handler.run(input, signal);
        await yieldToEventLoop();
        return output;
      },
      options,
    ),
};
