import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { suitsSlicer } from '../src/model/block-slicer.js';
import { flatten } from '../src/model/flat.js';
import { Predictor } from '../src/model/predictor.js';
import { goesRight, isSplit } from '../src/model/tree.js';

const FEATURES = 4;
const ROWS = 1201;
const ODD = [0, -0, 1, 1e300, -1e300, Infinity];

/** Ragged trees, some of them one leaf, with thresholds that inputs often equal. */
function anyTrees(random, count, maxDepth, outputs) {
  const number = () => (random.below(4) > 0 ? random.normal() : ODD[random.below(ODD.length)]);
  const grow = (depth) =>
    depth === maxDepth || random.below(5) < Math.min(2, 1 + depth)
      ? { value: random.normal() }
      : {
          feature: random.below(FEATURES),
          threshold: number(),
          missingLeft: random.below(2) === 0,
          left: grow(depth + 1),
          right: grow(depth + 1),
        };
  const trees = Array.from({ length: count }, (_, k) => ({ output: k % outputs, root: grow(0) }));
  const columns = Array.from({ length: FEATURES }, () =>
    new Float64Array(ROWS).map(() => (random.below(10) > 0 ? number() : NaN)),
  );
  return { trees, columns };
}

it('rows that go down the trees as sets reach the leaves that they reach one by one', () => {
  const shapes = fc.record({
    seed: fc.nat(),
    count: fc.constantFrom(200, 1100),
    maxDepth: fc.integer({ min: 5, max: 8 }),
    outputs: fc.constantFrom(1, 3),
    float32: fc.boolean(),
    unused: fc.nat(50),
  });
  fc.assert(
    fc.property(shapes, ({ seed, count, maxDepth, outputs, float32, unused }) => {
      const { trees, columns } = anyTrees(createRandom(seed), count, maxDepth, outputs);
      expect(suitsSlicer(flatten(trees), outputs, ROWS)).toBe(true);
      const expected = new (float32 ? Float32Array : Float64Array)(ROWS * outputs);
      for (const { root, output } of trees.slice(0, count - unused)) {
        for (let row = 0; row < ROWS; row++) {
          let node = root;
          while (isSplit(node)) {
            node = goesRight(node, columns[node.feature][row]) ? node.right : node.left;
          }
          expected[row * outputs + output] += node.value;
        }
      }
      const margins = new Float64Array(expected.length);
      const ensemble = { rounds: [trees], intercepts: new Array(outputs), float32 };
      new Predictor(ensemble).addTable(columns, count - unused, margins);
      expect([...margins]).toEqual([...expected]);
    }),
    { numRuns: Math.ceil(0.3 * fc.readConfigureGlobal().numRuns) },
  );
});
