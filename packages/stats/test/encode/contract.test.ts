import { readFileSync } from 'node:fs';
import { createRandom } from '@hm/core';
import { fitEncoder, loadEncoder } from '@hm/stats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../../test/support/index.js';

const numbers = ['flow', 'heat', 'flat', 'empty'];
const categories = ['grade', 'crew', 'taphole'];
const steps = [
  { kind: 'robust', columns: numbers, unitVariance: true },
  { kind: 'standard', columns: numbers },
  { kind: 'minMax', columns: numbers, range: [-1, 1], clip: true },
  { kind: 'ordinal', columns: categories },
  { kind: 'oneHot', columns: categories, dropFirst: true },
  { kind: 'pca', columns: numbers, scale: true, whiten: true },
  { kind: 'mca', columns: categories, components: 3 },
  { kind: 'polynomial', columns: numbers, degree: 3 },
];

function plant(seed, rows = 40) {
  const random = createRandom(seed);
  const gappy = (make) => Array.from({ length: rows }, () => (random.below(10) ? make() : null));
  return {
    flow: gappy(() => 100 + random.normal()),
    heat: gappy(() => random.below(5)),
    flat: gappy(() => 0.1),
    empty: new Float64Array(rows).fill(NaN),
    grade: gappy(() => 'ABC'[random.below(3)]),
    crew: gappy(() => ['day', 'night'][random.below(2)]),
    taphole: gappy(() => 9 + random.below(3)),
  };
}

const rowOf = (x, i) => Object.fromEntries(Object.entries(x).map(([name, v]) => [name, v[i]]));

describe.each(steps)('the $kind encoder', (step) => {
  const encoder = fitEncoder(step, plant(0));

  it('gives the same bits in a batch, for one row alone, and once saved and opened', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 30 }), (seed, rows) => {
        const fitted = fitEncoder(step, plant(seed, rows));
        const x = plant(seed + 1, 4);
        const batch = fitted.transform(x);
        expect(loadEncoder(JSON.stringify(fitted)).transform(x)).toEqual(batch);
        for (let i = 0; i < 4; i++) {
          expect(fitted.transformOne(rowOf(x, i))).toEqual(rowOf(batch, i));
          expect(rowOf(fitted.transform([rowOf(x, i)]), 0)).toEqual(rowOf(batch, i));
        }
        expect(Object.values(batch).some((v) => v.some((c) => Math.abs(c) > 1e9))).toBe(false);
      }),
      { numRuns: 30 },
    );
  });

  it('keeps its shape for unseen levels and missing values', () => {
    const row = { flow: NaN, heat: 99, flat: 5, empty: 1, grade: 'Z', crew: null, taphole: 0 };
    expect(Object.keys(encoder.transformOne(row))).toEqual(encoder.outputs);
    expect(Object.keys(encoder.transform([]))).toEqual(encoder.outputs);
  });

  it('matches columns by name, leaves its input alone, and names a column that is lacking', () => {
    const x = plant(1);
    const reversed = Object.fromEntries(Object.entries(x).reverse());
    expect(encoder.transform(reversed)).toEqual(encoder.transform(x));
    fitEncoder(step, x);
    expect(x).toEqual(plant(1));
    const { flow, grade, ...rest } = x;
    expectHmError(() => encoder.transform(rest), 'missing-column', /"(flow|grade)"/);
  });

  it('keeps settings apart from what it learned, so that they fit it again', () => {
    const { kind, columns, ...options } = step;
    expect(encoder.settings).toMatchObject(options);
    expect(fitEncoder(step, plant(5)).settings).toEqual(encoder.settings);
    const again = fitEncoder({ kind, columns, ...encoder.settings }, plant(0));
    expect(JSON.stringify(again)).toBe(JSON.stringify(encoder));
  });

  it('names every input that moves an output, with shares that add up to 1', () => {
    const [x, other] = [plant(1), plant(2)];
    const [sources, before] = [encoder.sources(), encoder.transform(x)];
    for (const output of encoder.outputs) {
      const sum = sources[output].reduce((all, { share }) => all + share, 0);
      expectClose(sum, 1, 1e-12);
      for (const input of step.columns) {
        if (sources[output].some(({ name }) => name === input)) continue;
        expect(encoder.transform({ ...x, [input]: other[input] })[output]).toEqual(before[output]);
      }
    }
  });

  it('refuses a misspelt option or column', () => {
    expectHmError(
      () => fitEncoder({ ...step, colums: [] }, plant(0)),
      'invalid-option',
      /"columns"/,
    );
    const misspelt = { ...step, columns: ['flaw'] };
    expectHmError(() => fitEncoder(misspelt, plant(0)), 'missing-column', /mean "flow"/);
  });

  it('refuses a damaged or newer file', () => {
    const saved = JSON.parse(JSON.stringify(encoder));
    const damage = [{ kind: 'x' }, { learned: {} }, { settings: {} }, { inputs: [] }];
    for (const part of [...damage, { inputs: saved.inputs.slice(1) }]) {
      expectHmError(() => loadEncoder({ ...saved, ...part }), 'invalid-file');
    }
    expectHmError(() => loadEncoder({ ...saved, version: 2 }), 'newer-file');
  });
});

it('opens and runs encoders with no fitting code and no library but core', () => {
  const reached = new Set([new URL('../../src/encode/encoder.ts', import.meta.url).href]);
  for (const file of reached) {
    for (const [, path] of readFileSync(new URL(file), 'utf8').matchAll(/from '(.+)';/g)) {
      if (path === '@hm/core') continue;
      expect(path).toMatch(/^\.(?!.*\/(fit|select|learners)\/)/);
      reached.add(new URL(path.replace(/js$/, 'ts'), file).href);
    }
  }
  expect(reached.size).toBeGreaterThan(5);
});
