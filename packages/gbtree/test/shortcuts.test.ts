import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '@hm/core';
import { binFeatures, fitGbtree } from '@hm/gbtree';
import { expectClose } from '../../../test/support/index.js';
import { goesRight, isSplit } from '../src/model/tree.js';
import { rootsOf } from './support.js';

const seeds = fc.integer({ min: 0, max: 1e9 });

describe('coarse columns that share a byte', () => {
  it('give the trees that they give apart', () => {
    const settings = fc.record({
      objective: fc.constantFrom('reg:squarederror', 'reg:absoluteerror'),
      maxDepth: fc.constantFrom(3, 10),
    });
    fc.assert(
      fc.property(seeds, settings, (seed, options) => {
        const random = createRandom(seed);
        const draw = (count, missing = 0) =>
          Array.from({ length: 5301 }, () =>
            random.uniform() < missing ? NaN : random.below(count),
          );
        const [a, b, c, d, e] = [draw(2), draw(3, 0.2), draw(3), draw(9), draw(8, 0.1)];
        const words = c.map((code) => `level ${code}`);
        const y = a.map((_, i) => a[i] * c[i] + (b[i] || 0) + Math.sin(d[i]) + random.normal());
        // A column whose values all lie in rows of weight 0 is never split on, but takes a byte.
        const weights = y.map((_, i) => +(i >= 200));
        const gap = y.map((_, i) => (i < 200 ? i : 0));
        const together = binFeatures({ a, b, words, d, e });
        const apart = binFeatures({ a, gap, b, gap2: gap, words, gap3: gap, d, gap4: gap, e });
        expect([together.matrix.bundles.length, apart.matrix.bundles.length]).toEqual([2, 9]);
        const grown = (x) => fitGbtree(x, y, { ...options, weights, rounds: 2 }).dump(1);
        expect(grown(together)).toBe(grown(apart));
      }),
      { numRuns: 6 },
    );
  });
});

describe('rough sums', () => {
  /** Grows one tree on these derivatives, and returns its root and each node with its exact sums. */
  function grow(columns, gradient, hessian, options) {
    const objective = () => ({ gradient, hessian });
    const model = fitGbtree(columns, gradient, {
      objective,
      rounds: 1,
      learningRate: 1,
      ...options,
    });
    const sum = (values, rows) => rows.reduce((total, i) => total + values[i], 0);
    const walk = (node, rows) => {
      const own = { node, gradient: sum(gradient, rows), hessian: sum(hessian, rows) };
      if (!isSplit(node)) return [own];
      const side = (right) =>
        rows.filter((i) => goesRight(node, columns[node.feature][i]) === right);
      return [own, ...walk(node.left, side(false)), ...walk(node.right, side(true))];
    };
    return walk(rootsOf(model)[0], [...gradient.keys()]);
  }

  it('leave the leaves and covers exact', () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const random = createRandom(seed);
        const draw = (value) => Float64Array.from({ length: 3000 }, value);
        const columns = { 0: draw(() => random.normal()), 1: draw(() => random.normal()) };
        const hessians = draw(() => random.uniform());
        const gradients = draw((_, i) => columns[0][i] + random.normal());
        for (const { node, gradient, hessian } of grow(columns, gradients, hessians)) {
          expectClose(node.cover, hessian, 1e-9);
          if (!isSplit(node)) expectClose(node.value, -gradient / (hessian + 1), 1e-9);
        }
      }),
      { numRuns: 5 },
    );
  });

  it('see rows whose derivatives are each less than half a unit', () => {
    const rows = 200_000;
    const x = Float64Array.from({ length: rows }, (_, i) => i);
    // The first half is all noise. The second is a confident class, and then the other.
    const hessians = x.map((i) => (i < rows / 2 ? 1 : 5e-4));
    const gradients = x.map((i) => (i < rows / 2 ? (-1) ** i : i < 0.75 * rows ? 5e-4 : -5e-4));
    const [{ node }] = grow({ 0: x }, gradients, hessians, { maxDepth: 1 });
    expectClose(node.threshold / rows, 0.75, 0.02);
  });
});
