import type { Executor } from '@hm/core';
import { note, type Terminal } from './output/terminal.js';
import { readVersion } from './version.js';

/** Each release has its own queue, since another's worker could fit another model. */
export const queueName = (): string => `hm-${readVersion()}`;

/** The executor of `--queue`. */
export async function openQueue(url: string, terminal: Terminal): Promise<Executor> {
  const { createQueueExecutor } = await import('@hm/service/queue');
  const onNoWorker = (): void => {
    note(terminal, `Waiting for a worker. Start hm worker --queue, of release ${readVersion()}.`);
  };
  return createQueueExecutor({ url, name: queueName(), onNoWorker });
}
