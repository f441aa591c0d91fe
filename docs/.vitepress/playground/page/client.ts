import type { Calls, Progress, Reply } from '../protocol.js';

/** Calls the worker, one request at a time. */
export class WorkerClient {
  #worker?: Worker;
  #hear?: (reply: Reply) => void;

  call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
    onProgress?: (progress: Progress) => void,
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return new Promise((resolve, reject) => {
      this.#hear = (reply) => {
        if ('progress' in reply) onProgress?.(reply.progress);
        else if ('error' in reply) reject(new Error(reply.error));
        else resolve(reply.result as Awaited<ReturnType<Calls[Name]>>);
      };
      (this.#worker ??= this.#start()).postMessage({ name, request });
    });
  }

  /** Ends the worker, and fails the call under way with this message. The next call starts another. */
  stop(error: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#hear?.({ error });
  }

  #start(): Worker {
    const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#hear?.(data);
    worker.onerror = () => {
      this.stop('The background worker failed. Reload the page to try again.');
    };
    return worker;
  }
}
