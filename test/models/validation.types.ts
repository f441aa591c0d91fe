// Compiled by types.test.ts, and never run.
import { fitGbtree, fitGbtreeClassifier } from '@hm/gbtree';
import { fitGbtreeParallel } from '@hm/gbtree/node';
import { fitMars, fitMarsClassifier } from '@hm/mars';
import { crossValidate, fitRidge, permutationImportance, rocAuc } from '@hm/stats';
import { Table } from '@hm/table';

const rows = [{ wind: 1, crew: 'A' }];
const columns = { wind: new Float64Array(1) };
const y = [1];
const grades: ('ok' | 'off')[] = ['ok'];

export const means: number[] = [
  crossValidate(fitMars, rows, y).mean,
  crossValidate(fitGbtree, columns, new Float64Array(1), { weights: y }).predicted[0],
  crossValidate(fitRidge, [[1]], y, { metric: (actual, predicted) => actual[0] - predicted[0] })
    .mean,
  crossValidate((x, y) => fitMars(x, y), Table.fromColumns(columns), y).mean,
  crossValidate(
    (x, y, options) =>
      fitRidge(
        x.map(({ wind }) => ({ wind })),
        y,
        options,
      ),
    rows,
    y,
  ).mean,
  crossValidate(fitGbtreeClassifier, rows, grades, { metric: rocAuc }).mean,
  permutationImportance(fitGbtreeClassifier(rows, grades), rows, grades)[0].mean,
];
export const later: Promise<{ mean: number }> = crossValidate(
  (x, y) => fitGbtreeParallel(x, y),
  rows,
  y,
);
export const labels: typeof grades = crossValidate(
  (x, y) => fitMarsClassifier(x, y),
  rows,
  grades,
).predicted;

// @ts-expect-error There is no such metric.
crossValidate(fitRidge, columns, y, { metric: 'mse' });
