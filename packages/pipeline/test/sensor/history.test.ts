import { createRandom } from '@hm/core';
import { defineEvents, link, Table } from '@hm/pipeline';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../../test/support';
import { FeatureColumns } from '../../src/features/columns';
import { Forecaster } from '../../src/forecast/forecaster';
import { History } from '../../src/history/history';
import { endedKeys } from '../../src/history/key-dates';
import { wholeRows } from '../../src/history/sources';
import { firstEvents, laggedOf, listOf } from '../../src/history/timeline';
import { STATISTICS } from '../../src/link/window/summary';
import { createIntervals } from '@hm/stats';

/** A history of plain columns on a clock of numbers, by a plan that is written out. */
function historyOf(tables, { target, ...rest } = {}) {
  const sources = Object.entries(tables).map(([name, { heat }]) => ({
    name,
    timing: { time: 'time' },
    key: heat ? ['heat'] : [],
  }));
  const plan = {
    clock: 'number',
    step: 10,
    longestGap: 50,
    memory: 32,
    keyGap: 0,
    tags: [],
    signals: [],
    operating: [],
    sources,
    target: { source: 'lab', column: 'y', rules: {}, ...target },
    ...rest,
  };
  const history = new History(plan);
  for (const source of sources)
    history.fill(source.name, wholeRows(Table.fromColumns(tables[source.name]), source, plan));
  return history;
}

const timelineOf = (history) => history.timeline(history.log.rows, { events: 4 });
const lists = (each, size) => Array.from(firstEvents(size), (event) => [...listOf(each, event)]);

test('every signal equals what link gives for the same window', () => {
  const scopes = fc.constantFrom('sameKey', 'latestKey', 'anyKey');
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom(...STATISTICS),
      scopes,
      fc.nat(9),
      fc.boolean(),
      (seed, statistic, scope, delay, isLate) => {
        const random = createRandom(seed);
        const column = (length, value) => Array.from({ length }, (_, i) => value(i));
        const lab = {
          time: column(12, (i) => 10 * i),
          heat: column(12, (i) => i >> 2),
          y: column(12, () => 1),
        };
        const time = column(60, (i) => 2 * i + random.uniform());
        const doses = {
          time,
          heat: time.map(() => random.below(3)),
          stored: time.map((each) => each + random.below(20)),
          kg: time.map(() => (random.below(5) ? random.normal() : null)),
        };
        const timing = { delay, ...(isLate && { availableAt: 'stored' }) };
        const window = { window: 25, lag: 3, scope };
        const tags = [{ name: 'kg', source: 'doses', column: 'kg', timing, rules: {}, reach: 200 }];
        const signals = [{ name: 'kg', tag: 'kg', statistic, ...window }];
        const events = defineEvents(lab, { time: 'time', key: 'heat' });
        const aggregates = [{ columns: ['kg'], statistics: [statistic], ...window }];
        const [expected] = link(events, doses, {
          time: 'time',
          key: 'heat',
          ...timing,
          aggregates,
        }).columns;
        const { values } = timelineOf(historyOf({ lab, doses }, { tags, signals })).signals.get(
          'kg',
        );
        expectClose(values, expected.values, 1e-12);
      },
    ),
  );
});

