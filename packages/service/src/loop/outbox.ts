import { once } from 'node:events';
import { HmError } from '@hm/core';
import type { Output } from '../connect/connection.js';
import type { Loop } from './loop.js';
import { keepTrying, rest } from './retry.js';

/** An output's place is saved after this many forecasts at most. A crash repeats no more. */
const PAGE = 100;

/** At the start, an output has this many milliseconds to find fault with its settings. */
const FIRST_TRY = 5000;

/**
 * Sends an output every stored forecast, in order, at least once. It reads them from the store, so an
 * output that is down holds up nothing.
 */
async function keepSending(
  name: string,
  open: () => Promise<Output>,
  { context, events }: Loop,
): Promise<void> {
  const { store, signal } = context;
  let sent = store.notes.get(`sent:${name}`) ?? 0;
  await keepTrying(`output ${name}`, context, async (succeeded) => {
    const output = await open();
    try {
      while (!signal.aborted) {
        const page = store.forecasts.after(sent, PAGE);
        for (const { seq, forecast } of page) {
          signal.throwIfAborted();
          await output.send(forecast);
          sent = seq;
        }
        if (sent !== store.notes.get(`sent:${name}`)) store.notes.set(`sent:${name}`, sent);
        succeeded();
        if (page.length === 0) await once(events, 'issue', { signal });
      }
    } finally {
      await output.close().catch(() => undefined);
    }
  });
}

/** Opens an output and keeps sending to it. It may be down, but a mistake in its settings is thrown. */
export async function startSending(
  name: string,
  open: () => Promise<Output>,
  loop: Loop,
): Promise<{ ended: Promise<void> }> {
  const opening = open();
  await Promise.race([opening, rest(FIRST_TRY, loop.context.signal)]).catch((error: unknown) => {
    if (error instanceof HmError && error.code !== 'io') throw error;
  });
  const first = [opening];
  return { ended: keepSending(name, () => first.pop() ?? open(), loop) };
}
