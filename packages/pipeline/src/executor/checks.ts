import { check, type Check } from '@hm/core';
import type { Executor } from './executor.js';

/** Checks an `executor` option. */
export const executorCheck: Check<Executor> = /* @__PURE__ */ check.matching(
  'an executor, such as the result of createWorkerPool()',
  (value): value is Executor => typeof (value as Partial<Executor> | null)?.run === 'function',
);
