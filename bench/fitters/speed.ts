import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { fitGbtree, fitGbtreeClassifier, type Classifier, type Features } from '@hm/gbtree';
import { fitGbtreeClassifierParallel, fitGbtreeParallel } from '@hm/gbtree/node';
import { fitMars, fitMarsClassifier } from '@hm/mars';
import { fitMarsClassifierInWorker, fitMarsInWorker } from '@hm/mars/node';
import { inForm, rowsOf, simulate, writeTable } from '../gbtree/data.js';
import { formatRatio, formatTime, median, runPeer, scratchFolder, time } from '../harness.js';

const [FEATURES, ROUNDS] = [20, 100];
const oneThread = { rounds: ROUNDS, threads: 1 };

/** A fitter's calls, and the command and script that time its peer. */
export interface Fitter {
  name: string;
  peer: readonly [command: string, script: string];
  fit: (x: Features, y: Float32Array) => unknown;
  fitInWorker: (x: Features, y: Float32Array) => Promise<unknown>;
  classify: (x: Features, labels: string[]) => Classifier;
  classifyInWorker: (x: Features, labels: string[]) => Promise<unknown>;
}

export const TREES: Fitter = {
  name: 'trees',
  peer: ['python3', 'speed.py'],
  fit: (x, y) => fitGbtree(x, y, { rounds: ROUNDS }),
  fitInWorker: (x, y) => fitGbtreeParallel(x, y, oneThread),
  classify: (x, labels) => fitGbtreeClassifier(x, labels, { rounds: ROUNDS }),
  classifyInWorker: (x, labels) => fitGbtreeClassifierParallel(x, labels, oneThread),
};

export const MARS: Fitter = {
  name: 'MARS',
  peer: ['Rscript', 'speed.R'],
  fit: fitMars,
  fitInWorker: fitMarsInWorker,
  classify: fitMarsClassifier,
  classifyInWorker: fitMarsClassifierInWorker,
};

interface Timing {
  ms: number;
  /** The longest that the event loop waited, where the work is on another thread. */
  stall?: number;
}

async function timeInWorker(work: () => Promise<unknown>): Promise<Timing> {
  const delays = monitorEventLoopDelay({ resolution: 1 });
  const times: number[] = [];
  delays.enable();
  while (times.length < 3) {
    await setTimeout(5);
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  await setTimeout(5);
  delays.disable();
  return { ms: median(times), stall: delays.max / 1e6 };
}

let folder: string | undefined;

/** The rows of a table of times: a fitter on simulated rows, with 0 classes for regression. */
export async function timeCalls(fitter: Fitter, rows: number, classes: number, withPeer: boolean) {
  const table = simulate({ rows, features: FEATURES, classes }, 1);
  const { x, y } = table;
  writeTable(table, (folder ??= scratchFolder()), 'table');
  const [command, script] = fitter.peer;
  const path = fileURLToPath(new URL(script, import.meta.url));
  const args = [path, join(folder, 'table'), ...[rows, classes, ROUNDS].map(String)];
  const peer = (withPeer ? runPeer(command, args) : {}) as Partial<Record<string, number>>;
  const here = (work: () => unknown): Timing => ({ ms: time(work, 3) });
  const timings: [call: string, peerKey: string, Timing][] = [];
  if (classes > 0) {
    const labels = Array.from(y, (code) => `class ${code}`);
    const model = fitter.classify(x, labels);
    const singles = rowsOf(table).slice(0, 1000);
    timings.push(
      ['fit', 'fit', here(() => fitter.classify(x, labels))],
      ['fit in a worker', 'fit', await timeInWorker(() => fitter.classifyInWorker(x, labels))],
      ['labels', 'predict', here(() => model.predict(x))],
      ['probabilities', 'probabilities', here(() => model.predictProbabilities(x))],
      ['1,000 single rows', 'single', here(() => singles.map((row) => model.predictOne(row)))],
    );
  } else {
    const objects = inForm(table, 'objects') as Record<string, number>[];
    timings.push(
      ['fit in a worker', 'fit', await timeInWorker(() => fitter.fitInWorker(x, y))],
      ['the same from rows', 'fit', await timeInWorker(() => fitter.fitInWorker(objects, y))],
    );
    const texts = objects.map((row) =>
      Object.fromEntries(Object.entries(row).map(([name, value]) => [name, value.toFixed(4)])),
    );
    const peerKey = 'text' in peer ? 'text' : 'fit';
    timings.push(['fit from rows of text', peerKey, here(() => fitter.fit(texts, y))]);
  }
  return timings.map(([call, key, { ms, stall }]) => ({
    model: classes > 0 ? `${fitter.name}, ${classes} classes` : fitter.name,
    rows: rows.toLocaleString('en'),
    call,
    ours: formatTime(ms),
    peer: peer[key] === undefined ? '–' : formatTime(peer[key]),
    ratio: formatRatio(peer[key], ms),
    'longest stall': stall === undefined ? '' : formatTime(stall),
  }));
}
