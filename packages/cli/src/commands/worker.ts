import { startQueueWorker } from '@hm/service/queue';
import { counted } from '../output/format.js';
import { say, type Terminal } from '../output/terminal.js';
import { queueName } from '../queue.js';

export interface WorkerFlags {
  queue: string;
  threads?: number;
}

/** `hm worker`: starts to take jobs. Its connection then keeps the process alive. */
export async function worker(
  { queue: url, threads }: WorkerFlags,
  terminal: Terminal,
): Promise<void> {
  const started = await startQueueWorker({ url, name: queueName(), threads });
  say(terminal, `Taking jobs from ${new URL(url).host}, on ${counted(started.threads, 'thread')}.`);
}
