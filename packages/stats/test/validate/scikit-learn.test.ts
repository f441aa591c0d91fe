import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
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
} from '@hm/stats';
import { beforeAll, describe, expect, it } from 'vitest';
import { expectClose, hasPython } from '../../../../test/support/index.js';
import { graded, linearRows } from './support.js';

const cases = [
  [2, 15],
  [2, 1],
  [4, 15],
  [3, 1],
].map(([classes, digits], index) => {
  const { labels, probabilities } = graded(index, 400, classes, digits);
  const later = graded(9, 100, classes).probabilities;
  const predicted = labels.map((label, row) => (row % 3 ? label : row % classes));
  return { index, classes, digits, labels, probabilities, later, predicted };
});
const { x, y } = linearRows(0, 600);
const groups = y.map((_, row) => Math.floor(Math.sqrt(row * 7)) % 23);
const fit = (x, y) => fitRidge(x, y, { penalty: 20 });

describe.skipIf(!hasPython('sklearn'))('beside scikit-learn', () => {
  let peer;
  beforeAll(() => {
    const script = fileURLToPath(new URL('peer.py', import.meta.url));
    const input = JSON.stringify({ cases, x: x.map(Object.values), y, groups });
    const { stdout, stderr } = spawnSync('python3', [script], { input, encoding: 'utf8' });
    expect(stderr).toBe('');
    peer = JSON.parse(stdout);
  });

  describe.each(cases)('$classes classes, with odds of $digits digits', (data) => {
    const { index, labels, probabilities, later, predicted } = data;

    it('has its AUC, log loss and Brier score', () => {
      const ours = [rocAuc, logLoss, brierScore].map((metric) => metric(labels, probabilities));
      expectClose(ours, peer.cases[index].metrics, 1e-12);
    });

    it('has its confusion matrix', () => {
      expect(confusionMatrix(labels, predicted)).toEqual(peer.cases[index].confusion);
    });

    // Its L-BFGS stops at a gradient of 1e-6.
    it.each([
      ['isotonic', 1e-12],
      ['platt', 1e-6],
    ])('has its %s calibration', (method, tolerance) => {
      const calibration = fitCalibration(probabilities, labels, { method });
      expectClose(calibration.calibrate(later), peer.cases[index][method], tolerance);
    });
  });

  it('has its grouped folds', () => {
    expect(groupedFolds(groups).map(({ test }) => test)).toEqual(peer.grouped);
  });

  it.each(['mae', 'rmse', 'r2'])('has its cross-validated %s', (metric) => {
    expectClose(crossValidate(fit, x, y, { metric }).scores, peer.forward[metric], 1e-9);
  });

  it('has its permutation importance, within the error of different shuffles', () => {
    const ours = permutationImportance(fit(x, y), x, y, { repeats: 100 });
    expect(ours.map(({ name }) => name)).toEqual(['a', 'b', 'unused']);
    ours.forEach(({ mean, sd }, j) => {
      expect(Math.abs(mean - peer.importance[j])).toBeLessThan(4 * sd * Math.sqrt(2 / 100));
    });
  });
});
