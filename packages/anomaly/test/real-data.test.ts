import { fitSentinelDetector } from '@hm/anomaly';
import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { forestAuc, plantedSpikes, SERIES, skabResults } from '../../../bench/anomaly/real-data.js';
import { hasShared, sharedPath } from '../../../test/support/index.js';
import { mean } from './data.js';

describe.skipIf(!hasShared())('on real data', () => {
  // scikit-learn's mean AUC over ten seeds.
  it.each([
    ['cardio', 0.933],
    ['ionosphere', 0.856],
  ])("the forest's AUC on %s is within 0.01 of %d or better", (table, peer) => {
    expect(forestAuc(table)).toBeGreaterThan(peer - 0.01);
  });

  it.each(Object.values(SERIES))('spikes planted in %s are found', (path) => {
    const moderate = plantedSpikes(path, 5);
    for (const { recall } of moderate) expect(recall).toBeGreaterThanOrEqual(0.95);
    expect(mean(moderate.map(({ falseAlarms }) => falseAlarms))).toBeLessThan(0.03);
  });

  it("the joint detectors see SKAB's long episodes", () => {
    const [, forest, mixture] = skabResults();
    expect(Math.min(forest.auc, mixture.auc)).toBeGreaterThan(0.75);
  });

  it('−200, and nothing else, is a sentinel in every column of the air-quality table', () => {
    const name = readdirSync(sharedPath('data/air-quality')).find((file) => file.endsWith('.csv'));
    const lines = readFileSync(sharedPath(`data/air-quality/${name}`), 'utf8')
      .split('\n')
      .slice(1);
    const rows = lines.map((line) => line.replaceAll(',', '.').split(';').map(parseFloat));
    for (let j = 2; j < 15; j++) {
      expect(fitSentinelDetector(rows.map((row) => row[j])).rules.sentinel.values).toEqual([-200]);
    }
  });
});
