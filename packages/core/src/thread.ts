import { HmError, type HmErrorCode, type Remedy } from './error.js';
import { abortError, throwIfAborted, type ProgressOptions } from './progress.js';

/** What is used of Node's `MessagePort`. */
interface Port {
  on(event: string, listener: (value: unknown) => void): unknown;
  postMessage(value: unknown): void;
}

/** What is used of Node's `Worker`. */
export interface Thread extends Port {
  removeAllListeners(event: string): unknown;
  ref(): void;
  unref(): void;
  terminate(): Promise<unknown>;
}

type Message<Report, Result> =
  | { progress: Report }
  | { result: Result }
  | { refusal: { code: HmErrorCode; message: string; remedy?: Remedy } };

/** How long a thread waits for another task. A new one takes longer to warm up than a small fit takes. */
const IDLE_MS = 5000;

/** Runs each task on a worker thread of its own, whose script calls {@link serveTasks}. */
export class TaskThreads<Task, Report, Result> {
  #idle: { thread: Thread; timer: ReturnType<typeof setTimeout> } | undefined;

  /** @param advice - What to do if a thread cannot start or dies. */
  constructor(
    private readonly start: () => Thread,
    private readonly advice: string,
  ) {}

  /** The result of a task. On `signal` or any error, its thread is ended at once. */
  async run(task: Task, options: ProgressOptions<Report>): Promise<Result> {
    throwIfAborted(options.signal);
    const thread = this.#takeIdle() ?? this.start();
    const ended = new AbortController();
    try {
      thread.ref();
      thread.postMessage(task);
      const result = await this.#outcome(thread, options, ended);
      this.#keep(thread);
      return result;
    } catch (error) {
      await thread.terminate();
      throw error;
    } finally {
      ended.abort();
    }
  }

  #outcome(
    thread: Thread,
    { onProgress, signal }: ProgressOptions<Report>,
    ended: AbortController,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        ended.abort();
        reject(error);
      };
      const died = (cause: unknown): void => {
        const message = `A worker thread could not start, or stopped before the fit was done. ${this.advice}`;
        fail(new HmError('worker-failed', message, { cause }));
      };
      const cancel = (): void => {
        fail(abortError(signal));
      };
      signal?.addEventListener('abort', cancel, { signal: ended.signal });
      for (const event of ['error', 'exit', 'message']) thread.removeAllListeners(event);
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
  }

  #takeIdle(): Thread | undefined {
    const idle = this.#idle;
    this.#idle = undefined;
    clearTimeout(idle?.timer);
    return idle?.thread;
  }

  /** Keeps one thread for a while, without keeping the process alive. */
  #keep(thread: Thread): void {
    const endIdle = (): void => void this.#takeIdle()?.terminate();
    endIdle();
    thread.unref();
    this.#idle = { thread, timer: setTimeout(endIdle, IDLE_MS).unref() };
  }
}

/** The thread's side of {@link TaskThreads}: does each task, and posts its progress and its end. */
export function serveTasks(
  port: Port | null,
  work: (task: never, onProgress: (progress: unknown) => void) => unknown,
): void {
  const post = (message: Message<unknown, unknown>): void => port?.postMessage(message);
  const answer = async (task: unknown): Promise<void> => {
    try {
      const onProgress = (progress: unknown): void => {
        post({ progress });
      };
      post({ result: await work(task as never, onProgress) });
    } catch (error) {
      if (!(error instanceof HmError)) throw error;
      const { code, message, remedy } = error;
      post({ refusal: { code, message, remedy } });
    }
  };
  port?.on('message', (task) => void answer(task));
}
