/** One of `count` about equal stretches of a file's rows, which threads read side by side. */
export interface Section {
  index: number;
  count: number;
}

export const WHOLE: Section = { index: 0, count: 1 };

/** A smaller file is not worth cutting. */
export const LARGE_FILE_BYTES = 1 << 23;

/** A batch belongs to a section if its first row is from `from` up to `to`. */
export function rowsOf({ index, count }: Section, expectedRows: number) {
  const startOf = (section: number): number => (expectedRows * section) / count;
  return { from: startOf(index), to: index + 1 < count ? startOf(index + 1) : Infinity };
}
