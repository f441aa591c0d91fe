import { expect, test } from 'vitest';
import { expectHmError } from '../../../test/support';
import { check, readOptions, readSaved } from '../src/index';

const shape = {
  learningRate: check.number({ above: 0, max: 1 }),
  limits: check.partial({ low: check.integer() }),
};
const read = (options) => readOptions('fit', options, shape);

test('options that are undefined are left out', () => {
  expect(read({ learningRate: undefined, limits: { low: 1 } })).toStrictEqual({
    limits: { low: 1 },
  });
});

test('a bad option is named, with its value and what it must be', () => {
  expectHmError(() => read({ learning_rate: 1 }), 'invalid-option', /Did you mean "learningRate"/);
  expectHmError(() => read({ eta: 1 }), 'invalid-option', /The names are "learningRate", "limits"/);
  expectHmError(
    () => read({ learningRate: 0 }),
    'invalid-option',
    /above 0 and at most 1\), but is 0/,
  );
  expectHmError(() => read({ limits: { low: '1' } }), 'invalid-option', /limits.low .* is "1"/);
  expectHmError(() => read(5), 'invalid-option', /must be an object/);
});

test('a saved file opens from text or an object, unless it is foreign, newer or damaged', () => {
  const envelope = { format: 'hm-test', version: 2 };
  const open = (saved) => readSaved(saved, envelope, check.object({ size: check.integer() }));
  const file = { ...envelope, size: 3 };
  expect(open(file)).toEqual({ size: 3 });
  expect(open(`\uFEFF${JSON.stringify(file)}\n`)).toEqual({ size: 3 });
  expectHmError(() => open('null'), 'invalid-file', /no format/);
  expectHmError(() => open({ ...file, version: 3 }), 'newer-file', /Upgrade/);
  expectHmError(() => open({ ...file, version: '1' }), 'invalid-file', /version must be/);
  expectHmError(() => open(envelope), 'invalid-file', /size must be/);
});

test('an older file goes through each later migration, in order', () => {
  const migrations = {
    1: ({ length }) => ({ size: check.integer()(length, 'length') }),
    2: ({ size }) => ({ sizes: [size] }),
  };
  const body = check.object({ sizes: check.array(check.integer()) });
  const open = (file) =>
    readSaved({ format: 'hm-test', ...file }, { format: 'hm-test', version: 3, migrations }, body);
  expect(open({ version: 1, length: 4 })).toEqual({ sizes: [4] });
  expect(open({ version: 2, size: 5 })).toEqual({ sizes: [5] });
  expectHmError(() => open({ version: 1 }), 'invalid-file', /length must be/);
});
