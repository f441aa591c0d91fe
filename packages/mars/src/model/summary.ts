import { productText, rounded } from './equation/text.js';
import { usedInputs } from './equation/tree.js';
import type { MarsModel } from './model.js';
import { STOP_REASONS, type ModelState } from './types.js';

/** The first column is set to the left, the others to the right. */
function tableLines(rows: readonly string[][]): string[] {
  const widths = rows[0].map((_, j) => Math.max(...rows.map((row) => row[j].length)));
  return rows.map((row) =>
    row
      .map((cell, j) => (j === 0 ? cell.padEnd(widths[j]) : cell.padStart(widths[j])))
      .join('  ')
      .trimEnd(),
  );
}

/** What a model has to say beyond least squares. */
function remarks({ family, likelihood, robustScale, path, kept }: ModelState): string[] {
  const lines: string[] = [];
  const { cv } = path[kept.length - 1];
  if (cv !== undefined)
    lines.push(`Cross-validation chose the size, at an MSE of ${rounded(cv, 4)}.`);
  if (robustScale !== undefined) {
    lines.push(
      `Huber loss, with a robust standard deviation of ${rounded(robustScale, 4)}. The figures above count outliers as clipped.`,
    );
  }
  if (likelihood) {
    const { deviance, nullDeviance, converged } = likelihood;
    lines.push(
      `Family ${family}: deviance ${rounded(deviance, 6)}, from ${rounded(nullDeviance, 6)}. The errors above are those of least squares.`,
    );
    if (!converged)
      lines.push(
        'Some rows are predicted with certainty, so coefficients have no finite best value.',
      );
  }
  return lines;
}

export function summaryOf(model: MarsModel, state: ModelState): string {
  const { terms, rows, rss } = model;
  const table = tableLines([
    ['term', 'coefficient', 'MSE without', 'GCV without'],
    ['(intercept)', rounded(terms[0].coefficient, 6), '', ''],
    ...model
      .termCosts()
      .map(({ term, mse, gcv }) => [
        productText(state.kept[terms.indexOf(term)].factors, state),
        rounded(term.coefficient, 6),
        mse.toPrecision(4),
        gcv.toPrecision(4),
      ]),
  ]);
  return [
    `MARS: ${terms.length} of ${model.forwardTerms.length} terms kept, ${usedInputs(state).length} of ${model.inputs.length} inputs used, ${rows} rows`,
    '',
    ...table,
    '',
    `MSE ${rounded(rss / rows, 4)}, GCV ${rounded(model.gcv, 4)}, R² ${model.r2.toFixed(4)}, generalised R² ${model.generalisedR2.toFixed(4)}`,
    ...remarks(state),
    `The forward pass ended because ${STOP_REASONS[model.stopReason]}.`,
  ].join('\n');
}
