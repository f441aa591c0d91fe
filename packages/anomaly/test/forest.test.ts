import { fitIsolationForest, loadIsolationForest } from '@hm/anomaly';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support/index.js';
import { chemistry, clustered, count, mean, ORDINARY, series } from './data.js';

/** c(n) of Liu, Ting and Zhou. */
const c = (n) => (n <= 2 ? n - 1 : 2 * (Math.log(n - 1) + 0.5772156649015329) - (2 * (n - 1)) / n);

function pathLength(tree, terms, row, node = 0) {
  const k = tree.splits.indexOf(node);
  if (k < 0) return c(tree.sizes[node]);
  const via = (child) => 1 + pathLength(tree, terms, row, child);
  let key = terms === 1 ? row[tree.columns[k]] : 0;
  for (let t = k * terms; terms > 1 && t < (k + 1) * terms; t++) {
    key += tree.weights[t] * (row[tree.columns[t]] - tree.centres[t]) || 0;
  }
  const [left, right] = [2 * k + 1, 2 * k + 2];
  if (!Number.isNaN(key)) return via(key > tree.cuts[k] ? right : left);
  return (tree.sizes[left] * via(left) + tree.sizes[right] * via(right)) / tree.sizes[node];
}

function plainScores(forest, x) {
  const { trees, terms, scales } = loadIsolationForest(JSON.stringify(forest)).toJSON();
  return x.map((row) => {
    if (row.every(Number.isNaN)) return NaN;
    const standard = row.map((value, j) => (value - scales[j].centre) / scales[j].scale);
    const lengths = trees.map((tree) => pathLength(tree, terms, standard));
    return 2 ** (-mean(lengths) / c(forest.sampleSize));
  });
}

describe('an isolation forest', () => {
  it("scores the paper's formula on a plain walk of its saved trees", () => {
    const shapes = fc.record({
      rows: fc.integer({ min: 20, max: 300 }),
      width: fc.integer({ min: 1, max: 6 }),
      missing: fc.constantFrom(0, 0.2),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(shapes, fc.constantFrom('axis', 'oblique'), (shape, splits) => {
        const x = clustered({ ...shape, clusters: 2 });
        const forest = fitIsolationForest(x, {
          trees: 4,
          sampleSize: 50,
          splits,
          rangePenalty: false,
        });
        const rows = splits === 'axis' ? clustered({ ...shape, missing: 0, clusters: 2 }) : x;
        expectClose(forest.score(rows), plainScores(forest, rows), 1e-12);
      }),
    );
  });

  it('scores a row with gaps near the average over both ways at each missing value', () => {
    const x = clustered({ rows: 300, width: 4, clusters: 2, missing: 0.3 });
    const forest = fitIsolationForest(x, { rangePenalty: false });
    const rows = x.filter((row) => row.some(Number.isNaN) && !row.every(Number.isNaN));
    const expected = plainScores(forest, rows);
    const errors = forest.score(rows).map((score, i) => Math.abs(score - expected[i]));
    expect(mean(errors)).toBeLessThan(0.006);
    expect(Math.max(...errors)).toBeLessThan(0.025);
  });

  it('follows its seed and its sizes', () => {
    const x = chemistry(100);
    const [a, b] = [1, 2].map((seed) => fitIsolationForest(x, { seed, trees: 7 }));
    expect(a.score(x)).not.toEqual(b.score(x));
    expect([a.trees, a.sampleSize]).toEqual([7, 100]);
  });

  it('sees a broken correlation better with oblique splits', () => {
    const x = chemistry(1000).map(({ si, ti }) => ({ si, ti }));
    const rank = (splits) => {
      const forest = fitIsolationForest(x, { splits });
      const score = forest.scoreOne({ si: 0.55, ti: 0.027 });
      return forest.score(x).filter((other) => other > score).length;
    };
    expect(rank('oblique')).toBeLessThan(rank('axis'));
  });

  it('tells a value far past the training range from one at its end only by the range penalty', () => {
    const rows = [1600, 1e4].map((temp) => ({ ...ORDINARY, temp }));
    const [plain, penalised] = [false, true].map((rangePenalty) =>
      fitIsolationForest(chemistry(1000), { rangePenalty }).score(rows),
    );
    expect(plain[1]).toBe(plain[0]);
    expect(penalised[1]).toBeGreaterThan(plain[1] + 1);
  });

  it.each([
    [500, 1],
    [2000, 2],
    [2000, 12],
  ])('flags 7 deviations in one column, after %d Gaussian rows of %d', (length, width) => {
    for (let seed = 0; seed < 10; seed++) {
      const x = series(
        length,
        (r) => Array.from({ length: width }, () => 50 + 3 * r.normal()),
        seed,
      );
      const rows = [29, 71].map((far) => x[0].map((_, j) => (j === seed % width ? far : 50)));
      expect([...fitIsolationForest(x).flag(rows)]).toEqual([1, 1]);
    }
  });

  it('leaves a long tail its room, and still guards the short side', () => {
    const skewed = (seed) => series(2000, (r) => [Math.exp(r.normal()), r.normal()], seed);
    const forest = fitIsolationForest(skewed(1));
    expect(count(forest.flag(skewed(2)))).toBeLessThan(4);
    expect([...forest.flag([[-4, 0]])]).toEqual([1]);
  });

  it('refuses a saved tree that loops', () => {
    const saved = fitIsolationForest(chemistry(100)).toJSON();
    saved.trees[0].splits[1] = 3;
    expectHmError(() => loadIsolationForest(saved), 'invalid-file', /trees\[0\].splits\[1\]/);
  });
});
