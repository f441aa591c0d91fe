/** Rounds a number below 2⁵¹ to a whole one. */
export const round = (value: number): number => value + 6755399441055744 - 6755399441055744;

/** The first and second derivatives of the loss, by row, for one output. */
export interface Derivatives {
  readonly gradients: Float64Array;
  readonly hessians: Float64Array;
  /** The hessian of every row of positive weight, where they all have the same. Else 0. */
  readonly commonHessian: number;
  /** Where the quantiser writes both as one number, if it packs them. */
  readonly packed: Float64Array;
}

/**
 * Derivatives as whole numbers of units, so small that no sum of them passes 2⁵³. Such sums are
 * exact: their order, the thread count and subtracting a sibling cannot change a tree.
 */
export interface FixedPoint {
  readonly gradientUnit: number;
  readonly hessianUnit: number;
  /**
   * Above 0 where a row adds both to one number: the gradient to the whole part, and the hessian,
   * in steps of this size, to the fraction. Where all hessians are equal each is one step, so the
   * fraction counts the rows.
   */
  readonly packing: number;
  /** Where unequal hessians are packed, the sums are rough, and leaves are summed in these units. */
  readonly exact: FixedPoint | undefined;
  /** Whether a few huge gradients leave the others too few units, so each node needs its own. */
  readonly coarse: boolean;
  /** The sums over the rows, in units. */
  readonly gradient: number;
  readonly hessian: number;
}

/** How many numbers a bin of a histogram takes. */
export const widthOf = ({ packing }: FixedPoint): number => (packing > 0 ? 1 : 2);
