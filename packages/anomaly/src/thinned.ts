/** At most `limit` of the values, spread over the series by the golden ratio to miss any cycle. */
export function thinned(values: Float64Array, limit: number): Float64Array {
  if (values.length <= limit) return values;
  const sample = new Float64Array(limit);
  for (let i = 0; i < limit; i++) {
    const turns = i * 0.6180339887498949;
    sample[i] = values[Math.floor((turns - Math.floor(turns)) * values.length)];
  }
  return sample;
}
