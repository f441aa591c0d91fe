import { expect, test, vi } from 'vitest';
import { HmError } from '../src/error.js';

test('instanceof knows the errors of another copy, and nothing that only looks like one', async () => {
  vi.resetModules();
  const other = await import('../src/error.js');
  expect(other.HmError).not.toBe(HmError);
  expect(new other.HmError('io', 'No file.') instanceof HmError).toBe(true);
  const alike = Object.assign(new Error('No file.'), { name: 'HmError', code: 'io' });
  expect([alike, null, 'io'].some((value) => value instanceof HmError)).toBe(false);
});

test('a subclass has only its own instances', () => {
  class Own extends HmError {}
  const errors = [new Own('io', 'No file.'), new HmError('io', 'No file.')];
  expect(errors.map((error) => error instanceof Own)).toEqual([true, false]);
});
