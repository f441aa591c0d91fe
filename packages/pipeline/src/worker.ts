import { describeValue, HmError, type Job, type JobHandler } from '@hm/core';
import { move, transferableSymbol, valueSymbol } from 'piscina';

/** What a worker answers. A thrown `HmError` would lose its class and fields on the way. */
export type Reply = { output: unknown } | { error: Pick<HmError, 'code'>; message: string };

type Handler = JobHandler<unknown, unknown>;

async function findHandler({ handler, module }: Job): Promise<Handler> {
  const found =
    module === undefined
      ? (await import('./jobs.js')).builtInHandlers.find(({ name }) => name === handler)
      : ((await import(module)) as Partial<Record<string, Handler>>)[handler];
  if (typeof found?.run === 'function') return found;
  throw new HmError(
    'worker-failed',
    `${module ?? '@hm/pipeline'} has no job handler ${describeValue(handler)}. Export the handler under its name, and set its module to import.meta.url.`,
  );
}

/** The entry of a pool's threads. */
export default async function work(job: Job): Promise<unknown> {
  try {
    const handler = await findHandler(job);
    const output = await handler.run(job.input);
    return move({
      [valueSymbol]: { output } satisfies Reply,
      [transferableSymbol]: [...new Set(handler.transfer?.(output))],
    });
  } catch (error) {
    if (!(error instanceof HmError)) throw error;
    return { error: Object.assign({}, error), message: error.message } satisfies Reply;
  }
}
