import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Table } from '@hm/table';
import {
  expectHmError,
  hasShared,
  sharedJson,
  sharedPath,
} from '../../../../test/support/index.js';
import { asofJoin } from '../../src/link/index.js';
import { at, blankOr, cellsOf, key, maybe, moment } from './plant.js';

const matches = (left, right, options) =>
  cellsOf(
    asofJoin(left, { ...right, id: right.t.map((_, i) => i) }, { on: 't', ...options }),
    'id',
  );

const rows = fc.array(
  fc.record({
    t: blankOr(moment),
    g: blankOr(key),
    h: blankOr(fc.constantFrom(1, 2.5)),
    came: blankOr(moment),
  }),
  { maxLength: 50, size: 'max' },
);
const columnsOf = (list) =>
  Object.fromEntries(['t', 'g', 'h', 'came'].map((name) => [name, list.map((row) => row[name])]));

function bruteMatch(row, right, options) {
  const { by = [], tolerance = Infinity, direction, allowExactMatches, delay = 0 } = options;
  const candidates = right
    .map((other, id) => ({ ...other, id }))
    .filter((other) => ['t', ...by].every((name) => row[name] !== null && other[name] !== null))
    .filter((other) => by.every((name) => row[name] === other[name]))
    .filter(({ t }) => Math.abs(t - row.t) <= tolerance && (allowExactMatches || t !== row.t))
    .filter(({ came }) => !options.availableAt || (came !== null && came <= row.t))
    .toSorted((a, b) => a.t - b.t);
  const backward = candidates.findLast(({ t }) => t + delay <= row.t);
  const forward = candidates.find(({ t }) => t >= row.t);
  const nearest = !backward || forward?.t - row.t < row.t - backward.t ? forward : backward;
  return { backward, forward, nearest }[direction]?.id ?? null;
}

describe('asofJoin', () => {
  const common = {
    by: maybe(fc.constantFrom(['g'], ['h'], ['g', 'h'])),
    tolerance: maybe(fc.nat(10)),
    allowExactMatches: fc.boolean(),
  };

  it.each([
    ['in every direction', { direction: fc.constantFrom('backward', 'forward', 'nearest') }],
    [
      'under delays and available-at times',
      {
        direction: fc.constant('backward'),
        delay: maybe(fc.nat(5)),
        availableAt: fc.constantFrom(undefined, 'came'),
      },
    ],
  ])('equals brute force %s, on unsorted tables with blanks', (_, more) => {
    fc.assert(
      fc.property(rows, rows, fc.record({ ...common, ...more }), (left, right, options) => {
        expect(matches(columnsOf(left), columnsOf(right), options)).toEqual(
          left.map((row) => bruteMatch(row, right, options)),
        );
      }),
    );
  });

  it('gives an unsorted right side with groups the same matches as a sorted one', () => {
    const left = { t: [5, 15, 25], g: ['A', 'B', 'A'] };
    const right = Table.fromColumns({ t: [0, 10, 12, 20], g: [...'ABAA'], v: [1, 2, 3, 4] });
    for (const side of [right, right.take([3, 1, 0, 2])]) {
      expect(cellsOf(asofJoin(left, side, { on: 't', by: 'g' }), 'v')).toEqual([1, 2, 4]);
    }
  });

  it('never matches a right row with a missing group or time', () => {
    const right = { t: [1, null, 3], g: ['A', 'A', null] };
    expect(matches({ t: [9, 9], g: ['A', null] }, right, { by: 'g' })).toEqual([0, null]);
  });

  it('takes the last of equal right times', () => {
    expect(matches({ t: [5, 6] }, { t: [5, 5, 5] })).toEqual([2, 2]);
  });

  it('leaves 30, 30 unmatched beside 0, 30 with exact matches off and a tolerance of 10', () => {
    const options = { allowExactMatches: false, tolerance: 10 };
    expect(matches({ t: [30, 30] }, { t: [0, 30] }, options)).toEqual([null, null]);
  });

  it('gives 01:45 the 01:00 row, or the one before when stamps open hourly means', () => {
    const [left, right] = [{ t: [at('01:45')] }, { t: ['00:00', '01:00', '02:00'].map(at) }];
    expect(matches(left, right)).toEqual([1]);
    expect(matches(left, right, { interval: '1h', stamp: 'end' })).toEqual([1]);
    expect(matches(left, right, { interval: '1h', stamp: 'middle' })).toEqual([1]);
    expect(matches(left, right, { interval: '1h' })).toEqual([0]);
    expect(matches(left, right, { tolerance: '44m' })).toEqual([null]);
  });

  it('takes an empty side, whose time column has no type to go by', () => {
    const options = { tolerance: '1h' };
    expect(matches({ t: [at('01:00')] }, { t: [] }, options)).toEqual([null]);
    expect(matches({ t: [] }, { t: [at('01:00')] }, options)).toEqual([]);
  });

  it('keeps both columns of one name, and reports matches and ages', () => {
    const joined = asofJoin({ t: [0, 12, 14], v: [7, 8, 9] }, [{ T: 10, V: 1 }], { on: 't' });
    expect(joined.toRows()[1]).toEqual({ t: 12, v: 8, V_right: 1 });
    expect(joined.report).toMatchObject({ rows: 3, matched: 2, ages: { min: 2, median: 3 } });
  });

  it('refuses what would match wrongly', () => {
    const [times, numbers] = [{ t: [at('01:00')] }, { t: [1] }];
    const join = (left, right, options) => () => asofJoin(left, right, { on: 't', ...options });
    expectHmError(join(times, numbers), 'invalid-value', /same kind of time/);
    expectHmError(join({ t: ['01:00'] }, times), 'invalid-value', /holds text/);
    expectHmError(join(times, times, { delay: 8 }), 'invalid-option', /such as "8m"/);
    expectHmError(join(times, times, { delay: '1 month' }), 'invalid-option', /a duration/);
    expectHmError(join(times, times, { stamp: 'start' }), 'invalid-option', /Set interval/);
    expectHmError(join(numbers, numbers, { delay: 1, direction: 'nearest' }), 'invalid-option');
    expectHmError(join(numbers, numbers, { on: undefined }), 'invalid-option', /"on"/);
    expectHmError(join(numbers, 'right.csv'), 'invalid-shape', /right must be a table/);
  });

  it.skipIf(!hasShared())('gives the 48 reference results of pandas.merge_asof', () => {
    const read = (side) =>
      readFileSync(sharedPath(`reference/statistics/asof_${side}.csv`), 'utf8')
        .trim()
        .split(/\r?\n/)
        .slice(1)
        .map((line) => line.split(','))
        .map(([id, t, g, v]) => ({ [`${side}_id`]: +id, t: +t, g, ...(v && { v: +v }) }));
    const { cases } = sharedJson('reference/statistics/asof.json');
    expect(cases).toHaveLength(48);
    for (const expected of cases) {
      const joined = asofJoin(read('left'), read('right'), {
        on: 't',
        by: expected.by ?? undefined,
        tolerance: expected.tolerance ?? undefined,
        direction: expected.direction,
        allowExactMatches: expected.allow_exact_matches,
      });
      expect(cellsOf(joined, 'right_id')).toEqual(expected.right_id);
      expect(cellsOf(joined, 'v')).toEqual(expected.v);
    }
  });
});
