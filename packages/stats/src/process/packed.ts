// A symmetric matrix that is held by rows, up to its diagonal. Four rows go together, and share their loads.

export const rowStart = (i: number): number => (i * (i + 1)) >> 1;

/** The product of the matrix and the first `size` entries of a vector. */
export function timesVector(
  matrix: Float64Array,
  vector: Float64Array,
  size: number,
): Float64Array {
  const product = new Float64Array(size);
  for (let i = 0; i < size; i += 4) {
    const shared = i + 4 <= size ? i : 0;
    if (shared > 0) {
      const [a, b, c, d] = [rowStart(i), rowStart(i + 1), rowStart(i + 2), rowStart(i + 3)];
      const [va, vb, vc, vd] = [vector[i], vector[i + 1], vector[i + 2], vector[i + 3]];
      let [sa, sb, sc, sd] = [0, 0, 0, 0];
      for (let k = 0; k < shared; k++) {
        const ma = matrix[a + k];
        const mb = matrix[b + k];
        const mc = matrix[c + k];
        const md = matrix[d + k];
        const value = vector[k];
        sa += ma * value;
        sb += mb * value;
        sc += mc * value;
        sd += md * value;
        product[k] += ma * va + mb * vb + (mc * vc + md * vd);
      }
      product[i] = sa;
      product[i + 1] = sb;
      product[i + 2] = sc;
      product[i + 3] = sd;
    }
    for (let row = i; row < Math.min(i + 4, size); row++) {
      const at = rowStart(row);
      for (let k = shared; k < row; k++) {
        product[row] += matrix[at + k] * vector[k];
        product[k] += matrix[at + k] * vector[row];
      }
      product[row] += matrix[at + row] * vector[row];
    }
  }
  return product;
}

/** Makes the matrix `kept` × itself − `scale` × vvᵀ. */
export function downdate(matrix: Float64Array, v: Float64Array, kept: number, scale: number): void {
  const size = v.length;
  for (let i = 0; i < size; i += 4) {
    const shared = i + 4 <= size ? i : 0;
    if (shared > 0) {
      const [a, b, c, d] = [rowStart(i), rowStart(i + 1), rowStart(i + 2), rowStart(i + 3)];
      const [va, vb, vc, vd] = [scale * v[i], scale * v[i + 1], scale * v[i + 2], scale * v[i + 3]];
      for (let k = 0; k < shared; k++) {
        const value = v[k];
        matrix[a + k] = kept * matrix[a + k] - va * value;
        matrix[b + k] = kept * matrix[b + k] - vb * value;
        matrix[c + k] = kept * matrix[c + k] - vc * value;
        matrix[d + k] = kept * matrix[d + k] - vd * value;
      }
    }
    for (let row = i; row < Math.min(i + 4, size); row++) {
      const [at, own] = [rowStart(row), scale * v[row]];
      for (let k = shared; k <= row; k++) matrix[at + k] = kept * matrix[at + k] - own * v[k];
    }
  }
}
