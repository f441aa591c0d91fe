/*
 * What the inner loops of EM share. A block holds rows by column: column j of row i is at
 * `j * Block.Rows + i`. In them, x is a row less the component's mean. The full-covariance loops take
 * a tile of four columns at a time, with its coefficients in local variables, so that each number
 * that is loaded is used several times. `| 0` spares an index its overflow check.
 */

/** An enum, because the bundler writes its value into the loops, and makes a `const` a variable. */
export const enum Block {
  Rows = 120,
}

/** A component as the loops read it. Both arrays are padded with zeros to a multiple of four columns. */
export interface Packed {
  readonly centre: Float64Array;
  /** The lower triangular W with WᵀW = Σ⁻¹, row by row. */
  readonly whitener: Float64Array;
}

/** Weighted sums over rows of 1, x and xxᵀ. Only the lower triangle of `products` is kept up. */
export interface Moments {
  weight: number;
  readonly sums: Float64Array;
  /** Row by row at the padded width. */
  readonly products: Float64Array;
}
