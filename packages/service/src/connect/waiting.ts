/** Settles as `work` does, or rejects with the signal's reason. The work is not stopped. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal?.reason as Error);
    };
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}

/** The milliseconds in which a server must answer a small request. */
export const PATIENCE = 30_000;

/** The same, with a limit in milliseconds: a connection that a firewall has dropped reports nothing. */
export async function inTime<T>(
  work: Promise<T>,
  signal?: AbortSignal,
  limit = PATIENCE,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(new Error(`No answer came in ${limit / 1000} s.`));
    }, limit);
  });
  try {
    return await unlessAborted(Promise.race([work, late]), signal);
  } finally {
    clearTimeout(timer);
  }
}

/** What an error says. One for a host with several addresses has only a code. */
export function reasonOf(error: unknown): string {
  const { message, code } = Object(error) as Partial<NodeJS.ErrnoException>;
  return message || (code ?? String(error));
}

/** Runs a source's connection. Once the service stops, whatever that interrupts is no failure. */
export async function untilStopped(
  { signal }: { signal: AbortSignal },
  follow: () => Promise<void>,
): Promise<void> {
  try {
    await follow();
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
