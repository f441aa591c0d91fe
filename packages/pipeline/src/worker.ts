import { describeValue, HmError, type HmErrorCode, type Job, type JobHandler } from '@hm/core';
import { Tinypool } from 'tinypool';

/** What a worker answers. A thrown `HmError` would lose its class and code on the way. */
export type Reply = { output: unknown } | { code: HmErrorCode; message: string };

async function findHandler({ handler, module }: Job): Promise<JobHandler<unknown, unknown>> {
  const exports: Partial<Record<string, unknown>> =
    module === undefined
      ? { ...(await import('./index.js')), ...(await import('./node.js')) }
      : ((await import(module)) as Record<string, unknown>);
  const found = exports[handler] as JobHandler<unknown, unknown> | undefined;
  if (typeof found?.run === 'function') return found;
  throw new HmError(
    'worker-failed',
    `${module ?? '@hm/pipeline'} exports no job handler ${describeValue(handler)}. Export the handler under its name, and set its module to import.meta.url.`,
  );
}

/** The entry of a pool's threads. */
export default async function work(job: Job): Promise<unknown> {
  try {
    const handler = await findHandler(job);
    const output = await handler.run(job.input);
    // Tinypool's types cannot express this form of a value with buffers to move.
    const movable: unknown = {
      [Tinypool.valueSymbol]: { output } satisfies Reply,
      [Tinypool.transferableSymbol]: [...new Set(handler.transfer?.(output))],
    };
    return Tinypool.move(movable as ArrayBuffer);
  } catch (error) {
    if (!(error instanceof HmError)) throw error;
    return { code: error.code, message: error.message } satisfies Reply;
  }
}
