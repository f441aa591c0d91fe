import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectHmError } from '../../../../test/support/index.js';
import { exactJoin } from '../../src/link/index.js';
import { at, blankOr, cellsOf, key } from './plant.js';

describe('exactJoin', () => {
  it('equals comparing every pair of rows', () => {
    const rows = fc.array(
      fc.record({ a: blankOr(key), b: blankOr(fc.constantFrom(1, 2, 1e9, 3e9, 0.5)) }),
      {
        minLength: 1,
      },
    );
    const options = fc.record({
      on: fc.constantFrom(['a'], ['b'], ['a', 'b']),
      how: fc.constantFrom('left', 'inner'),
      multiple: fc.constantFrom('first', 'last', 'all'),
    });
    fc.assert(
      fc.property(rows, rows, options, (left, right, { on, how, multiple }) => {
        const expected = left.flatMap((row, i) => {
          const all = [...right.keys()].filter((j) =>
            on.every((name) => row[name] !== null && row[name] === right[j][name]),
          );
          if (all.length === 0) return how === 'left' ? [[i, null]] : [];
          return { all, first: all.slice(0, 1), last: all.slice(-1) }[multiple].map((j) => [i, j]);
        });
        const joined = exactJoin(
          left.map((row, i) => ({ ...row, i })),
          right.map((row, j) => ({ ...row, j })),
          { on, how, multiple },
        );
        expect(joined.toRows().map(({ i, j }) => [i, j])).toEqual(expected);
      }),
    );
  });

  it('refuses to multiply rows unless asked, and tells restarted cast numbers apart by year', () => {
    const casts = { year: [2023, 2024], cast: [1, 1] };
    const lab = { year: [2024, 2023], cast: [1, 1], si: [0.4, 0.6] };
    expectHmError(() => exactJoin(casts, lab, { on: 'cast' }), 'ambiguous', /"1" has 2 rows/);
    expect(cellsOf(exactJoin(casts, lab, { on: ['year', 'cast'] }), 'si')).toEqual([0.6, 0.4]);
  });

  it('matches text to the number that it spells, but keeps text keys apart as written', () => {
    const right = { cast: ['0417', '417A', '9'], si: [1, 2, 3] };
    const join = (cast) => cellsOf(exactJoin({ cast }, right, { on: 'cast' }), 'si');
    expect(join([417, 9])).toEqual([1, 3]);
    expect(join(['417', '0417'])).toEqual([null, 1]);
    expectHmError(() => join([at('01:00')]), 'invalid-value', /holds times/);
  });

  it('reports what did not match on either side', () => {
    const options = { on: 'cast', rightOn: 'heat', multiple: 'last' };
    expect(exactJoin({ cast: [1, 2] }, { heat: [1, 1, 3, null] }, options).report).toEqual({
      rows: 2,
      matched: 1,
      matchRate: 0.5,
      multiplied: 1,
      unused: 2,
      unmatchedKeys: ['2'],
    });
  });

  it('refuses a join that would explode', () => {
    const side = { k: new Float64Array(10_000) };
    expectHmError(() => exactJoin(side, side, { on: 'k', multiple: 'all' }), 'limit-exceeded');
  });
});
