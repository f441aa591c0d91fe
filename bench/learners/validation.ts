import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRandom } from '@hm/core';
import {
  brierScore,
  confusionMatrix,
  crossValidate,
  fitCalibration,
  fitRidge,
  groupedFolds,
  logLoss,
  permutationImportance,
  rocAuc,
  shuffledFolds,
  stratifiedFolds,
} from '@hm/stats';
import {
  formatRatio,
  formatTime,
  hasPeer,
  printTable,
  runPeer,
  scratchFolder,
  time,
} from '../harness.js';

const INPUTS = 10;

function compareOn(rows: number, hasSklearn: boolean): Record<string, string>[] {
  const random = createRandom(0);
  const inputs = Array.from({ length: INPUTS }, () =>
    new Float64Array(rows).map(() => random.normal()),
  );
  const x = Object.fromEntries(inputs.map((values, j) => [`x${j}`, values]));
  const y = inputs[0].map((value, i) => value + inputs[1][i] + random.normal());
  const labels = y.map((value) => Number(value > 0));
  const probabilities = inputs[0].map((value) => 1 / (1 + Math.exp(-2 * value)));
  const predicted = probabilities.map(Math.round);
  const groups = y.map(() => random.below(rows / 20));
  const fit = (part: typeof x, target: Float64Array) => fitRidge(part, target, { penalty: 1 });
  const model = fit(x, y);
  const calibrate = (method: 'platt' | 'isotonic') => () =>
    fitCalibration(probabilities, labels, { method }).calibrate(probabilities);
  const cases: Record<string, () => unknown> = {
    'cross-validate ridge': () => crossValidate(fit, x, y, { folds: shuffledFolds(rows) }),
    'stratified folds': () => stratifiedFolds(labels),
    'grouped folds': () => groupedFolds(groups),
    AUC: () => rocAuc(labels, probabilities),
    'log loss': () => logLoss(labels, probabilities),
    'Brier score': () => brierScore(labels, probabilities),
    'confusion matrix': () => confusionMatrix(labels, predicted),
    'Platt calibration': calibrate('platt'),
    'isotonic calibration': calibrate('isotonic'),
    'permutation importance': () => permutationImportance(model, x, y),
  };

  const file = join(scratchFolder(), 'columns.bin');
  const columns = [y, labels, probabilities, predicted, groups, ...inputs];
  writeFileSync(file, Buffer.concat(columns.map(({ buffer }) => new Uint8Array(buffer))));
  const script = fileURLToPath(new URL('validation_peer.py', import.meta.url));
  const peers = (hasSklearn ? runPeer('python3', [script, file, String(rows)]) : {}) as Partial<
    Record<string, number>
  >;
  return Object.entries(cases).map(([work, run]) => {
    const [ours, theirs] = [time(run, 9, 5), peers[work]];
    return {
      work,
      rows: rows.toLocaleString('en'),
      'scikit-learn': theirs === undefined ? '–' : formatTime(theirs),
      ours: formatTime(ours),
      'times faster': formatRatio(theirs, ours),
    };
  });
}

/** Times folds, metrics, calibration and permutation importance beside validation_peer.py. */
export function compareValidation(): void {
  const hasSklearn = hasPeer('scikit-learn', 'python3', ['-c', 'import sklearn']);
  printTable([1000, 100_000].flatMap((rows) => compareOn(rows, hasSklearn)));
}
