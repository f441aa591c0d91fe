export const meanChange = {
  name: 'mean-change',
  module: import.meta.url,
  fit: ({ y }) => y.reduce((a, b) => a + b) / y.length,
  load: (state) => ({ predict: ({ rows }) => new Float64Array(rows).fill(state) }),
};

export const ownPls = { ...meanChange, name: 'pls' };
