import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import {
  compareForecasts,
  createIntervals,
  createMonitor,
  scoreForecasts,
  summariseInputs,
} from '@hm/pipeline';
import {
  formatRatio,
  formatTime,
  hasPeer,
  printTable,
  runPeer,
  scratchFolder,
  time,
} from '../harness.js';
import { wander } from './processes.js';

const ROWS = 20_000;
const INPUTS = 12;
const STEPS = 1000;

/** Times scores, comparisons, intervals and the monitor beside the nearest work of judging_peer.py. */
export function compareJudging(): void {
  const random = createRandom(0);
  const columns = Array.from(
    { length: 3 + INPUTS },
    () => new Float64Array(wander(random, ROWS, 0.8)),
  );
  const [actual, predicted, baseline, ...inputs] = columns;
  const named = (rows: number) =>
    Object.fromEntries(inputs.map((values, j) => [`x${j}`, values.subarray(0, rows)]));
  const early = (values: Float64Array): Float64Array => values.subarray(0, 2000);
  const intervals = createIntervals(early(predicted));
  const monitor = createMonitor({
    errors: early(predicted),
    baselineErrors: early(baseline),
    inputs: summariseInputs(named(2000)),
  });
  let row = 2000;
  const feed = (): void => {
    monitor.observeRow(inputs.map((values) => values[row]));
    monitor.observe({ actual: 0, predicted: predicted[row], baseline: baseline[row++] });
  };
  while (row < 2200) feed();

  const cases: [work: string, peer: string, job: string, run: () => unknown][] = [
    [
      'score 20,000 forecasts',
      'scikit-learn metrics',
      'score',
      () => scoreForecasts(actual, predicted),
    ],
    [
      'compare 2,000 with a baseline',
      'SciPy bootstrap',
      'compare',
      () => compareForecasts(early(actual), early(predicted), early(baseline)),
    ],
    [
      'issue and update 1,000 intervals',
      'NumPy quantile',
      'intervals',
      () => {
        for (let i = 0; i < STEPS; i++) intervals.update(actual[i], intervals.interval(0));
      },
    ],
    [
      'summarise 20,000 × 12 inputs',
      'statsmodels acf',
      'summarise',
      () => summariseInputs(named(ROWS)),
    ],
    [
      'monitor one result, and report',
      'SciPy ks_2samp',
      'monitor',
      () => {
        feed();
        return monitor.report();
      },
    ],
  ];

  const file = join(scratchFolder(), 'columns.bin');
  writeFileSync(file, Buffer.concat(columns.map(({ buffer }) => new Uint8Array(buffer))));
  const script = fileURLToPath(new URL('judging_peer.py', import.meta.url));
  const peers = (
    hasPeer('scikit-learn or statsmodels', 'python3', ['-c', 'import sklearn, statsmodels'])
      ? runPeer('python3', [script, file, String(ROWS)])
      : {}
  ) as Partial<Record<string, number>>;
  printTable(
    cases.map(([work, peer, job, run]) => {
      const [ours, theirs] = [time(run, 15, 30), peers[job]];
      return {
        work,
        peer,
        theirs: theirs === undefined ? '–' : formatTime(theirs),
        ours: formatTime(ours),
        'times faster': formatRatio(theirs, ours),
      };
    }),
  );
}
