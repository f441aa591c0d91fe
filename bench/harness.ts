import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The real plant data beside the checkout, whether this file runs as source or from `bench/dist`. */
export const DATA = fileURLToPath(
  new URL('../../shared/data/', import.meta.url.replace('/bench/dist/', '/')),
);

/** The built command. */
export const HM = fileURLToPath(
  new URL('../packages/cli/dist/hm.js', import.meta.url.replace('/bench/dist/', '/')),
);

/** The middle value. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The median milliseconds of `runs` calls, after `warmUps` that are not timed. */
export function time(work: () => unknown, runs: number, warmUps = 1): number {
  for (let i = 0; i < warmUps; i++) work();
  return median(
    Array.from({ length: runs }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
}

/** Whether a peer is on PATH, going by a command that loads it. Says so when it is not. */
export function hasPeer(name: string, command: string, args: string[]): boolean {
  if (spawnSync(command, args).status === 0) return true;
  console.log(
    `${name} was not found, so we are timed alone. See docs/benchmarks.md to install it.\n`,
  );
  return false;
}

/** The environment that holds a peer's libraries to `threads`. */
export function peerEnvironment(threads = 1): NodeJS.ProcessEnv {
  // A kernel forced on OpenBLAS would slow the peer down.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  return { ...env, OMP_NUM_THREADS: String(threads), OPENBLAS_NUM_THREADS: String(threads) };
}

/** Runs a peer's script, which prints its results as JSON, with its libraries held to `threads`. */
export function runPeer(command: string, args: string[], threads = 1): unknown {
  const result = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: peerEnvironment(threads),
  });
  if (result.status !== 0) throw new Error(`${command} failed:\n${result.stderr}`);
  return JSON.parse(result.stdout);
}

/** A folder for the data that a peer reads. It is removed on exit. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hm-bench-'));
  process.on('exit', () => {
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

/** Milliseconds to three digits, in a unit that suits them. */
export function formatTime(ms: number): string {
  const [value, unit] = ms >= 1000 ? [ms / 1000, 's'] : ms >= 0.1 ? [ms, 'ms'] : [ms * 1000, 'µs'];
  return `${Number(value.toPrecision(3))} ${unit}`;
}

/** How many times faster we are, or a dash without the peer. */
export function formatRatio(peerMs: number | undefined, ourMs: number): string {
  return peerMs === undefined ? '–' : `${(peerMs / ourMs).toFixed(1)}×`;
}

/** Prints rows as a Markdown table, headed by the first row's keys. */
export function printTable(rows: readonly Record<string, string>[]): void {
  const header = Object.keys(rows[0]);
  const cells = rows.map((row) => header.map((key) => row[key]));
  const widths = header.map((key, j) => Math.max(key.length, ...cells.map((row) => row[j].length)));
  for (const line of [header, widths.map((width) => '-'.repeat(width)), ...cells]) {
    console.log(`| ${line.map((cell, j) => cell.padEnd(widths[j])).join(' | ')} |`);
  }
  console.log();
}
