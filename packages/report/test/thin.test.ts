import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slicesOf, thinBand, thinCloud, thinLine } from '../src/svg/thin.js';

const points = fc.array(fc.tuple(fc.integer({ min: 0, max: 300 }), fc.integer()), {
  minLength: 1,
  maxLength: 400,
  size: 'max',
});
const split = (rows) => [0, 1].map((j) => rows.map((row) => row[j]));
const ends = (values) => [Math.min(...values), Math.max(...values)];

test('slices hold every row once, in order of time', () => {
  fc.assert(
    fc.property(points, fc.integer({ min: 1, max: 50 }), (rows, count) => {
      const [times] = split(rows);
      expect(slicesOf(times, count).flat()).toEqual(
        [...times.keys()].sort((a, b) => times[a] - times[b]),
      );
    }),
  );
});

test('a thinned line is made of real points, and a line or band reaches both extremes of each slice', () => {
  fc.assert(
    fc.property(points, (rows) => {
      const [times, values] = split(rows);
      for (const slice of slicesOf(times, 10).filter(({ length }) => length > 0)) {
        const expected = ends(slice.map((row) => values[row]));
        const line = thinLine([slice], times, values);
        expect(line.length).toBeLessThanOrEqual(2);
        for (const point of line) expect(rows).toContainEqual(point);
        expect(ends(line.map(([, y]) => y))).toEqual(expected);
        const [{ low, high }] = thinBand([slice], times, values, values);
        expect([low, high]).toEqual(expected);
      }
    }),
  );
});

test('a thinned cloud keeps to its limit and keeps its extremes', () => {
  fc.assert(
    fc.property(points, (rows) => {
      const [x, y] = split(rows);
      const kept = thinCloud(x, y, 50);
      expect(kept.length).toBeLessThanOrEqual(Math.min(rows.length, 54));
      for (const values of [x, y])
        expect(ends(kept.map((row) => values[row]))).toEqual(ends(values));
    }),
  );
});
