import { createRandom } from '@hm/core';
import fc from 'fast-check';

/** Ways to fill a column: smooth, heavily tied, two-valued, skewed, and evenly spaced and symmetric. */
const KINDS = [
  (random) => random.normal(),
  (random) => random.below(6),
  (random) => random.below(2),
  (random) => Math.exp(random.normal()),
  (_, i) => i % 21,
];

/** Rows of inputs, a target with a bend and an interaction, and weights. */
export function makeProblem({ seed, rows, kinds }) {
  const random = createRandom(seed);
  const x = Array.from({ length: rows }, (_, i) => kinds.map((kind) => KINDS[kind](random, i)));
  const y = x.map((row) => Math.abs(row[0] - 1) + row[0] * row.at(-1) + 0.5 * random.normal());
  return { x, y, weights: y.map(() => 0.1 + 3 * random.uniform()), random };
}

export const problems = (minRows = 12, maxRows = 150) =>
  fc.record({
    seed: fc.nat(),
    rows: fc.integer({ min: minRows, max: maxRows }),
    kinds: fc.array(fc.nat(KINDS.length - 1), { minLength: 1, maxLength: 4 }),
  });

export const settings = fc.record(
  {
    maxDegree: fc.integer({ min: 1, max: 3 }),
    maxTerms: fc.integer({ min: 3, max: 15 }),
    threshold: fc.constantFrom(0, 1e-3),
    minSpan: fc.integer({ min: 1, max: 5 }),
    endSpan: fc.integer({ min: 1, max: 4 }),
    autoLinear: fc.boolean(),
    newVariablePenalty: fc.constantFrom(0, 0.2),
  },
  { requiredKeys: ['maxDegree'] },
);

export const smooth = (rows, inputs = 3, seed = 1) =>
  makeProblem({ seed, rows, kinds: Array(inputs).fill(0) });

/** Rows with gaps in `wind`, a category with gaps, a bend and an interaction. `truth` is y without noise. */
export function plant(rows, seed = 1) {
  const random = createRandom(seed);
  const effects = { a: 0, b: 2, c: 0, d: 2, e: -1 };
  const x = Array.from({ length: rows }, () => ({
    wind: random.uniform() < 0.15 ? null : 100 + 10 * random.normal(),
    coke: random.uniform(),
    ore: random.uniform() < 0.05 ? null : 'abcde'[random.below(5)],
    crew: 'xyz'[random.below(3)],
  }));
  const truth = x.map(
    ({ wind, coke, ore, crew }) =>
      (wind === null ? 3 : 0.2 * Math.max(0, wind - 100) * (1 + coke)) +
      (effects[ore] ?? 1) +
      (crew === 'y' ? 3 : 1) * Math.abs(coke - 0.4),
  );
  return { x, y: truth.map((value) => value + 0.2 * random.normal()), truth, random };
}

export const rmse = (a, b) =>
  Math.sqrt(a.reduce((sum, v, i) => sum + (v - b[i]) ** 2, 0) / a.length);

export function factorValue({ kind, knot, levels }, x) {
  if (kind === 'in') return Number(levels.includes(x));
  if (kind === 'linear') return x - knot;
  return Math.max(0, kind === 'above' ? x - knot : knot - x);
}

export const termColumn = (factors, x) =>
  x.map((row) => factors.reduce((product, f) => product * factorValue(f, row[f.index]), 1));

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** The weighted residual sum of squares of y on columns, by plain Gram–Schmidt run twice. */
export function slowRss(columns, y, weights = y.map(() => 1)) {
  const weigh = (v) => v.map((value, i) => value * Math.sqrt(weights[i]));
  const basis = [];
  const remainder = (v) =>
    [...basis, ...basis].reduce((left, q) => {
      const part = dot(left, q);
      return left.map((value, i) => value - part * q[i]);
    }, v);
  for (const column of columns.map(weigh)) {
    const left = remainder(column);
    const norm = Math.sqrt(dot(left, left));
    if (norm > 1e-7 * Math.sqrt(dot(column, column))) basis.push(left.map((v) => v / norm));
  }
  const residual = remainder(weigh(y));
  return dot(residual, residual);
}

export function shuffledIndices(count, random) {
  const keys = Array.from({ length: count }, () => random.uniform());
  return keys.map((_, i) => i).sort((a, b) => keys[a] - keys[b]);
}

/** Which inputs each term uses, and how. */
export const shapeOf = (model) =>
  model.terms.map(({ factors }) => factors.map(({ variable, kind }) => `${variable} ${kind}`));
