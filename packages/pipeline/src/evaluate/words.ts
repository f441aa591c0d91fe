/** A number to three digits, for a sentence. Whole digits are never rounded away. */
export const rounded = (value: number): string =>
  String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

/** A share as a percentage, for a sentence. */
export const percent = (share: number): string =>
  `${Number((100 * share).toFixed(Math.abs(share) < 0.1 ? 1 : 0))}%`;
