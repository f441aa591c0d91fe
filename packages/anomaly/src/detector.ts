/** The shape of every detector, for one sensor or for several columns together. */
export interface Detector<Input> {
  /** Scores above this are flagged. */
  readonly threshold: number;
  /** One number a row, higher for stranger rows. `NaN` where a row holds nothing to judge. */
  score(x: Input): Float64Array;
  /** 1 where the score is above the threshold, else 0. */
  flag(x: Input): Uint8Array;
  /** What `JSON.stringify` saves. */
  toJSON(): object;
}
