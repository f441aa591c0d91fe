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

type Task = 'mean' | 'median' | 'six' | 'grid';

function runOurs(folder: string, threads: number, task: Task): Run {
  const script = fileURLToPath(new URL('reduce-once.ts', import.meta.url));
  const args = [...process.execArgv, script, warmed(folder), String(threads), task];
  return runPeer(process.execPath, args) as Run;
}

const middleRun = (runs: Run[]): Run | undefined => runs.toSorted((a, b) => a.ms - b.ms).at(1);

/** `given` is a folder that already holds a furnace. Without one, the full-size furnace is written. */
export async function benchFurnace(given: string | undefined): Promise<void> {
  const folder = given ?? scratchFolder();
  if (!given) await writeFurnace(simulateFurnace(FULL_SIZE), folder);
  const rounds = [1, 2, 3].map(() => {
    const ours = runOurs(folder, 2, 'mean');
    const words = JSON.stringify(STATUS_WORDS);
    return [ours, runPandas(['furnace', warmed(folder), words], [ours])?.[0]];
  });
  const [ours, theirs] = [0, 1].map((side) =>
    middleRun(rounds.flatMap((pair) => pair[side] ?? [])),
  );
  const row = (run: string, result: Run | undefined, peer?: Run) => ({
    run,
    time: result ? formatTime(result.ms) : '–',
    'peak memory': result?.megabytes ? `${result.megabytes.toFixed(0)} MB` : '–',
    speed: formatRatio(peer?.ms, result?.ms ?? NaN),
  });
  printTable([
    row('means, pandas', theirs, theirs),
    row('means, two threads', ours, theirs),
    row('means, one thread', runOurs(folder, 1, 'mean'), theirs),
    row('six statistics, two threads', runOurs(folder, 2, 'six')),
    row('the same from an hourly grid, two threads', runOurs(folder, 2, 'grid')),
    row('medians, two threads', runOurs(folder, 2, 'median')),
  ]);
}
