import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { MarsSettings } from '@hm/mars';
import { runPeer, scratchFolder } from '../harness.js';
import type { Data, Rolling } from './cases.js';

const EARTH_NAMES = {
  maxDegree: 'degree',
  maxTerms: 'nk',
  penalty: 'penalty',
  threshold: 'thresh',
};

let folder: string | undefined;

/** Runs an R script of this folder on columns, which it reads from the file named first. */
export function runScript(name: string, columns: Float64Array[], args: unknown[]): unknown {
  const file = join((folder ??= scratchFolder()), 'data.bin');
  writeFileSync(file, Buffer.concat(columns.map((values) => new Uint8Array(values.buffer))));
  const script = fileURLToPath(new URL(name, import.meta.url));
  return runPeer('Rscript', [script, file, ...args.map(String)]);
}

/** earth's median time and its RSS, and on a moving window the mean absolute error of its forecasts. */
export function runEarth(
  { x, y, weights }: Data,
  settings: MarsSettings,
  runs: number,
  rolling?: Rolling,
): { ms: number; rss: number; mae: number } {
  const inputs = Object.values(x);
  const earthArguments = Object.entries(EARTH_NAMES)
    .filter(([ours]) => ours in settings)
    .map(([ours, theirs]) => `${theirs} = ${String(settings[ours as keyof MarsSettings])}`)
    .concat(`weights = ${weights ? 'w' : 'NULL'}`);
  const { window = 0, lags = 0, steps = 0, refitEvery = 1 } = rolling ?? {};
  const sizes = [y.length, inputs.length, runs, window, lags, steps, refitEvery];
  const args = [...sizes, earthArguments.join(', ')];
  return runScript('earth.R', [...inputs, y, weights ?? y], args) as ReturnType<typeof runEarth>;
}
