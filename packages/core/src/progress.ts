import { callback, matching, type OptionShape } from './check.js';
import { HmError } from './error.js';

/** How far a long piece of work has come. */
export interface Progress {
  done: number;
  total: number;
}

/** The options that all long work takes. */
export interface ProgressOptions<Report = Progress> {
  /** Called after each step. */
  onProgress?: (progress: Report) => void;
  /** Stops the work between two steps, with an `HmError` whose code is `aborted`. */
  signal?: AbortSignal;
}

/** The checks for {@link ProgressOptions}, to spread into a function's own. */
export function progressChecks<Report = Progress>(): OptionShape<ProgressOptions<Report>> {
  return {
    onProgress: callback(),
    signal: matching(
      'an AbortSignal',
      (value): value is AbortSignal =>
        typeof value === 'object' && value !== null && 'aborted' in value,
    ),
  };
}

export function abortError(signal: AbortSignal | undefined): HmError {
  return new HmError('aborted', 'The work was cancelled.', { cause: signal?.reason });
}

/** Throws if `signal` has asked for the work to stop. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortError(signal);
}
