import { listNames, toDigits } from '@hm/core';
import { expect, test } from 'vitest';

test('a list of names counts those that it leaves out', () => {
  expect(listNames(['a', 'b'], 2)).toBe('a, b');
  expect(listNames(['a', 'b', 'c', 'd'], 2, JSON.stringify)).toBe('"a", "b" and 2 more');
});

test('rounding keeps significant digits, and all whole ones', () => {
  expect([0.012345, -12.35001, 999.6, 12345.6].map((value) => toDigits(value, 3))).toEqual([
    0.0123, -12.4, 1000, 12346,
  ]);
});
