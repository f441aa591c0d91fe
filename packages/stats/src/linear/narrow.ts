import { project, rowsOf, transpose } from '../numeric/algebra.js';
import { cholesky, solveBackward } from '../numeric/cholesky.js';
import { gram } from '../numeric/gram.js';

/** Columns that give the same penalised fits as some others, and the way back to those. */
export interface Narrowed {
  columns: Float64Array[];
  widen: (beta: Float64Array) => Float64Array;
}

/**
 * A penalised fit sees its inputs X only through XXᵀ. So where they outnumber the rows, the columns
 * of L in XXᵀ = LLᵀ serve in their place, and coefficients γ of those are XᵀL⁻ᵀγ of the inputs.
 */
export function narrow(inputs: Float64Array[], rows: number): Narrowed {
  if (inputs.length <= rows) return { columns: inputs, widen: (beta) => beta };
  // A row at every input's mean is all zeros. The tiny ridge stops `cholesky` giving it a pivot of 1.
  const lower = cholesky(gram(transpose(inputs)), rows, () => 1e-20);
  const byRow = rowsOf(lower, rows).slice(0, rows);
  return {
    columns: transpose(byRow.map((row, i) => row.fill(0, i + 1))),
    widen: (beta) => project(inputs, solveBackward(lower, beta)),
  };
}
