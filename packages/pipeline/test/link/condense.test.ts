import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { expectClose, expectHmError } from '../../../../test/support/index.js';
import { aggregateByKey, durationBetween, reduceTable, resample } from '../../src/link/index.js';
import { ALL_STATISTICS, bruteStatistics } from './brute.js';
import { at, cellsOf, key, moment } from './plant.js';

const minutes = {
  t: ['00:20', '01:00', '01:10', '03:30'].map(at),
  pressure: [18.2, 18.4, 19, 20],
  valve: ['Open', 'Closed', 'Open', 'Open'],
};

describe('resample', () => {
  it('stamps each step at its end, with the mean of numbers and the last category', () => {
    expect(resample(minutes, { time: 't', every: '1h' }).toRows()).toEqual([
      { t: at('01:00'), pressure: expect.closeTo(18.3, 12), valve: 'Closed' },
      { t: at('02:00'), pressure: 19, valve: 'Open' },
      { t: at('03:00'), pressure: null, valve: null },
      { t: at('04:00'), pressure: 20, valve: 'Open' },
    ]);
  });

  it('equals brute force, group by group', () => {
    const rows = fc.array(fc.record({ time: moment, k: key, value: moment }), { minLength: 1 });
    fc.assert(
      fc.property(rows, fc.integer({ min: 1, max: 9 }), moment, (samples, every, origin) => {
        const options = { time: 'time', by: 'k', every, origin, statistics: ALL_STATISTICS };
        const result = resample(samples, options).toRows();
        for (const { k, time, ...cells } of result) {
          const own = samples.filter((sample) => sample.k === k);
          const expected = bruteStatistics(own, { from: time - every, to: time, cutoff: time });
          const actual = Object.values(cells).map((cell) => cell ?? NaN);
          expectClose(actual, Object.values(expected), 1e-9);
          expect(Math.abs((time - origin) % every)).toBe(0);
        }
        expect(result.reduce((sum, row) => sum + row['value count'], 0)).toBe(samples.length);
      }),
    );
  });

  it('puts a mean stamped at its start into the step that it covers', () => {
    const result = resample(minutes, { time: 't', every: '1h', interval: '10m' });
    expect(cellsOf(result, 'pressure')).toEqual([18.2, 18.7, null, 20]);
  });

  it('gives the same from a reduced source, if the steps are on its grid', () => {
    const reduced = reduceTable(minutes, { time: 't', every: '30m' });
    const options = { time: 't', every: '2h' };
    expect(resample(reduced, options).toRows()).toEqual(resample(minutes, options).toRows());
    expectHmError(() => resample(reduced, { time: 't', every: '45m' }), 'invalid-option', /grid/);
  });

  it("cuts days at the same instants whatever the host's zone", () => {
    const zones = ['UTC', 'America/Chicago', 'Asia/Kathmandu', 'Australia/Lord_Howe'];
    const offsets = new Set();
    for (const zone of zones) {
      vi.stubEnv('TZ', zone);
      offsets.add(at('00:00').getTimezoneOffset());
      const days = resample(minutes, { time: 't', every: '1d', statistics: ['max'] });
      expect(days.toRows()).toEqual([{ t: new Date('2024-03-02T00:00Z'), pressure: 20 }]);
    }
    vi.unstubAllEnvs();
    expect(offsets.size).toBe(zones.length);
  });

  it('refuses a stray time that would make millions of steps', () => {
    const table = { t: [new Date(0), at('00:00')], v: [1, 2] };
    expectHmError(() => resample(table, { time: 't', every: '1m' }), 'limit-exceeded', /stray/);
  });
});

describe('aggregateByKey', () => {
  const ladles = {
    cast: ['7', '8', '7', null],
    t: ['02:00', '03:00', '01:00', '04:00'].map(at),
    si: [0.25, 0.4, 0.75, 9],
  };

  it('makes one row of the ladles of a cast, at the latest of their times', () => {
    expect(aggregateByKey(ladles, { key: 'cast', time: 't' }).toRows()).toEqual([
      { cast: '7', t: at('02:00'), si: 0.5 },
      { cast: '8', t: at('03:00'), si: 0.4 },
    ]);
  });

  it('takes a retest by its time, or else by its row', () => {
    const options = { key: 'cast', statistics: ['last', 'count'] };
    expect(cellsOf(aggregateByKey(ladles, { ...options, time: 't' }), 'si last')).toEqual([
      0.25, 0.4,
    ]);
    expect(aggregateByKey(ladles, options).toRows()[0]).toEqual({
      cast: '7',
      'si last': 0.75,
      'si count': 2,
    });
  });
});

it('measures the duration between two time columns', () => {
  const arcs = { from: ['01:00', '02:00'].map(at), to: [at('01:03'), null] };
  expect([...durationBetween(arcs, 'from', 'to').values]).toEqual([3, NaN]);
  expect(durationBetween(arcs, 'from', 'to', { timeUnit: '1s' }).values[0]).toBe(180);
});
