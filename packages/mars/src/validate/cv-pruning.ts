import { withArena } from '../forward/arena.js';
import { forwardPass } from '../forward/pass.js';
import { trainingSet } from '../forward/training-set.js';
import { resolveSettings, type FitSettings } from '../options.js';
import { pruningPath } from '../prune/prune.js';
import { addColumns, termTable } from '../refit/design.js';
import type { Sample } from '../sample.js';
import { foldsOf, type Fold } from './folds.js';

function sumOfSquares(values: Float64Array, weights: Float64Array | undefined): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += (weights ? weights[i] : 1) * values[i] * values[i];
  return sum;
}

/** For each size on a fold's own pruning path, each response's squared errors on the held-out rows. */
function foldErrors({ training, heldOut, rows }: Fold, options: FitSettings): number[][] {
  return withArena((arena) => {
    const data = trainingSet(training, options, arena);
    const { terms, fit } = forwardPass(data, resolveSettings(options, data.inputCount), arena);
    const seen = { domains: data.domains, clamp: options.clamp };
    const table = termTable(terms, seen, heldOut.columns, rows.length);
    const errors = arena.floats(rows.length);
    return pruningPath(fit, true).map(({ terms: kept, coefficients = [] }) =>
      data.units.map(({ offset, unit }, r) => {
        const y = heldOut.responses[r];
        for (let i = 0; i < y.length; i++) errors[i] = offset - y[i];
        addColumns(errors, table, kept, (position) => coefficients[r][position] * unit);
        return sumOfSquares(errors, heldOut.weights);
      }),
    );
  });
}

/**
 * For each of `sizes` sizes and each response, the mean squared error on held-out rows, weighted as
 * the RSS is. Each fold has its own forward pass; one that ends early stands for the larger sizes.
 */
export function heldOutErrors(sample: Sample, options: FitSettings, sizes: number): number[][] {
  const sums = Array.from({ length: sizes }, () => sample.responses.map(() => 0));
  let count = 0;
  for (const fold of foldsOf(sample, options)) {
    const errors = foldErrors(fold, options);
    sums.forEach((ofSize, k) => {
      errors[Math.min(k, errors.length - 1)].forEach((error, r) => (ofSize[r] += error));
    });
    count += fold.rows.length;
  }
  return sums.map((ofSize) => ofSize.map((sum) => sum / Math.max(1, count)));
}
