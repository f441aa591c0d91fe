import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { binFeatures, fitGbtree } from '@hm/gbtree';
import { fitGbtreeParallel } from '@hm/gbtree/node';
import { createTeamMemory, SharedTeam } from '../src/node/shared-team.js';
import { copied, LABELS, simulate } from './support.js';

const { x, y } = simulate(3500, 1, 7);

async function expectSameTrees(features, labels, options, threads) {
  const parallel = await fitGbtreeParallel(features, labels, { ...options, threads });
  expect(JSON.stringify(parallel)).toBe(JSON.stringify(fitGbtree(features, labels, options)));
}

describe('fitGbtreeParallel', () => {
  it('grows the same trees on any number of threads', async () => {
    const anyOptions = fc.record({
      objective: fc.constantFrom('reg:squarederror', 'reg:absoluteerror', 'multi:softprob'),
      maxDepth: fc.integer({ min: 3, max: 9 }),
      maxLeaves: fc.constantFrom(0, 30),
      growPolicy: fc.constantFrom('depthwise', 'lossguide'),
      subsample: fc.constantFrom(1, 0.6),
      colsampleBytree: fc.constantFrom(1, 0.4),
      colsampleBynode: fc.constantFrom(1, 0.7),
      weights: fc.constantFrom(
        undefined,
        y.map((_, i) => i % 3),
      ),
      seed: fc.nat(),
    });
    await fc.assert(
      fc.asyncProperty(anyOptions, fc.integer({ min: 2, max: 3 }), (options, threads) =>
        expectSameTrees(x, y.map(LABELS[options.objective]), { ...options, rounds: 2 }, threads),
      ),
      { numRuns: 8 },
    );
  });

  it('does so with reused bins, a custom objective, early stopping and an outlier', async () => {
    const objective = (margins, labels) => ({
      gradient: margins.map((margin, i) => margin - labels[i]),
      hessian: margins.map(() => 1),
    });
    const evalSets = [simulate(200, 2, 7)];
    await expectSameTrees(binFeatures(x), y, { objective, evalSets, earlyStoppingRounds: 2 }, 2);
    await expectSameTrees(x, y.with(9, 1e20), { rounds: 3, baseScore: 0 }, 2);
    await expectSameTrees(x, y, { rounds: 3 }, undefined);
  });

  it('does so on a table too large for the cache', async () => {
    const large = simulate(40_000, 2, 26);
    for (const colsampleBytree of [1, 0.3]) {
      const options = { rounds: 2, colsampleBytree, subsample: 0.9 };
      await expectSameTrees(large.x, large.y, options, 2);
      // A continued fit routes the raw values, where the longer one routed bins.
      const initialModel = fitGbtree(large.x, large.y, { ...options, rounds: 1 });
      const continued = fitGbtree(large.x, large.y, { ...options, rounds: 1, initialModel });
      expect(continued.toJSON()).toEqual(fitGbtree(large.x, large.y, options).toJSON());
    }
  });

  it('does so on a table that is read in order for several nodes at once', async () => {
    const large = copied(70_000, 20);
    await expectSameTrees(large.x, large.y, { rounds: 2, colsampleBynode: 0.5 }, 2);
  });

  it('is cancelled from the event loop', async () => {
    const controller = new AbortController();
    const onProgress = () => setTimeout(() => controller.abort());
    const options = { rounds: 1e6, threads: 2, signal: controller.signal, onProgress };
    await expect(fitGbtreeParallel(x, y, options)).rejects.toMatchObject({ code: 'aborted' });
  });

  it('gives up on a thread that died without a word', () => {
    const first = new SharedTeam(0, createTeamMemory(2, 1), 1);
    expect(() => first.exchange(new Float64Array(1))).toThrow(/worker thread stopped/);
  });

  it('passes on errors, wherever they arise', async () => {
    const objective = () => {
      throw new RangeError('mine');
    };
    await expect(fitGbtreeParallel(x, y, { objective, threads: 2 })).rejects.toThrow('mine');
    await expect(fitGbtreeParallel(x, y, { learningRate: 1e50, threads: 2 })).rejects.toThrow(
      /overflowed/,
    );
    await expect(fitGbtreeParallel(x, y, { threads: 0 })).rejects.toMatchObject({
      code: 'invalid-option',
    });
  });
});
