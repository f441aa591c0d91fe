import { describe, expect, it } from 'vitest';
import { binFeatures, fitGbtree, loadXgboost, toXgboost } from '@hm/gbtree';
import { expectClose, expectHmError } from '../../../test/support/index.js';
import { LABELS, rowOf, simulate } from './support.js';

const { x, y } = simulate(400);
const held = simulate(300, 2);

describe('fitGbtree', () => {
  it('stops early and predicts with its best round', () => {
    const model = fitGbtree(x, y, { rounds: 500, evalSets: [held], earlyStoppingRounds: 5 });
    const { rmse } = model.history.eval0;
    const best = rmse.indexOf(Math.min(...rmse)) + 1;
    expect([model.rounds, model.bestRounds, rmse.length]).toEqual([best, best, best + 5]);
    const longer = fitGbtree(x, y, { rounds: best + 5 });
    expect(model.predict(held.x)).toEqual(longer.predict(held.x, { rounds: best }));
    expect(model.predict(held.x)).toEqual(longer.truncate(best).predict(held.x));
    const squares = model.predict(held.x).map((value, i) => (value - held.y[i]) ** 2);
    expectClose(rmse[best - 1], Math.sqrt(squares.reduce((a, b) => a + b) / 300), 1e-12);
  });

  it('adds no trees to a model that more trees only worsen', () => {
    const initialModel = fitGbtree(x, y, { rounds: 10 });
    const options = { initialModel, evalSets: [held], earlyStoppingRounds: 3 };
    expect(
      fitGbtree(
        x,
        y.map((v) => -v),
        options,
      ).rounds,
    ).toBe(10);
  });

  it('watches a custom metric that is to be maximised', () => {
    const scores = [1, 3, 2, 2, 9];
    const evalMetric = ['mae', { name: 'mine', maximize: true, evaluate: () => scores.shift() }];
    expect(fitGbtree(x, y, { evalSets: [held], evalMetric, earlyStoppingRounds: 2 }).rounds).toBe(
      2,
    );
  });

  it('reports progress and can be cancelled', () => {
    const controller = new AbortController();
    const seen = [];
    const onProgress = ({ done, total, scores }) => {
      seen.push([done, total, Object.keys(scores.held)]);
      if (done === 2) controller.abort();
    };
    const options = {
      onProgress,
      signal: controller.signal,
      evalSets: [{ ...held, name: 'held' }],
    };
    expectHmError(() => fitGbtree(x, y, options), 'aborted');
    expect(seen).toEqual([
      [1, 100, ['rmse']],
      [2, 100, ['rmse']],
    ]);
  });

  it('fits a custom objective as it does the same built-in one', () => {
    const objective = (margins, labels) => ({
      gradient: margins.map((margin, i) => margin - labels[i]),
      hessian: margins.map(() => 1),
    });
    const options = { rounds: 8, maxDepth: 3, baseScore: 1, weights: y.map((_, i) => 1 + (i % 3)) };
    expect(fitGbtree(x, y, { ...options, objective }).predict(x)).toEqual(
      fitGbtree(x, y, options).predict(x),
    );
  });

  it('starts from a base margin', () => {
    const first = fitGbtree(x, y, { rounds: 4 });
    const baseMargin = first.predict(x);
    const rest = fitGbtree(x, y, { rounds: 3, baseMargin });
    const whole = fitGbtree(x, y, { rounds: 7 }).predict(x);
    expect(rest.predict(x, { baseMargin })).toEqual(whole);
    expect(rest.predict(x)).toEqual(rest.predict(x, { baseMargin: baseMargin.map(() => 0) }));
    expect(rest.predictOne(rowOf(x, 0), { baseMargin: [baseMargin[0]] })).toBe(whole[0]);
  });

  it('adds trees to a model from XGBoost, keeping its objective', () => {
    const labels = y.map(LABELS['binary:logistic']);
    const options = { objective: 'binary:logistic', maxDepth: 2 };
    const initialModel = loadXgboost(toXgboost(fitGbtree(x, labels, { ...options, rounds: 3 })));
    const continued = fitGbtree(x, labels, { initialModel, rounds: 3, maxDepth: 2 });
    expectClose(
      continued.predict(x),
      fitGbtree(x, labels, { ...options, rounds: 6 }).predict(x),
      1e-5,
    );
  });

  it('gives quantiles in order, which cover what they should', () => {
    const big = simulate(4000, 3);
    const model = fitGbtree(big.x, big.y, {
      objective: 'reg:quantileerror',
      quantileAlpha: [0.1, 0.9],
      maxDepth: 3,
    });
    const bounds = model.predict(big.x);
    expect(big.y.every((_, i) => bounds[2 * i] <= bounds[2 * i + 1])).toBe(true);
    const inside = big.y.filter((value, i) => value > bounds[2 * i] && value < bounds[2 * i + 1]);
    expectClose(inside.length / 4000, 0.8, 0.02);
  });

  it('takes rows or columns, matches names in any order, and leaves its input alone', () => {
    const before = structuredClone({ x, y });
    const rows = x.d.map((_, i) => rowOf(x, i));
    const expected = fitGbtree(x, y, { rounds: 5 }).predict(x);
    expect(fitGbtree(rows, y, { rounds: 5 }).predict({ d: x.d, c: x.c, b: x.b, a: x.a })).toEqual(
      expected,
    );
    expect(
      fitGbtree(rows.map(Object.values), y, { rounds: 5 }).predict(rows.map(Object.values)),
    ).toEqual(expected);
    expect({ x, y }).toEqual(before);
  });
});

