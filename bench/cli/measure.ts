import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { median, scratchFolder } from '../harness.js';

/** From a process's start to its exit, and its peak resident size. */
export interface Cost {
  ms: number;
  bytes: number;
}

/** Where the processes run. */
export const FOLDER = scratchFolder();

const PROBE = join(FOLDER, 'probe.cjs');
writeFileSync(
  PROBE,
  `process.on('exit', () => require('fs').writeSync(3, String(process.resourceUsage().maxRSS)));`,
);

/** The median cost of some runs of a program that writes its peak memory, in kB, to file 3. */
export function measure(command: string, args: string[], runs: number): Cost {
  const costs = Array.from({ length: runs }, () => {
    const start = performance.now();
    const { status, stderr, output } = spawnSync(command, args, {
      cwd: FOLDER,
      encoding: 'utf8',
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
    return { ms: performance.now() - start, bytes: 1024 * Number(output[3]) };
  });
  return { ms: median(costs.map(({ ms }) => ms)), bytes: median(costs.map(({ bytes }) => bytes)) };
}

export const measureNode = (args: string[], runs: number): Cost =>
  measure(process.execPath, ['--require', PROBE, ...args], runs);
