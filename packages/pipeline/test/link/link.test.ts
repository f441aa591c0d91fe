import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError } from '../../../../test/support/index.js';
import {
  aggregateWindows,
  createSeries,
  cutoffsOf,
  defineEvents,
  link,
  windowsBefore,
} from '../../src/link/index.js';
import { ALL_STATISTICS, bruteStatistics } from './brute.js';
import { at, blankOr, cellsOf, key, maybe, moment, plantTable, reading } from './plant.js';

const eventRows = fc.array(fc.record({ t: moment, k: key }), { minLength: 1, maxLength: 8 });
const sourceRow = fc.record({
  t: blankOr(moment),
  k: blankOr(key),
  came: blankOr(moment),
  v: reading,
});
const sourceRows = fc.array(sourceRow, { maxLength: 60, size: 'max' });
const settings = fc.record({
  horizon: fc.nat(4),
  delay: fc.nat(4),
  availableAt: fc.constantFrom(undefined, 'came'),
  maxHold: maybe(fc.integer({ min: 1, max: 6 })),
  window: fc.oneof(fc.integer({ min: 1, max: 15 }), fc.constantFrom('all', 'sincePrevious')),
  lag: fc.nat(2),
  back: fc.nat(1),
  scope: fc.constantFrom('sameKey', 'latestKey', 'anyKey'),
});

function linked(events, rows, { horizon, delay, availableAt, maxHold, ...aggregate }, place) {
  const all = defineEvents(events, { time: 't', key: 'k', horizon });
  return link(place?.(all) ?? all, plantTable(rows, ['t', 'k', 'came', 'v']), {
    time: 't',
    key: 'k',
    delay,
    availableAt,
    maxHold,
    aggregates: [{ ...aggregate, columns: ['v'], statistics: ALL_STATISTICS }],
  }).columns.map(({ values }) => values);
}

const hasArrived = (row, cutoff, { delay, availableAt }) =>
  row.t !== null && row.t + delay <= cutoff && (!availableAt || (row.came ?? Infinity) <= cutoff);

function bruteLink(event, events, rows, given) {
  const { horizon, delay, window, lag, scope } = given;
  const cutoff = event.t - horizon;
  const to = cutoff - delay - lag;
  const previous = events
    .filter(({ t, k }) => t < event.t && t <= cutoff && (scope !== 'sameKey' || k === event.k))
    .reduce((latest, { t }) => Math.max(latest, t), -Infinity);
  const from = { all: -Infinity, sincePrevious: previous - lag }[window] ?? to - window;
  const known = rows.filter((row) => row.v !== null && hasArrived(row, cutoff, given));
  const latestKey = known
    .filter(({ t, k, v }) => k !== null && typeof v === 'number' && t > from && t <= to)
    .toSorted((a, b) => a.t - b.t)
    .at(-1)?.k;
  const chosen = { sameKey: event.k, latestKey, anyKey: 'any' }[scope];
  if (!chosen || (window === 'sincePrevious' && scope !== 'sameKey' && previous === -Infinity)) {
    return ALL_STATISTICS.map(() => NaN);
  }
  const samples = known
    .filter(({ k }) => chosen === 'any' || k === chosen)
    .map(({ t, v }) => ({ time: t, value: v === 'Bad Input' ? null : v }));
  return Object.values(bruteStatistics(samples, { ...given, from, to, cutoff }));
}

const rowOf = (columns, event) => columns.map((values) => values[event]);

