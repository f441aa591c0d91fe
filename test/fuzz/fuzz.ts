import { Worker } from 'node:worker_threads';

/** A case takes milliseconds. One that is still running after this has hung. */
const MAX_SECONDS = 10;
const MAX_HEAP_MB = 512;
/** Typed arrays lie outside the heap, so the process as a whole is watched too. */
const MAX_PROCESS_MB = 1500;

/** Runs cases from `first` until all are done, or one breaks a cap. Resolves to where to go on, if anywhere. */
function runFrom(workerData, tally) {
  const worker = new Worker(new URL('worker.js', import.meta.url), {
    workerData,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, stackSizeMb: 1 },
  });
  return new Promise((resolve, reject) => {
    let current, since;
    const record = (fault) => tally.faults.push({ ...current, fault });
    const stop = (fault) => {
      clearInterval(watch);
      if (fault) record(fault);
      worker.terminate().then(() => resolve(fault && current.index + 1), reject);
    };
    const watch = setInterval(() => {
      if (!current) return;
      if (performance.now() - since > 1000 * MAX_SECONDS) stop('It hangs.');
      else if (process.memoryUsage.rss() > MAX_PROCESS_MB * 2 ** 20)
        stop('It takes too much memory.');
    }, 50);
    worker.on('message', ({ started, opened, fault, finished }) => {
      if (started) [current, since] = [started, performance.now()];
      if (started) tally.cases++;
      if (opened) tally.opened++;
      if (fault) record(fault);
      if (finished) stop();
    });
    worker.on('error', (error) => {
      if (current) return stop(String(error));
      clearInterval(watch);
      reject(error);
    });
  });
}

/**
 * Gives each reader whose name matches `only` this many damaged files, under caps on time and
 * memory. Resolves to the count of `cases`, how many `opened`, and the `faults`.
 */
export async function fuzz({ seed, rounds, only = '' }) {
  const tally = { cases: 0, opened: 0, faults: [] };
  let first = 0;
  while (first !== undefined) first = await runFrom({ seed, rounds, only, first }, tally);
  return tally;
}
