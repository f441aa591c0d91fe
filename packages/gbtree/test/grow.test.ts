import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '@hm/core';
import { binFeatures, fitGbtree, loadGbtree } from '@hm/gbtree';
import { expectClose } from '../../../test/support/index.js';
import { depthOf, goesRight, isSplit, levelOrder } from '../src/model/tree.js';
import { copied, LABELS, rootsOf, rowOf, simulate } from './support.js';

const seeds = fc.integer({ min: 0, max: 1e9 });
const rmse = (a, b) => Math.sqrt(a.reduce((sum, v, i) => sum + (v - b[i]) ** 2, 0) / a.length);
const splitsOf = (model) => rootsOf(model).flatMap(levelOrder).filter(isSplit);

/** Every way to divide a column's rows: as tests of whether a value goes left. */
function divisions(column, isCategory) {
  const values = [...new Set(column.filter((value) => !Number.isNaN(value)))];
  const tests = isCategory
    ? Array.from({ length: 2 ** values.length }, (_, set) => (v) => (set >> values.indexOf(v)) & 1)
    : values.map((last) => (v) => v <= last);
  return tests.flatMap((test) =>
    [true, false].map((missingLeft) => (v) => (Number.isNaN(v) ? missingLeft : test(v))),
  );
}

describe('the grower', () => {
  it('finds the split that brute force finds, at every node', () => {
    const settings = fc.record({
      rows: fc.integer({ min: 2, max: 400 }),
      distinct: fc.integer({ min: 2, max: 60 }),
      weighted: fc.boolean(),
      lambda: fc.constantFrom(0, 1, 20),
      alpha: fc.constantFrom(0, 0, 2),
      gamma: fc.constantFrom(0, 0.5),
      minChildWeight: fc.constantFrom(0, 1, 7),
    });
    fc.assert(
      fc.property(seeds, settings, (seed, { rows, distinct, weighted, ...options }) => {
        const random = createRandom(seed);
        const draw = (count, missing) =>
          Array.from({ length: rows }, () =>
            random.uniform() < missing ? NaN : random.below(count),
          );
        // Sorting categories by weight finds the best subset only when nothing is penalised.
        const hasCategory = options.lambda + options.alpha + options.minChildWeight === 0;
        const columns = [draw(distinct, 0), draw(distinct, 0.3), draw(2, 0.1), draw(5, 0.1)];
        const last = hasCategory
          ? columns[3].map((code) => (code >= 0 ? `c${code}` : null))
          : columns[3];
        const y = columns[0].map((value) => value / distinct + random.normal());
        const weights = y.map(() => (weighted ? 0.1 + random.uniform() : 1));
        const x = { ...columns, 3: last };
        const model = fitGbtree(x, y, {
          ...options,
          weights,
          rounds: 1,
          maxDepth: 3,
          baseScore: 0,
          maxCatToOnehot: 1,
        });
        const { levels } = model.schema[3];
        if (levels) columns[3] = last.map((level) => (level ? levels.indexOf(level) : NaN));

        const hessian = (set) => set.reduce((sum, i) => sum + weights[i], 0);
        const pull = (set) => {
          const sum = set.reduce((total, i) => total + weights[i] * y[i], 0);
          return Math.sign(sum) * Math.max(Math.abs(sum) - options.alpha, 0);
        };
        const score = (set) => pull(set) ** 2 / (hessian(set) + options.lambda);
        const divide = (set, isLeft) => [set.filter(isLeft), set.filter((i) => !isLeft(i))];
        const gainOf = (set, sides) =>
          sides.every((side) => side.length > 0 && hessian(side) >= options.minChildWeight)
            ? score(sides[0]) + score(sides[1]) - score(set)
            : -Infinity;
        const verify = (node, set, depth) => {
          const gains = columns.flatMap((column, j) =>
            divisions(
              set.map((i) => column[i]),
              j === 3 && levels,
            ).map((isLeft) =>
              gainOf(
                set,
                divide(set, (i) => isLeft(column[i])),
              ),
            ),
          );
          const best = Math.max(...gains);
          if (!isSplit(node)) {
            if (depth < 3) expect(best).toBeLessThan(options.gamma + 2e-6);
            expectClose(node.value, (0.3 * pull(set)) / (hessian(set) + options.lambda), 1e-7);
            return;
          }
          const sides = divide(set, (i) => !goesRight(node, columns[node.feature][i]));
          expectClose([node.gain, gainOf(set, sides)], [best, best], 1e-6);
          verify(node.left, sides[0], depth + 1);
          verify(node.right, sides[1], depth + 1);
        };
        verify(rootsOf(model)[0], [...y.keys()], 0);
      }),
      {
        examples: [1, 2, 3, 4].map((seed) => [
          seed,
          {
            rows: 90 * seed,
            distinct: 3,
            weighted: seed > 2,
            lambda: 0,
            alpha: 0,
            gamma: 0,
            minChildWeight: 0,
          },
        ]),
      },
    );
  });

  const anyOptions = fc.record(
    {
      objective: fc.constantFrom(...Object.keys(LABELS)),
      maxDepth: fc.integer({ min: 1, max: 8 }),
      maxLeaves: fc.constantFrom(0, 9),
      growPolicy: fc.constantFrom('depthwise', 'lossguide'),
      subsample: fc.constantFrom(1, 0.6),
      colsampleBytree: fc.constantFrom(1, 0.8, 0.3),
      colsampleBylevel: fc.constantFrom(1, 0.8),
      colsampleBynode: fc.constantFrom(1, 0.8),
      maxBin: fc.constantFrom(4, 256, 700),
      seed: seeds,
    },
    { noNullPrototype: true },
  );

  it('gives the same model in 8 + 7 rounds as in 15, through a saved file', () => {
    fc.assert(
      fc.property(anyOptions, (options) => {
        const { x, y } = simulate(350, options.seed, 5);
        const labels = y.map(LABELS[options.objective]);
        const initialModel = loadGbtree(
          JSON.stringify(fitGbtree(x, labels, { ...options, rounds: 8 })),
        );
        const continued = fitGbtree(x, labels, { ...options, rounds: 7, initialModel });
        expect(JSON.stringify(continued)).toBe(
          JSON.stringify(fitGbtree(x, labels, { ...options, rounds: 15 })),
        );
        expect(initialModel.rounds).toBe(8);
      }),
      { numRuns: 50 },
    );
  });

  it('predicts the same bits after saving, in a batch and row by row', () => {
    fc.assert(
      fc.property(anyOptions, (options) => {
        const { x, y } = simulate(150, options.seed);
        const model = fitGbtree(x, y.map(LABELS[options.objective]), { ...options, rounds: 5 });
        const fresh = simulate(70, options.seed + 1).x;
        const loaded = loadGbtree(JSON.stringify(model));
        expect(loaded.predict(fresh)).toEqual(model.predict(fresh));
        expect(loaded.shap(fresh)).toEqual(model.shap(fresh));
        const singles = fresh.d.map((_, i) => loaded.predictOne(rowOf(fresh, i)));
        expect(singles.flatMap((one) => (typeof one === 'number' ? one : [...one]))).toEqual([
          ...model.predict(fresh),
        ]);
      }),
      { numRuns: 50 },
    );
  });

  it('keeps monotone constraints', () => {
    fc.assert(
      fc.property(anyOptions, fc.constantFrom(-1, 1), fc.constantFrom(-1, 1), (options, a, c) => {
        const { x, y } = simulate(300, options.seed);
        const monotoneConstraints = { a, c };
        const model = fitGbtree(x, y.map(LABELS[options.objective]), {
          ...options,
          rounds: 6,
          monotoneConstraints,
        });
        for (const [name, direction] of Object.entries(monotoneConstraints)) {
          const before = model.predict(x, { margin: true });
          for (const step of [0.05, 1]) {
            const after = model.predict(
              { ...x, [name]: x[name].map((v) => v + step) },
              { margin: true },
            );
            expect(after.every((value, i) => direction * (value - before[i]) >= 0)).toBe(true);
          }
        }
      }),
      { numRuns: 50 },
    );
  });

  const { x, y } = simulate(600, 3, 6);

  it('keeps the features of a path within one interaction group', () => {
    const groups = [
      [0, 1],
      [1, 2, 3],
    ];
    const paths = (node, path) =>
      isSplit(node)
        ? [node.left, node.right].flatMap((child) => paths(child, [...path, node.feature]))
        : [path];
    const model = fitGbtree(x, y, {
      rounds: 20,
      interactionConstraints: [
        ['a', 'b'],
        [1, 'c', 'd'],
      ],
    });
    const mixed = rootsOf(model)
      .flatMap((root) => paths(root, []))
      .filter((path) => new Set(path).size > 1);
    expect(mixed.length).toBeGreaterThan(50);
    expect(
      mixed.every((path) => groups.some((group) => path.every((j) => group.includes(j)))),
    ).toBe(true);
  });

  it('samples the shares of rows and columns that are asked for, by seed', () => {
    const options = { rounds: 40, subsample: 0.5, colsampleBytree: 0.3 };
    const model = fitGbtree(x, y, options);
    const roots = rootsOf(model);
    expectClose(roots.reduce((sum, root) => sum + root.cover, 0) / 40, 300, 0.03);
    const used = roots.map(
      (root) =>
        new Set(
          levelOrder(root)
            .filter(isSplit)
            .map(({ feature }) => feature),
        ),
    );
    expect(Math.max(...used.map((features) => features.size))).toBe(3);
    expect(new Set(used.flatMap((features) => [...features])).size).toBe(10);
    expect(fitGbtree(x, y, options).predict(x)).toEqual(model.predict(x));
    expect(fitGbtree(x, y, { ...options, seed: 1 }).predict(x)).not.toEqual(model.predict(x));
  });

  it('grows leaf-wise to maxLeaves, past the usual depth', () => {
    const [root] = rootsOf(
      fitGbtree(x, y, { rounds: 1, growPolicy: 'lossguide', maxLeaves: 50, maxDepth: 0 }),
    );
    expect(levelOrder(root).length).toBe(99);
    expect(depthOf(root)).toBeGreaterThan(6);
  });

  it.each([
    ['has room for few histograms', 2500, 400, { maxLeaves: 40 }],
    ['needs a workspace of its own', 2500, 700, { maxLeaves: 40 }],
    ['is read in order for several nodes at once', 70_000, 20, {}],
    ['is read so with hessians', 70_000, 20, { objective: 'reg:absoluteerror', subsample: 0.8 }],
  ])(
    'grows the same tree from copies of its columns, where the table %s',
    (_, rows, copies, options) => {
      const grown = (times) => {
        const { x, y } = copied(rows, times);
        return fitGbtree(x, y, { ...options, rounds: 1 }).dump(0);
      };
      // A tie goes to the first column.
      expect(grown(copies)).toBe(grown(1));
    },
  );

  it('takes a weight of 2 as a repeated row, and of 0 as no row', () => {
    const few = { b: x.b, d: x.d, a: x.a.map((v) => Math.round(10 * v)) };
    for (const weights of [y.map((_, i) => i % 3), y.map((_, i) => i % 2)]) {
      const copies = [...y.keys()].flatMap((i) => Array(weights[i]).fill(i));
      const options = { rounds: 5, maxDepth: 3 };
      const repeated = fitGbtree(
        copies.map((i) => rowOf(few, i)),
        copies.map((i) => y[i]),
        options,
      );
      expectClose(
        fitGbtree(few, y, { ...options, weights }).predict(few),
        repeated.predict(few),
        1e-7,
      );
    }
  });

  it('gives the same model from reused bins, copied as for another thread', () => {
    const bins = structuredClone(binFeatures(x, { maxBin: 32 }));
    for (const options of [{ maxDepth: 2 }, { objective: 'reg:absoluteerror' }]) {
      const direct = fitGbtree(x, y, { ...options, rounds: 6, maxBin: 32 });
      const initialModel = fitGbtree(bins, y, { ...options, rounds: 3 });
      expect(fitGbtree(bins, y, { ...options, rounds: 3, initialModel }).toJSON()).toEqual(
        direct.toJSON(),
      );
    }
  });

  it('uses as many thresholds as maxBin allows, beyond 256 too', () => {
    const ramp = Float64Array.from({ length: 3000 }, (_, i) => i);
    for (const maxBin of [2, 16, 256, 1000]) {
      const model = fitGbtree({ ramp }, ramp, {
        maxBin,
        rounds: 1,
        maxDepth: 0,
        lambda: 0,
        learningRate: 1,
      });
      expect(new Set(model.predict({ ramp })).size).toBe(maxBin);
      expect(rmse(model.predict({ ramp }), ramp)).toBeLessThan((0.3 * 3000) / maxBin);
    }
  });

  it('bins skewed, huge and tiny values by the thresholds that it predicts with', () => {
    const values = fc.array(fc.double({ noDefaultInfinity: true, min: -1e308, max: 1e308 }), {
      minLength: 2,
      maxLength: 200,
      size: 'max',
    });
    fc.assert(
      fc.property(values, fc.constantFrom(5, 256), (a, maxBin) => {
        const options = {
          maxBin,
          rounds: 1,
          maxDepth: 0,
          lambda: 0,
          learningRate: 1,
          baseScore: 0,
        };
        const target = a.map((_, i) => Math.sin(i));
        const predicted = fitGbtree({ a }, target, options).predict({ a });
        for (const leaf of new Set(predicted)) {
          const members = target.filter((_, i) => predicted[i] === leaf);
          expectClose(leaf, members.reduce((sum, value) => sum + value) / members.length, 1e-8);
        }
      }),
    );
  });

  it('predicts with a tree of more nodes than a block takes', () => {
    const ids = Float64Array.from({ length: 40_000 }, (_, i) => i);
    const grid = { high: ids.map((i) => Math.floor(i / 200)), low: ids.map((i) => i % 200) };
    const model = fitGbtree(grid, ids, { rounds: 1, maxDepth: 0, lambda: 0, learningRate: 1 });
    expectClose(model.predict(grid), ids, 1e-2);
  });

  it('finds a rare value in a long column', () => {
    const flag = new Float64Array(200_000);
    flag[123_457] = 1;
    const model = fitGbtree({ flag }, flag, { rounds: 1, lambda: 0, learningRate: 1 });
    expectClose(model.predict([[0], [1]]), [0, 1], 1e-4);
  });

  it('treats an unseen category as missing, and copes with a thousand levels', () => {
    const model = fitGbtree(x, y, { rounds: 10 });
    expect(model.predictOne({ ...rowOf(x, 0), d: 'new' })).toBe(
      model.predictOne({ ...rowOf(x, 0), d: null }),
    );
    const codes = Array.from({ length: 5000 }, (_, i) => (i < 1000 ? i : i % 200));
    const many = { code: codes.map((code) => `level ${code}`) };
    const target = codes.map((code) => (code < 200 ? code % 7 : 3));
    expect(rmse(fitGbtree(many, target, { rounds: 40 }).predict(many), target)).toBeLessThan(0.01);
  });

  it('predicts a constant where nothing can be split', () => {
    for (const table of [
      { a: [1, 1, 1] },
      { a: [NaN, NaN, NaN] },
      { a: ['u', 'u', 'u'] },
      [[], [], []],
    ]) {
      const model = fitGbtree(table, [1, 2, 6]);
      expect(splitsOf(model)).toEqual([]);
      expectClose(model.predict(table), [3, 3, 3], 1e-12);
    }
    for (const objective of Object.keys(LABELS)) {
      expect(
        fitGbtree([[0]], [1], { objective, rounds: 3 })
          .predict([[0]])
          .every(Number.isFinite),
      ).toBe(true);
    }
  });
});