describe('link', () => {
  it('equals brute force for every statistic, window, scope and kind of delay', () => {
    fc.assert(
      fc.property(eventRows, sourceRows, settings, (events, rows, given) => {
        const columns = linked(events, rows, given);
        events.forEach((event, i) => {
          expectClose(rowOf(columns, i), bruteLink(event, events, rows, given), 1e-9);
        });
      }),
    );
  });

  it('keeps every bit of a row when whatever arrives after its cut-off changes', () => {
    const draws = [eventRows, eventRows, sourceRows, sourceRows, settings] as const;
    fc.assert(
      fc.property(...draws, (events, otherEvents, rows, otherRows, given) => {
        const event = events.at(-1);
        const cutoff = event.t - given.horizon;
        const changedRows = [
          ...rows.filter((row) => hasArrived(row, cutoff, given)),
          ...otherRows.filter((row) => !hasArrived(row, cutoff, given)),
        ];
        const changedEvents = [
          event,
          ...events.filter(({ t }) => t <= cutoff),
          ...otherEvents.filter(({ t }) => t > cutoff),
        ];
        const before = rowOf(linked(events, rows, given), events.length - 1);
        expect(rowOf(linked(changedEvents, changedRows, given), 0)).toEqual(before);
        const live = (all) => all.at([event.t], { k: [event.k] });
        expect(rowOf(linked(events, changedRows, given, live), 0)).toEqual(before);
      }),
    );
  });

  it('gives long windows what brute force gives, and the same bits from a shorter history', () => {
    const random = createRandom(1);
    let now = 0;
    const rows = Array.from({ length: 3000 }, () => ({
      t: (now += random.below(3)),
      v: random.uniform() < 0.02 ? 'Bad Input' : 1000 + random.uniform(),
    }));
    const statistics = ALL_STATISTICS;
    const options = { time: 't', maxHold: 1, aggregates: [{ statistics, window: 1500 }] };
    const over = (ends, history) =>
      link(
        defineEvents({ t: ends }, { time: 't' }),
        plantTable(history, ['t', 'v']),
        options,
      ).columns.map(({ values }) => values);
    const ends = [1600, 2900, 2100, 2101];
    const all = over(ends, rows);
    const samples = rows.map(({ t, v }) => ({ time: t, value: v === 'Bad Input' ? null : v }));
    ends.forEach((to, event) => {
      const brute = bruteStatistics(samples, { from: to - 1500, to, cutoff: to, maxHold: 1 });
      expectClose(rowOf(all, event), Object.values(brute), 1e-9);
      const recent = rows.filter(({ t }) => t > to - 1510 && t <= to);
      expect(rowOf(over([to], recent), 0)).toEqual(rowOf(all, event));
    });
  });

  it('names its results, gives ages in minutes, and reports matches', () => {
    const events = defineEvents({ t: ['00:30', '02:00'].map(at) }, { time: 't' });
    const source = { t: ['01:00', '01:30'].map(at), Wind: [180, 186], Valve: ['Open', 'Closed'] };
    const result = link(events, source, {
      time: 'T ',
      prefix: 'bf ',
      aggregates: [{ statistics: ['last', 'age', 'slope'], window: '2h' }],
    });
    expect(result.toRows()[1]).toEqual({
      'bf Wind last 2h': 186,
      'bf Wind age 2h': 30,
      'bf Wind slope 2h': 0.2,
      'bf Valve last 2h': 'Closed',
      'bf Valve age 2h': 30,
    });
    expect(result.report[0]).toMatchObject({ column: 'Wind', matchRate: 0.5, ages: { max: 18e5 } });
  });

  describe('with a historian that stores only changes', () => {
    const rows = [
      { t: 0, v: 10 },
      { t: 12, v: null },
      { t: 18, v: 20 },
      { t: 30, v: 'Bad Input' },
      { t: 50, v: 40 },
    ];
    const ask = (statistic, maxHold) =>
      link(defineEvents({ t: [10, 20, 35, 70] }, { time: 't' }), plantTable(rows, ['t', 'v']), {
        time: 't',
        maxHold,
        aggregates: [{ statistics: [statistic], window: 10 }],
      })
        .toRows()
        .flatMap(Object.values);

    it('holds a value through blanks, until a status word', () => {
      expect(ask('timeWeightedMean')).toEqual([10, 12, 20, 40]);
      expect(ask('last', 100)).toEqual([10, 20, null, 40]);
    });

    it('holds it no longer than maxHold', () => {
      expect(ask('timeWeightedMean', 4)).toEqual([10, 20, null, null]);
      expect(ask('last', 10)).toEqual([10, 20, null, null]);
    });
  });

  it('is not thrown by a wild value outside the window, or by a large level', () => {
    const times = Float64Array.of(1, 2, 3, 4).map((step) => 1.7e12 + step);
    const series = createSeries({
      times,
      values: Float64Array.of(1e30, 1e9 + 1, 1e9 + 2, 1e9 + 3),
    });
    const windows = windowsBefore({}, cutoffsOf(times), { length: 3 });
    const results = aggregateWindows(series, windows, ['mean', 'sd', 'slope']);
    expect(rowOf(results, 3)).toEqual([1e9 + 2, 1, 1]);
  });

  it('gives a constant tag its own value as the mean of any count of samples', () => {
    const times = new Float64Array(30).map((_, i) => i);
    const series = createSeries({ times, values: new Float64Array(30).fill(0.1) });
    const [means] = aggregateWindows(series, windowsBefore({}, cutoffsOf(times)), ['mean']);
    expect(new Set(means)).toEqual(new Set([0.1]));
  });

  it('sums durations since the previous reading of a heat, once they have ended', () => {
    const readings = { heat: [1, 1, 2], t: ['01:10', '01:30', '01:35'].map(at) };
    const arcs = {
      heat: [1, 1, 1, 2],
      start: ['01:00', '01:12', '01:28', '01:20'].map(at),
      end: ['01:04', '01:15', '01:31', '01:21'].map(at),
    };
    const result = link(defineEvents(readings, { time: 't', key: 'heat' }), arcs, {
      time: 'start',
      key: 'heat',
      timeUnit: '1s',
      columns: { arc: { between: ['start', 'end'] } },
      aggregates: [{ statistics: ['sum'], window: 'sincePrevious' }],
    });
    expect(result.names).toEqual(['arc sum sincePrevious']);
    expect(cellsOf(result, 'arc sum sincePrevious')).toEqual([240, 180, 60]);
  });

  it('names the mistake in its options', () => {
    const events = defineEvents({ t: [at('02:00')] }, { time: 't' });
    const source = { stamp: [at('01:00')], wind: [1], valve: ['Open'] };
    const refuses = (options, code, message) =>
      expectHmError(() => link(events, source, { time: 'stamp', ...options }), code, message);
    refuses({ time: undefined }, 'invalid-option', /Set time \(perhaps to "stamp"\) or key/);
    refuses({ columns: { wnid: { delay: '1h' } } }, 'missing-column', /Did you mean "wind"/);
    refuses({ key: 'valve' }, 'invalid-option', /keyed by no key/);
    refuses({ aggregates: [{ window: 'sincePrev' }] }, 'invalid-option', /sincePrevious/);
    refuses({ aggregates: [{ window: '0m' }] }, 'invalid-option', /longer than zero/);
    refuses({ aggregates: [{ scope: 'sameKey' }] }, 'invalid-option', /needs the source's key/);
    refuses(
      { aggregates: [{ columns: ['valve'], statistics: ['sd'] }] },
      'invalid-option',
      /no sd/,
    );
    expectHmError(() => link(source, source), 'invalid-shape', /defineEvents/);
  });
});
