import { fileURLToPath } from 'node:url';
import { hasPeer, runPeer } from '../harness.js';

/** A timed run. `total` sums its result, to show that both sides did the same work. */
export interface Run {
  ms: number;
  total: number;
  megabytes?: number;
}

const hasPandas = hasPeer('pandas', 'python3', ['-c', 'import pandas, scipy']);

/** Runs a task of peer.py, and refuses results that differ from ours. */
export function runPandas(args: string[], ours: Run[]): Run[] | undefined {
  if (!hasPandas) return undefined;
  const script = fileURLToPath(new URL('peer.py', import.meta.url));
  const theirs = runPeer('python3', [script, ...args], 2) as Run[];
  ours.forEach(({ total }, i) => {
    if (Math.abs(theirs[i].total - total) <= 1e-9 * Math.abs(total)) return;
    throw new Error(`${args.join(' ')}: pandas sums to ${theirs[i].total}, and we to ${total}.`);
  });
  return theirs;
}

export const totalOf = (values: Float64Array): number =>
  values.reduce((sum, value) => sum + (value || 0), 0);
