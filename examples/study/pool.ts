import type { Executor, Job } from '@hm/pipeline';
import { Tinypool } from 'tinypool';

/**
 * An executor whose threads load TypeScript, so that the example runs without a build.
 * In a built program, use `createWorkerPool` of `@hm/pipeline/node`.
 */
export function sourcePool(threads: number): Executor {
  return {
    threads,
    async run(handler, inputs, { onProgress, signal } = {}) {
      const filename = new URL('worker.js', import.meta.url).href;
      const pool = new Tinypool({
        filename,
        minThreads: threads,
        maxThreads: threads,
        execArgv: [],
      });
      let done = 0;
      try {
        return await Promise.all(
          inputs.map(async (input) => {
            const job: Job = { handler: handler.name, module: handler.module, input };
            const output = (await pool.run(job, { signal })) as ReturnType<typeof handler.run>;
            onProgress?.({ done: ++done, total: inputs.length });
            return output;
          }),
        );
      } finally {
        pool.cancelPendingTasks();
        await pool.destroy();
      }
    },
  };
}
