/** A filter for threads to load: it masks the values above a limit. */
export const maskAbove = (column, limit) => (times, values) =>
  values.forEach((value, i) => {
    if (value > limit) values[i] = NaN;
  });
