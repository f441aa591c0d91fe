import { view, type View } from '../numeric/multiply.js';

/** What standardises a column. Its `spread` is 0 if it never varied. */
export interface Standard {
  centre: number;
  spread: number;
}

/** What turns a user's numbers into a network's, and back. */
export interface Scaling {
  scales: Standard[];
  /** In standard deviations: an input is left as it is up to here, and bent to stay within twice this. */
  limit: number;
  target: Standard;
}

/** A value as a network takes it. A missing one is 0. */
export function encode(value: number, { centre, spread }: Standard, limit: number): number {
  const z = (value - centre) / spread;
  if (Math.abs(z) <= limit) return z;
  return spread === 0 || Number.isNaN(z) ? 0 : Math.sign(z) * limit * (2 - limit / Math.abs(z));
}

export function encodeColumns(
  { scales, limit }: Scaling,
  columns: readonly Float64Array[],
  rows: number,
): View {
  const width = columns.length;
  const values = new Float64Array(rows * width);
  columns.forEach((column, j) => {
    const scale = scales[j];
    for (let i = 0; i < rows; i++) values[i * width + j] = encode(column[i], scale, limit);
  });
  return view(values, rows, width);
}