describe('precision', () => {
  const steps = Float64Array.from({ length: 1000 }, (_, i) => i);
  const wave = steps.map((i) => Math.floor(i / 100) % 2);

  it('splits epoch milliseconds that float32 cannot tell apart', () => {
    const time = steps.map((i) => 1.7e12 + Math.floor(i / 10));
    expect(rmse(fitGbtree({ time }, wave, { rounds: 40 }).predict({ time }), wave)).toBeLessThan(
      1e-3,
    );
  });

  it.each([1e-9, 1e12])('fits a target of size %d as well as one of size 1', (size) => {
    const { x, y } = simulate(300);
    const predicted = fitGbtree(
      x,
      y.map((v) => v * size),
      { rounds: 10, maxDepth: 3 },
    ).predict(x);
    expectClose(
      predicted.map((v) => v / size),
      fitGbtree(x, y, { rounds: 10, maxDepth: 3 }).predict(x),
      1e-6,
    );
  });

  it.each([1e7, 1e12, 1e30])('fits the other rows beside an outlier of %d', (outlier) => {
    const x = {
      step: steps.map((i) => Math.floor(i / 10)),
      odd: steps.map((i) => Number(i === 500)),
    };
    const y = wave.with(500, outlier);
    const errorOf = (options) => rmse(fitGbtree(x, y, options).predict(x).with(500, outlier), y);
    expect(errorOf({ rounds: 30, baseScore: 0 })).toBeLessThan(1e-3);
    expect(errorOf({ rounds: 60, objective: 'reg:absoluteerror' })).toBeLessThan(1e-2);
    expect(errorOf({ rounds: 100 })).toBeLessThan(1e-2);
  });
});
