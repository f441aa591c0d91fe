import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dot } from '../src/index.js';

it('sums the products of any stretch of two vectors', () => {
  const wholes = fc.array(fc.integer({ min: -1000, max: 1000 }), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(wholes, wholes, fc.nat(10), fc.nat(10), fc.nat(20), (a, b, from, at, length) => {
      const [x, y] = [a, b].map((values) => Float64Array.from(values));
      const stretch = a.slice(from, from + length);
      expect(dot(x, y, from, at, length)).toBe(stretch.reduce((s, v, i) => s + v * b[at + i], 0));
      expect(dot(x, y)).toBe(a.reduce((s, v, i) => s + v * b[i], 0));
    }),
    { seed: 1 },
  );
});
