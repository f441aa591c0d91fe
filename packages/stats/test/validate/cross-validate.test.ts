import { fitGbtree, fitGbtreeClassifier } from '@hm/gbtree';
import { fitMars, fitMarsClassifier } from '@hm/mars';
import {
  crossValidate,
  fitRidge,
  forwardFolds,
  logLoss,
  permutationImportance,
  rocAuc,
  shuffledFolds,
  stratifiedFolds,
  tune,
} from '@hm/stats';
import { Table } from '@hm/table';
import { Matrix } from 'ml-matrix';
import { describe, expect, it, vi } from 'vitest';
import { expectClose, expectHmError } from '../../../../test/support/index.js';
import { linearRows } from './support.js';

const { x, y } = linearRows(0, 120);
const columns = Object.fromEntries(
  Object.keys(x[0]).map((name) => [name, Float64Array.from(x, (row) => row[name])]),
);
const forms = {
  'named columns': columns,
  arrays: x.map(Object.values),
  'a matrix': new Matrix(x.map(Object.values)),
  'a table': Table.fromColumns(columns),
};
const at = (list, rows) => rows.map((row) => list[row]);

/** A classifier from elsewhere: it gives the shares of the classes in training. */
function fitShares(_, labels) {
  const classes = [...new Set(labels)];
  const shares = classes.map(
    (label) => labels.filter((each) => each === label).length / labels.length,
  );
  return {
    classes,
    predict: (rows) => rows.map(() => classes[shares.indexOf(Math.max(...shares))]),
    predictProbabilities: (rows) => rows.flatMap(() => shares),
  };
}

