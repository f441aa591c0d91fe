/** A bowl around `data.centre`, whose steps differ by a constant. */
export const bowl = {
  name: 'bowl',
  module: import.meta.url,
  run: ({ parameters, step, data }) => (parameters.a - data.centre) ** 2 + parameters.b + step,
};
