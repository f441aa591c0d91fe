import { createRandom, quantiles, quantileSorted } from '@hm/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';

const SHAPES = [
  (random) => random.normal(),
  (random) => random.below(3),
  (random) => Math.exp(30 * random.normal()),
  (random) => (random.below(50) ? 7 : random.normal()),
  (random) => (random.below(2) ? 1e308 : -1e308) * random.uniform(),
  (random) => 5e-324 * random.below(9),
  (_, i) => i,
];

it('quantiles by buckets are those by sorting, whatever the shape and the gaps', () => {
  const share = fc.oneof(
    fc.constantFrom(0, 0.25, 0.5, 1),
    fc.double({ min: 0, max: 1, noNaN: true }),
  );
  const [rows, gaps] = [fc.integer({ min: 500, max: 900 }), fc.constantFrom(0, 0.1, 0.995, 1)];
  fc.assert(
    fc.property(fc.nat(), rows, gaps, fc.array(share), (seed, rows, gaps, qs) => {
      const random = createRandom(seed);
      for (const shape of SHAPES) {
        const values = new Float64Array(rows).map((_, i) =>
          random.uniform() < gaps ? NaN : shape(random, i),
        );
        const sorted = values.toSorted();
        expect(quantiles(values, qs).map((v) => v + 0)).toEqual(
          qs.map((q) => quantileSorted(sorted, q) + 0),
        );
      }
    }),
  );
});