describe('an event knows', () => {
  test('the results that have come in, whichever overtook which', () => {
    const lab = { time: [0, 10, 20, 30, 40], y: [1, 2, 3, 4, 5], at: [35, 12, NaN, 31, 41] };
    const { known } = timelineOf(historyOf({ lab }, { target: { availableAt: 'at' } }));
    expect(lists(known, 5)).toEqual([[], [], [1], [1], [3, 1, 0]]);
  });

  test('no lone outlier, but one that the next bears out', () => {
    const lab = { time: [0, 10, 20, 30, 40, 50], y: [1, 90, 2, 91, 92, 3] };
    const { known, doubted } = timelineOf(historyOf({ lab }, { target: { plausible: [0, 10] } }));
    expect(lists(known, 6)).toEqual([[], [0], [0], [2, 0], [2, 0], [4, 3, 2, 0]]);
    expect([...doubted]).toEqual([NaN, NaN, 90, NaN, 91, NaN]);
  });

  test('no lag across a stop', () => {
    const timeline = timelineOf(
      historyOf({ lab: { time: [0, 10, 100, 110, 120], y: [1, 2, 3, 4, 5] } }),
    );
    expect([1, 2, 3].map((n) => laggedOf(timeline, 4, n))).toEqual([3, 2, -1]);
  });

  test('that a key has ended only from what had happened by its cut-off', () => {
    const lab = { time: [0, 10, 20, 30, 60], heat: ['A', 'B', 'A', 'B', 'C'], y: [1, 2, 3, 4, 5] };
    const { log } = historyOf({ lab });
    const ended = (keysOverlap) =>
      log.rows.map((event) => [
        ...endedKeys(log, event, -Infinity, { keyGap: 40, keysOverlap }).keys(),
      ]);
    expect(ended(true)).toEqual([[], [], [], [], ['A']]);
    expect(ended(false)).toEqual([[], ['A'], ['B'], ['A'], ['B', 'A']]);
  });
});

test('features of earlier results are those of the same key, and say how far back they look', () => {
  const lab = { time: [0, 10, 20, 30, 40], heat: ['A', 'B', 'A', 'B', 'A'], y: [1, 20, 3, 26, 9] };
  const feature = (name, of, minus) => ({ name, tag: 'y', of, minus });
  const columns = new FeatureColumns([
    feature('change', { kind: 'result', n: 1 }, { kind: 'result', n: 2 }),
    feature('age', { kind: 'age' }),
    feature('average', { kind: 'resultAverage', n: 0.5 }),
    feature('swing', { kind: 'swing', n: 2 }),
  ]);
  const made = columns.of(timelineOf(historyOf({ lab }, { keysRepeat: true })), Int32Array.of(4));
  const average = (26 + 3 / 2 + 20 / 4 + 1 / 8) / (1 + 1 / 2 + 1 / 4 + 1 / 8);
  expect(Object.values(made).map(([value]) => value)).toEqual([2, 4, average, (23 + 17) / 2]);
  expect(columns.reach).toEqual({ events: 0, results: 2 });
});

test('the forecaster gives the intervals of a plain loop, in whatever order it is asked', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const time = Array.from({ length: 30 }, (_, i) => 10 * i);
      const lab = {
        time,
        y: time.map(() => random.normal()),
        at: time.map((each) => each + 1 + 45 * random.uniform()),
      };
      const intervals = createIntervals([1, -0.5, 0.2]);
      const adaptation = {
        intervals: [intervals.toJSON()],
        baselineIntervals: [],
        weights: [1],
        beliefs: [],
      };
      const start = { adaptation, issuedUntil: -1, awaited: [] };
      const issued = [];
      const byArrival = [...time.keys()].sort((a, b) => lab.at[a] - lab.at[b]);
      for (const now of time) {
        while (lab.at[byArrival[0]] <= now)
          intervals.update(lab.y[byArrival[0]], issued[byArrival.shift()]);
        issued.push(intervals.interval(0));
      }
      const { log } = historyOf({ lab }, { target: { availableAt: 'at' } });
      const point = {
        forecasts: [0],
        doubts: [],
        doubted: NaN,
        jump: 0,
        isFirstOfKey: false,
        range: [-Infinity, Infinity],
      };
      const forecaster = new Forecaster(
        log,
        { target: { rules: {} }, policy: {}, members: [{}] },
        (events) => events.map(() => point),
        start,
      );
      for (let turn = 0; turn < 10; turn++) {
        const event = random.below(30);
        expect(forecaster.forecast([log.rows[event]])[0].upper).toBe(issued[event].upper);
      }
    }),
  );
});

test('a moment without a row, before the cut-off, ends no key', () => {
  const lab = { time: [0, 10, 20], heat: ['A', 'B', 'C'], y: [1, 1, 1] };
  const { log } = historyOf({ lab });
  const moment = { ...log.eventAt(25, 'A'), cutoff: 30 };
  const ended = endedKeys(log, moment, -Infinity, { keyGap: 50, keysOverlap: false });
  expect([...ended.keys()]).toEqual(['B']);
});
