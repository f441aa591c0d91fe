import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import { readConfig, trainSensor, type Executor } from '@hm/pipeline';
import {
  formatRatio,
  formatTime,
  hasPeer,
  printTable,
  runPeer,
  scratchFolder,
} from '../harness.js';

const ROWS = 1800;
const COLUMNS = 750;

/**
 * A simulated linked table of the silicon paper's size, which selection cuts to about 140 columns
 * as it did there: 140 drifting states, five instruments on each, and 50 more on ten of their sums.
 */
function linkedTable(): Record<string, Float64Array> {
  const random = createRandom(1);
  const series = (value: (row: number) => number): Float64Array =>
    Float64Array.from({ length: ROWS }, (_, row) => value(row));
  const states = Array.from({ length: 140 }, () => {
    let level = 0;
    return series(() => (level = 0.8 * level + 0.6 * random.normal()));
  });
  const sums = states
    .slice(0, 10)
    .map((_, k) =>
      series((row) => (states[20 + 2 * k][row] + states[21 + 2 * k][row]) / Math.SQRT2),
    );
  const hidden = [...states, ...sums];
  const columns = Array.from({ length: COLUMNS }, (_, j) =>
    series((row) => hidden[j % hidden.length][row] + 0.1 * random.normal()),
  );
  const past = (state: number, row: number, lag: number): number =>
    states[state][Math.max(0, row - lag)];
  const y = series(
    (row) =>
      0.9 +
      0.13 * past(0, row, 4) -
      0.11 * past(1, row, 0) +
      0.1 * Math.tanh(2 * past(2, row, 2)) +
      0.04 * past(3, row, 0) * past(4, row, 0) +
      0.05 * random.normal(),
  );
  return { ...Object.fromEntries(columns.map((values, j) => [`x${j}`, values])), y };
}

export async function timePaperPreset(executor: Executor): Promise<void> {
  const data = linkedTable();
  const config = readConfig({
    target: { column: 'y' },
    preset: 'silicon-paper',
    test: { refitEvery: ROWS },
  });
  const start = performance.now();
  const { evaluation } = await trainSensor(config, { data }, { executor });
  const ms = performance.now() - start;

  let peer: { ms: number; selectionMs: number; mae: number; inputs: number } | undefined;
  if (
    hasPeer('Python with XGBoost, statsmodels and Optuna', 'python3', [
      '-c',
      'import xgboost, statsmodels, optuna',
    ])
  ) {
    const file = join(scratchFolder(), 'table.bin');
    writeFileSync(
      file,
      Buffer.concat(Object.values(data).map(({ buffer }) => new Uint8Array(buffer))),
    );
    const script = fileURLToPath(new URL('paper.py', import.meta.url));
    peer = runPeer(
      'python3',
      [script, file, ...[ROWS, COLUMNS, config.tuning?.trials].map(String)],
      executor.threads,
    ) as typeof peer;
  }
  const inputs = evaluation.data.funnel.at(-1)?.columns;
  printTable([
    {
      work: "the silicon paper's preset, 1,800 × 750",
      Python: peer ? `${formatTime(peer.ms)} (selection ${formatTime(peer.selectionMs)})` : '–',
      ours: formatTime(ms),
      'times faster': formatRatio(peer?.ms, ms),
      'test MAE, theirs and ours': `${peer?.mae.toFixed(4) ?? '–'}, ${evaluation.test.score.mae.toFixed(4)}`,
      'inputs kept': `${peer?.inputs ?? '–'}, ${inputs ?? '–'}`,
    },
  ]);
}
