import { HmError, type HmErrorCode, type Remedy } from './error.js';
import {
  ALREADY_READ,
  layoutFor,
  learnColumn,
  matchColumn,
  trainingNames,
} from './input/features.js';
import { layoutOf } from './input/layout.js';
import type {
  ColumnSchema,
  FeatureTable,
  InputRules,
  NumericColumn,
  Schema,
} from './input/types.js';
import { abortError, throwIfAborted, type ProgressOptions } from './progress.js';

/** What is used of Node's `Worker`. */
export interface Thread {
  on(event: string, listener: (value: unknown) => void): unknown;
  terminate(): Promise<unknown>;
}

type Message<Report, Result> =
  | { progress: Report }
  | { result: Result }
  | { refusal: { code: HmErrorCode; message: string; remedy?: Remedy } };

/** How long reading holds the calling thread before it gives the event loop a turn. */
const TURN_MS = 10;

/** A copy in shared memory, which a thread is then sent for nothing. */
function shared(column: NumericColumn): NumericColumn {
  const Kind = column instanceof Float32Array ? Float32Array : Float64Array;
  const memory = new SharedArrayBuffer(column.length * Kind.BYTES_PER_ELEMENT);
  const copy = new (Kind as Float64ArrayConstructor)(memory);
  copy.set(column);
  return copy;
}

/**
 * Reads `x` a column at a time, so that the event loop keeps turning. A fitter on another thread
 * takes the result as its `x`.
 *
 * @param known - The schema to match. Without it, one is learned.
 */
export async function readForThread(
  x: unknown,
  rules: InputRules,
  signal: AbortSignal | undefined,
  known?: Schema,
): Promise<FeatureTable> {
  let turn = performance.now();
  const layout = known ? layoutFor(x, known, true) : layoutOf(x, undefined, true);
  const names = known?.map(({ name }) => name) ?? trainingNames(layout, rules);
  const schema: ColumnSchema[] = [];
  const columns: NumericColumn[] = [];
  for (const [j, name] of names.entries()) {
    if (performance.now() - turn > TURN_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      turn = performance.now();
    }
    throwIfAborted(signal);
    const [column, values] = known
      ? [known[j], matchColumn(layout, known, j, rules)]
      : learnColumn(layout, name, j, rules);
    schema.push(column);
    columns.push(shared(values));
  }
  const table = { format: ALREADY_READ, rows: layout.rows, schema, columns };
  return table;
}

/**
 * Starts a thread that calls {@link answerCaller}, and waits for its result. The thread is ended
 * whatever happens, and at once on `signal`.
 *
 * @param advice - What to do if the thread cannot start or dies.
 */
export async function askThread<Report, Result>(
  start: () => Thread,
  { onProgress, signal }: ProgressOptions<Report>,
  advice: string,
): Promise<Result> {
  throwIfAborted(signal);
  const thread = start();
  const ended = new AbortController();
  try {
    return await new Promise<Result>((resolve, reject) => {
      const fail = (error: Error): void => {
        ended.abort();
        reject(error);
      };
      const died = (cause: unknown): void => {
        const message = `A worker thread could not start, or stopped before the fit was done. ${advice}`;
        fail(new HmError('worker-failed', message, { cause }));
      };
      const cancel = (): void => {
        fail(abortError(signal));
      };
      signal?.addEventListener('abort', cancel, { signal: ended.signal });
      thread.on('error', died);
      thread.on('exit', died);
      thread.on('message', (posted) => {
        const message = posted as Message<Report, Result>;
        if (ended.signal.aborted) return;
        try {
          if ('result' in message) resolve(message.result);
          else if ('progress' in message) onProgress?.(message.progress);
          else throw new HmError(message.refusal.code, message.refusal.message, message.refusal);
        } catch (error) {
          fail(error as Error);
        }
      });
    });
  } finally {
    ended.abort();
    await thread.terminate();
  }
}

/** The thread's side of {@link askThread}: does the work, and posts its progress and its end. */
export async function answerCaller(
  port: { postMessage(message: Message<unknown, unknown>): void } | null,
  work: (onProgress: (progress: unknown) => void) => unknown,
): Promise<void> {
  try {
    const result = await work((progress) => port?.postMessage({ progress }));
    port?.postMessage({ result });
  } catch (error) {
    if (!(error instanceof HmError)) throw error;
    const { code, message, remedy } = error;
    port?.postMessage({ refusal: { code, message, remedy } });
  }
}
