import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from './context.js';

/** The pause after a failure doubles from the first of these to the second, in milliseconds. */
const PAUSE = { first: 250, longest: 30_000 };

/** Resolves after a while, or as soon as the signal aborts. */
export const rest = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  sleep(milliseconds, undefined, { signal }).catch(() => undefined);

/** Keeps a connection going until the service stops. `work` calls `succeeded` whenever it gets somewhere. */
export async function keepTrying(
  part: string,
  { log, signal }: Pick<Context, 'log' | 'signal'>,
  work: (succeeded: () => void) => Promise<void>,
): Promise<void> {
  let pause = PAUSE.first;
  const isStopped = (): boolean => signal.aborted;
  while (!isStopped()) {
    try {
      await work(() => {
        pause = PAUSE.first;
        log.recover(part);
      });
    } catch (error) {
      if (!isStopped()) log.fail(part, error);
    }
    await rest(pause, signal);
    pause = Math.min(2 * pause, PAUSE.longest);
  }
}
