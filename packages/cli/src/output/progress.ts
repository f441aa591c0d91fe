import type { Progress } from '@hm/core';
import type { Terminal } from './terminal.js';

const BAR = 20;

/** Shows a stage of work, with a bar if it has several steps. */
export function showProgress(terminal: Terminal, label: string, progress?: Progress): void {
  const { done = 0, total = 0 } = progress ?? {};
  const bar = '#'.repeat(Math.round((BAR * done) / Math.max(total, 1))).padEnd(BAR, '-');
  terminal.status?.(total > 1 ? `${label} [${bar}] ${done}/${total}` : `${label}…`);
}
