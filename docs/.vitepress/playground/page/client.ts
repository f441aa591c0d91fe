import type { Calls, Reply } from '../protocol.js';

/** Calls the worker, one request at a time. */
export class WorkerClient {
  #worker?: Worker;
  #settle?: (reply: Reply) => void;

  async call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    const reply = await new Promise<Reply>((settle) => {
      this.#settle = settle;
      (this.#worker ??= this.#start()).postMessage({ name, request });
    });
    if ('error' in reply) throw new Error(reply.error);
    return reply.result as Awaited<ReturnType<Calls[Name]>>;
  }

  /** Ends the worker, and fails the call under way with this message. The next call starts another. */
  stop(error: string): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#settle?.({ error });
  }

  #start(): Worker {
    const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#settle?.(data);
    worker.onerror = () => {
      this.stop('The background worker failed. Reload the page to try again.');
    };
    return worker;
  }
}
