import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchFeatures } from '@hm/core';
import { fitGbtree } from '@hm/gbtree';
import { expectClose } from '../../../test/support/index.js';
import { depthOf, goesRight, INPUT_RULES, isSplit } from '../src/model/tree.js';
import { rootsOf, rowOf, simulate } from './support.js';

const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1));
const sizeOf = (set) => set.toString(2).replaceAll('0', '').length;

/** The expected margin when the features in the bit set `known` are those of the row. */
function expectation(node, row, known) {
  if (!isSplit(node)) return node.value;
  if ((known >> node.feature) & 1) {
    return expectation(goesRight(node, row[node.feature]) ? node.right : node.left, row, known);
  }
  const weighted = [node.left, node.right].map(
    (child) => child.cover * expectation(child, row, known),
  );
  return (weighted[0] + weighted[1]) / node.cover;
}

/** Shapley values and interaction indices from their definitions, over all subsets. */
function enumerate(roots, row) {
  const n = row.length;
  const worth = Array.from({ length: 2 ** n }, (_, set) =>
    roots.reduce((sum, root) => sum + expectation(root, row, set), 0),
  );
  const overSubsets = (without, players, change) =>
    worth.reduce((sum, _, set) => {
      const share =
        (factorial(sizeOf(set)) * factorial(players - sizeOf(set) - 1)) / factorial(players);
      return set & without ? sum : sum + share * change(set);
    }, 0);
  const bits = row.map((_, j) => 1 << j);
  const values = bits.map((i) => overSubsets(i, n, (set) => worth[set | i] - worth[set]));
  const pairs = bits.map((i) =>
    bits.map((j) =>
      i === j
        ? 0
        : overSubsets(
            i | j,
            n - 1,
            (set) => worth[set | i | j] - worth[set | i] - worth[set | j] + worth[set],
          ) / 2,
    ),
  );
  pairs.forEach((line, j) => (line[j] = values[j] - line.reduce((a, b) => a + b)));
  return { values, pairs };
}

describe('SHAP', () => {
  it('equals subset enumeration, and so do its interaction values', () => {
    const [seeds, depths, extras] = [
      fc.nat(),
      fc.integer({ min: 1, max: 14 }),
      fc.integer({ min: 0, max: 4 }),
    ];
    fc.assert(
      fc.property(seeds, depths, extras, (seed, maxDepth, extra) => {
        const { x, y } = simulate(120, seed, extra);
        const model = fitGbtree(x, y, { rounds: 2, maxDepth, lambda: 0, baseScore: 0 });
        const rows = [rowOf(simulate(1, seed + 1, extra).x, 0)];
        const coded = matchFeatures(rows, model.schema, INPUT_RULES).columns.map(
          ([value]) => value,
        );
        const { values, pairs } = enumerate(rootsOf(model), coded);
        const bias = rootsOf(model).reduce((sum, root) => sum + expectation(root, coded, 0), 0);
        expectClose(model.shap(rows), [...values, bias], 1e-11);
        const matrix = [...pairs.map((line) => [...line, 0]), [...values.map(() => 0), bias]];
        expectClose(model.shapInteractions(rows), matrix.flat(), 1e-11);
      }),
      { numRuns: 60 },
    );
  });

  it('sums to the margin, for every row and class of deep trees', () => {
    const { x, y } = simulate(700, 5, 20);
    const classes = y.map((_, i) => i % 3);
    const model = fitGbtree(x, classes, {
      objective: 'multi:softprob',
      rounds: 2,
      maxDepth: 0,
      minChildWeight: 0,
    });
    expect(Math.max(...rootsOf(model).map(depthOf))).toBeGreaterThan(12);
    const sumsOf = (values, width) =>
      Array.from({ length: values.length / width }, (_, i) =>
        values.subarray(i * width, (i + 1) * width).reduce((a, b) => a + b),
      );
    const shap = model.shap(x);
    expectClose(sumsOf(shap, 25), model.predict(x, { margin: true }), 1e-11);
    const rows = [0, 699].map((i) => rowOf(x, i));
    expectClose(model.shap(rows).subarray(75), shap.subarray(699 * 75), 1e-14);
    const all = model.shapInteractions(x);
    expectClose(model.shapInteractions(rows).subarray(3 * 625), all.subarray(699 * 3 * 625), 1e-14);
    expectClose(sumsOf(all, 25), shap, 1e-11);
  });
});

describe('a small model', () => {
  const x = {
    'wind rate': [1.5, 1.5, 27.3, 27.3, NaN, NaN],
    tap: ['a', 'b', 'a', 'a', 'a', 'a'],
    idle: [0, 0, 0, 0, 0, 0],
  };
  const model = fitGbtree(x, [0, 2, 10, 10, 10, 10], {
    rounds: 1,
    lambda: 0,
    learningRate: 1,
    baseScore: 0,
  });

  it('dumps as readable text', () => {
    expect(model.dump(0).split('\n')).toEqual([
      'if "wind rate" < 27.3  (gain 108, cover 6)',
      '  if tap not in {"b"} or missing  (gain 2, cover 2)',
      '    0  (cover 1)',
      '  else',
      '    2  (cover 1)',
      'else',
      '  10  (cover 4)',
    ]);
  });

  it('has the importances that its splits give', () => {
    expect(model.importance('weight')).toEqual({ 'wind rate': 1, tap: 1, idle: 0 });
    expect(model.importance('totalCover')).toEqual({ 'wind rate': 6, tap: 2, idle: 0 });
    expectClose(Object.values(model.importance()), [108, 2, 0], 1e-9);
  });
});