describe('bad input', () => {
  const model = fitGbtree(x, y, { rounds: 1 });
  const fit =
    (options, labels = y) =>
    () =>
      fitGbtree(x, labels, options);
  const ones = y.map(() => 1);
  const custom = (hessian) => fit({ objective: () => ({ gradient: y, hessian }) });

  it.each([
    [fit({}, y.with(3, Infinity)), 'invalid-value', /y, row index 3/],
    [fit({}, y.with(3, 1e200)), 'invalid-value', /y, row index 3/],
    [fit({}, y.slice(1)), 'invalid-shape', /399 values/],
    [
      fit({ objective: 'binary:logistic' }, ones.with(5, 2)),
      'invalid-value',
      /row index 5, is 2.*0 to 1/,
    ],
    [
      fit({ objective: 'multi:softmax', numClass: 3 }, ones.with(5, 3)),
      'invalid-value',
      /row index 5.*0 to 2/,
    ],
    [fit({ objective: 'multi:softmax' }, ones.with(5, 1e9)), 'ambiguous', /1000000000/],
    [
      fit(
        { objective: 'multi:softprob' },
        ones.map((_, i) => [200, 404, 500][i % 3]),
      ),
      'ambiguous',
      /501 classes. Use fitGbtreeClassifier/,
    ],
    [fit({ objective: 'reg:gamma' }, ones.with(5, 0)), 'invalid-value', /above 0/],
    [fit({ objective: 'count:poisson' }, ones.with(5, -1)), 'invalid-value', /0 or more/],
    [() => fitGbtree({ a: x.a.with(9, Infinity) }, y), 'invalid-value', /"a", row index 9/],
    [fit({ maxDepht: 3 }), 'invalid-option', /maxDepth/],
    [fit({ subsample: 0 }), 'invalid-option', /subsample/],
    [fit({ quantileAlpha: 0.9 }), 'invalid-option', /quantileAlpha does not apply/],
    [
      fit({ objective: 'reg:quantileerror', quantileAlpha: [0.9, 0.1] }),
      'invalid-option',
      /rising/,
    ],
    [fit({ objective: 'binary:logistic', baseScore: 1 }, ones), 'invalid-option', /baseScore/],
    [fit({ monotoneConstraints: { aa: 1 } }), 'invalid-option', /"aa"/],
    [fit({ monotoneConstraints: { d: 1 } }), 'invalid-option', /no order/],
    [fit({ monotoneConstraints: [1] }), 'invalid-option', /4 columns/],
    [fit({ interactionConstraints: [[0, 4]] }), 'invalid-option', /column 4/],
    [fit({ earlyStoppingRounds: 3 }), 'invalid-option', /evalSets/],
    [fit({ evalSets: [held], evalMetric: 'merror' }), 'invalid-option', /merror/],
    [fit({ evalSets: [held, { x: { a: [1] }, y: [1] }] }), 'missing-column', /evalSets\[1\].*"b"/],
    [fit({ baseMargin: [1] }), 'invalid-shape', /baseMargin/],
    [
      fit({ initialModel: model, objective: 'reg:gamma' }, ones),
      'invalid-option',
      /cannot be added/,
    ],
    [fit({ learningRate: 1e50 }), 'invalid-value', /overflowed/],
    [custom(ones.with(2, -1)), 'invalid-value', /hessian, row index 2/],
    [custom([1]), 'invalid-shape', /hessian/],
    [() => fitGbtree(binFeatures(x), y, { maxBin: 8 }), 'invalid-option', /binFeatures/],
    [() => fitGbtree(binFeatures(x), y, { categorical: ['a'] }), 'invalid-option', /as numbers/],
    [() => model.predictOne({ a: 1 }), 'missing-column', /"b"/],
    [() => model.predict(x, { rounds: 2 }), 'invalid-option', /rounds/],
    [() => model.importance('size'), 'invalid-option', /"gain"/],
    [() => model.dump(1), 'invalid-option', /tree/],
  ])('case %# is refused with a message that says where', (run, code, message) => {
    expectHmError(run, code, message);
  });
});
