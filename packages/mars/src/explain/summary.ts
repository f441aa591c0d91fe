import type { MarsModel } from '../model/model.js';
import { STOP_REASONS, type Factor, type Term } from '../model/types.js';

function rounded(value: number, digits: number): string {
  return String(Number(value.toPrecision(digits)));
}

/** A name that could be misread as part of the equation is quoted. */
function nameOf(name: string): string {
  return /^[\p{L}_][\p{L}\p{N}_.]*(\[t-\d+\])?$/u.test(name) ? name : JSON.stringify(name);
}

function factorText({ variable, kind, knot }: Factor): string {
  const name = nameOf(variable);
  // Knots are data values, and one on a time stamp needs all the digits before its point.
  const digits = Math.min(17, Math.max(6, Math.ceil(Math.log10(Math.abs(knot) + 1)) + 2));
  if (kind === 'below') return `max(0, ${rounded(knot, digits)} - ${name})`;
  const shift = knot === 0 ? '' : ` ${knot < 0 ? '+' : '-'} ${rounded(Math.abs(knot), digits)}`;
  if (kind === 'above') return `max(0, ${name}${shift})`;
  return shift ? `(${name}${shift})` : name;
}

function productText({ factors }: Term): string {
  return factors.map(factorText).join(' * ');
}

export function equationOf([intercept, ...terms]: readonly Term[], target: string): string {
  const lines = terms.map((term) => {
    const sign = term.coefficient < 0 ? '-' : '+';
    return `  ${sign} ${rounded(Math.abs(term.coefficient), 6)} * ${productText(term)}`;
  });
  return [`${nameOf(target)} = ${rounded(intercept.coefficient, 8)}`, ...lines].join('\n');
}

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

export function summaryOf(model: MarsModel): string {
  const { terms, rows, rss } = model;
  const used = new Set(terms.flatMap(({ factors }) => factors.map(({ index }) => index)));
  const table = tableLines([
    ['term', 'coefficient', 'MSE without', 'GCV without'],
    ['(intercept)', rounded(terms[0].coefficient, 6), '', ''],
    ...model
      .termCosts()
      .map(({ term, mse, gcv }) => [
        productText(term),
        rounded(term.coefficient, 6),
        mse.toPrecision(4),
        gcv.toPrecision(4),
      ]),
  ]);
  return [
    `MARS: ${terms.length} of ${model.forwardTerms.length} terms kept, ${used.size} of ${model.inputs.length} inputs used, ${rows} rows`,
    '',
    ...table,
    '',
    `MSE ${rounded(rss / rows, 4)}, GCV ${rounded(model.gcv, 4)}, R² ${model.r2.toFixed(4)}, generalised R² ${model.generalisedR2.toFixed(4)}`,
    `The forward pass ended because ${STOP_REASONS[model.stopReason]}.`,
  ].join('\n');
}
