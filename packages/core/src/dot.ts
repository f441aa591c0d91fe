/** The sum of `a[from + i] × b[at + i]` over `length` values, by default all of `a`. */
export function dot(a: Float64Array, b: Float64Array, from = 0, at = 0, length = a.length): number {
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  const end = (from + length) | 0;
  let i = from | 0;
  let j = at | 0;
  for (; ((i + 3) | 0) < end; i = (i + 4) | 0, j = (j + 4) | 0) {
    s0 += a[i] * b[j];
    s1 += a[(i + 1) | 0] * b[(j + 1) | 0];
    s2 += a[(i + 2) | 0] * b[(j + 2) | 0];
    s3 += a[(i + 3) | 0] * b[(j + 3) | 0];
  }
  for (; i < end; i++, j++) s0 += a[i] * b[j];
  return s0 + s1 + (s2 + s3);
}
