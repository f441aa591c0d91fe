import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { STATUS_WORDS } from '../../examples/furnace/faults.js';
import { FULL_SIZE, simulateFurnace } from '../../examples/furnace/simulate.js';
import { writeFurnace } from '../../examples/furnace/write.js';
import { formatRatio, formatTime, printTable, runPeer, scratchFolder } from '../harness.js';
import { runPandas, type Run } from './peer.js';

/** Reads the files once, so that the run that follows finds them in the system's cache. */
function warmed(folder: string): string {
  const minutes = join(folder, 'minutes');
  for (const file of readdirSync(minutes)) readFileSync(join(minutes, file));
  return folder;
}

function runOurs(folder: string, threads: number, task: 'mean' | 'median' | 'six' | 'grid'): Run {
  const script = fileURLToPath(new URL('reduce-once.ts', import.meta.url));
  const args = [...process.execArgv, script, warmed(folder), String(threads), task];
  return runPeer(process.execPath, args) as Run;
}

async function written(days: number): Promise<string> {
  const folder = scratchFolder();
  await writeFurnace(simulateFurnace({ ...FULL_SIZE, days }), folder);
  return folder;
}

const middleRun = (runs: Run[]): Run | undefined => runs.toSorted((a, b) => a.ms - b.ms).at(1);

let made: Promise<string> | undefined;

/** `given` is a folder that already holds the full-size furnace. */
const fullSize = async (given?: string): Promise<string> =>
  given ?? (made ??= written(FULL_SIZE.days));

const row = (run: string, { ms, megabytes = NaN }: Run) => ({
  run,
  time: formatTime(ms),
  'peak memory': `${megabytes.toFixed(0)} MB`,
});

export async function benchFurnace(given: string | undefined): Promise<void> {
  const folder = await fullSize(given);
  const rounds = [1, 2, 3].map(() => {
    const ours = runOurs(folder, 2, 'mean');
    return [ours, runPandas(['furnace', warmed(folder), JSON.stringify(STATUS_WORDS)], ours)];
  });
  const runs = [0, 1].map((side) => middleRun(rounds.flatMap((pair) => pair[side] ?? [])));
  printTable(
    ['linkFiles, two threads', 'pandas'].flatMap((name, side) => {
      const run = runs[side];
      return run ? { ...row(name, run), speed: formatRatio(runs[1]?.ms, run.ms) } : [];
    }),
  );
}

/** The other ways to reduce the same files, timed once each. */
export async function benchVariants(given: string | undefined): Promise<void> {
  const folder = await fullSize(given);
  printTable([
    row('means, one thread', runOurs(folder, 1, 'mean')),
    row('means, one thread, a tenth of the days', runOurs(await written(18), 1, 'mean')),
    row('six statistics, two threads', runOurs(folder, 2, 'six')),
    row('the same from an hourly grid, two threads', runOurs(folder, 2, 'grid')),
    row('medians, two threads', runOurs(folder, 2, 'median')),
  ]);
}