describe('crossValidate', () => {
  it.each([fitRidge, fitMars, fitGbtree])('equals a loop over forward folds: %o', (fit) => {
    const weights = y.map((_, row) => 1 + (row % 3));
    const folds = forwardFolds(y.length);
    const predicted = folds.flatMap(({ train, test }) => [
      ...fit(at(x, train), at(y, train), { weights: at(weights, train) }).predict(at(x, test)),
    ]);
    const result = crossValidate(fit, x, y, { weights });
    const rows = folds.flatMap(({ test }) => test);
    expect(result).toMatchObject({ rows, actual: at(y, rows), predicted, loss: result.mean });
    const sum = rows.reduce((sum, row, i) => sum + Math.abs(predicted[i] - y[row]), 0);
    expectClose(result.mean, sum / rows.length, 1e-12);
  });

  it.each(Object.keys(forms))('gives the same for %s as for rows', (form) => {
    const folds = shuffledFolds(y.length);
    expect(crossValidate(fitRidge, forms[form], Float64Array.from(y), { folds })).toEqual(
      crossValidate(fitRidge, x, y, { folds }),
    );
  });

  it('waits for a fitter that returns a promise', async () => {
    const onProgress = vi.fn();
    const later = crossValidate(async (x, y) => fitRidge(x, y), x, y, { folds: 2, onProgress });
    expect(await later).toEqual(crossValidate(fitRidge, x, y, { folds: 2 }));
    expect(onProgress.mock.calls.flat()).toEqual([1, 2].map((done) => ({ done, total: 2 })));
    await expect(crossValidate(async (x) => fitRidge(x, []), x, y)).rejects.toThrow(
      /^Fold 1 of 5: y/,
    );
  });

  it("puts each fold's probabilities in the order of all the classes", () => {
    const labels = ['c', 'a', 'c', 'c', 'b', 'a'];
    const folds = [{ train: [0, 1, 2, 3], test: [4, 5] }];
    const result = crossValidate(fitShares, x.slice(0, 6), labels, { folds });
    expect(result).toMatchObject({ classes: ['a', 'b', 'c'], predicted: ['c', 'c'] });
    expect([...result.probabilities]).toEqual([0.25, 0, 0.75, 0.25, 0, 0.75]);
    expectClose(result.mean, ((52 + 2) * Math.LN2) / 2, 1e-12);
    for (const [metric, mean] of [
      ['accuracy', 0],
      ['auc', 0.5],
      [logLoss, result.mean],
    ]) {
      expect(crossValidate(fitShares, x.slice(0, 6), labels, { folds, metric }).mean).toBe(mean);
    }
  });

  it.each([fitGbtreeClassifier, fitMarsClassifier])(
    'scores a classifier by log loss: %o',
    (fit) => {
      const labels = y.map((value) => (value > 1 ? 'high' : value < -1 ? 'low' : 'ok'));
      const folds = stratifiedFolds(labels, { folds: 2 });
      const expected = folds.map(({ train, test }) => {
        const model = fit(at(x, train), at(labels, train));
        return logLoss(at(labels, test), model.predictProbabilities(at(x, test)));
      });
      expect(crossValidate(fit, x, labels, { folds }).scores).toEqual(expected);
      expect(permutationImportance(fit(x, labels), x, labels)[0].name).toBe('a');
    },
  );

  it("keeps a table's categories, though they look like numbers", () => {
    const crew = y.map((_, row) => String(row % 50));
    const table = { toColumns: () => ({ crew }), columns: [{ name: 'crew', levels: crew }] };
    expect(crossValidate(fitGbtree, table, y).scores).toEqual(
      crossValidate((x, y) => fitGbtree(x, y, { categorical: ['crew'] }), { crew }, y).scores,
    );
  });

  it("scores a logistic regression's predictions, and gives tune a loss", async () => {
    const labels = y.map((value) => Number(value > 0));
    const folds = stratifiedFolds(labels, { folds: 3 });
    const validate = ({ column }, chosen) =>
      crossValidate(
        (x, y) => fitMars(x, y, { family: 'binomial' }),
        { x: columns[column] },
        labels,
        {
          folds: chosen,
          metric: rocAuc,
        },
      );
    const { best, loss } = await tune(
      { column: { type: 'choice', values: ['unused', 'a', 'b'] } },
      (parameters, fold) => validate(parameters, [folds[fold]]).loss,
      { steps: folds.length },
    );
    expect(best.column).toBe('a');
    expectClose(loss, -validate(best, folds).mean, 1e-12);
  });

  it('takes a loss of your own', () => {
    const metric = (actual, predicted) => actual.length + predicted.length;
    expect(crossValidate(fitRidge, x, y, { folds: 2, metric }).scores).toEqual([80, 80]);
  });

  it.each([
    [{ folds: [{ train: [0, 1], test: [1] }] }, 'invalid-option', /test\[0\] .* not in train/],
    [{ folds: shuffledFolds(121) }, 'invalid-option', /row index below 120/],
    [{ folds: [] }, 'invalid-option', /length of folds/],
    [{ metric: 'mse' }, 'invalid-option', /"rmse"/],
    [{ metric: () => ({}) }, 'invalid-value', /must return a number/],
    [{ weights: [1] }, 'invalid-shape', /weights has 1 values/],
    [{ signal: AbortSignal.abort() }, 'aborted', /cancelled/],
  ])('refuses %o', (options, code, message) => {
    expectHmError(() => crossValidate(fitRidge, x, y, options), code, message);
  });

  it('refuses a fitter that gives no model, and too few targets', () => {
    expectHmError(() => crossValidate(() => {}, x, y), 'invalid-value', /predict method/);
    expectHmError(() => crossValidate(fitRidge, x, y.slice(1)), 'invalid-shape', /119 values/);
  });
});

describe('permutationImportance', () => {
  const model = fitRidge(x, y);

  it.each(Object.keys(forms))('gives the same for %s as for rows', (form) => {
    expect(permutationImportance(model, forms[form], y)).toEqual(
      permutationImportance(model, x, y),
    );
  });

  it('gives rows to a model from elsewhere, and exactly 0 for an input that it ignores', () => {
    const frozen = x.map((row) => Object.freeze({ ...row }));
    const foreign = { predict: (rows) => rows.map(({ a, b }) => 3 * a + b) };
    const [a, b, unused] = permutationImportance(foreign, frozen, y, { metric: 'r2', repeats: 40 });
    expect(unused).toEqual({ name: 'unused', increases: Array(40).fill(0), mean: 0, sd: 0 });
    // Shuffling adds twice the variance of an input's term, out of about 10.
    expectClose([a.mean, b.mean], [1.8, 0.2], 0.1);
  });
});
