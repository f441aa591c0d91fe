import { describe, expect, it } from 'vitest';
import { Table } from '@hm/table';
import { expectHmError } from '../../../../test/support/index.js';
import { defineEvents, link, measureDuration } from '../../src/link/index.js';
import { at, cellsOf } from './plant.js';

const casts = Table.fromColumns({
  cast: [1, 2, 3, 4],
  tap: ['01:00', '02:00', '04:00', '06:00'].map(at),
  end: ['01:50', '03:00', '05:00', '07:00'].map(at),
  came: [at('04:30'), at('03:00'), null, at('06:30')],
  si: [0.1, 0.2, 0.3, 0.4],
  temp: [10, 20, 30, 40],
});
const eventsWith = (options) =>
  defineEvents(casts, { time: 'tap', key: 'cast', target: 'si', ...options });
const last = (events, source, name, options = {}, aggregate = {}) =>
  link(events, source, { ...options, aggregates: [{ columns: [name], ...aggregate }] })
    .toRows()
    .flatMap(Object.values);

describe("the events' own table", () => {
  it('gives the target from strictly earlier events, and other columns from the row itself', () => {
    expect(last(eventsWith(), casts, 'si')).toEqual([null, 0.1, 0.2, 0.3]);
    expect(last(eventsWith(), casts, 'si', {}, { back: 1 })).toEqual([null, null, 0.1, 0.2]);
    expect(last(eventsWith(), casts, 'temp')).toEqual([10, 20, 30, 40]);
  });

  it('gives no target from another event at the same time', () => {
    const twins = { t: [0, 1.7e12, 1.7e12], y: [1, 2, 3] };
    expect(last(defineEvents(twins, { time: 't', target: 'y' }), twins, 'y')).toEqual([null, 1, 1]);
  });

  it('keeps the target back in a copy of the table too', () => {
    const copy = casts.toRows();
    expect(last(eventsWith(), copy, 'SI', { time: 'tap' })).toEqual([null, 0.1, 0.2, 0.3]);
  });

  it('counts a value whose time plus delay is exactly the cut-off', () => {
    expect(last(eventsWith({ delay: '2h' }), casts, 'si')).toEqual([null, null, 0.2, 0.3]);
    const events = eventsWith({ delay: '2h', horizon: '1ms' });
    expect(last(events, casts, 'si')).toEqual([null, null, 0.1, 0.2]);
    expect(last(events, casts, 'temp')).toEqual([null, 10, 20, 30]);
  });

  it("lets a column have its own delay, or arrive with the target's", () => {
    const ask = (temp) => last(eventsWith({ delay: '90m' }), casts, 'temp', { columns: { temp } });
    expect(ask({ delay: '3h' })).toEqual([null, null, 10, 20]);
    expect(ask({ arrives: 'withTarget' })).toEqual([null, null, 20, 30]);
  });

  it('waits for available-at times, in whatever order results come in', () => {
    const events = eventsWith({ availableAt: 'came' });
    expect(last(events, casts, 'si')).toEqual([null, null, 0.2, 0.2]);
    expect(last(events, casts, 'si', {}, { statistics: ['count'] })).toEqual([0, 0, 1, 2]);
    expect([2, 3].map((event) => [...events.knownRows(event)])).toEqual([[1], [0, 1]]);
  });

  it('knows no later time, and no duration up to one, before it has come', () => {
    const columns = { length: { between: ['tap', 'end'] } };
    expect(last(eventsWith(), casts, 'length', { columns })).toEqual([null, 50, 60, 60]);
    expect(last(eventsWith(), casts, 'end')).toEqual([null, ...cellsOf(casts, 'end').slice(0, 3)]);
  });

  it('opens a window at the previous event, or at the latest whose target is known', () => {
    const count = (window) =>
      last(eventsWith({ delay: '150m' }), casts, 'temp', {}, { window, statistics: ['count'] });
    expect(count('sincePrevious')).toEqual([null, 1, 1, 1]);
    expect(count('sinceTarget')).toEqual([null, null, 2, 2]);
  });
});

describe('a keyed source', () => {
  const ladles = { cast: [1, 1, 2, 3, 4, 9], mn: [1, 3, 4, 5, 6, 7] };
  const mean = (events, options) =>
    last(events, ladles, 'mn', { key: 'cast', ...options }, { statistics: ['mean'] });

  it("without times is known for earlier keys only, after the target's delay", () => {
    expect(mean(eventsWith())).toEqual([null, 2, 4, 5]);
    expect(mean(eventsWith({ delay: '90m' }))).toEqual([null, null, 4, 5]);
    expect(mean(eventsWith({ availableAt: 'came' }))).toEqual([null, null, 4, 4]);
  });

  it('without times is not known while its key still has events to come', () => {
    const events = defineEvents({ cast: [1, 1, 2], t: [1, 2, 3] }, { time: 't', key: 'cast' });
    expect(mean(events)).toEqual([null, null, 2]);
    expect(mean(events.at([4], { cast: [2] }))).toEqual([2]);
    expectHmError(() => events.at([4]), 'invalid-shape', /keyed by cast/);
  });

  it('can be vouched for as known with its key', () => {
    expect(mean(eventsWith(), { arrives: 'withKey' })).toEqual([2, 4, 5, 6]);
  });

  it("that arrives with the target hides an event's own key, even if sampled before it", () => {
    const lab = { cast: [1, 2], sampled: ['00:50', '01:55'].map(at), s: [1, 2] };
    const ask = (arrives) =>
      last(eventsWith(), lab, 's', { key: 'cast', time: 'sampled', arrives }, { scope: 'anyKey' });
    expect(ask(undefined)).toEqual([1, 2, 2, 2]);
    expect(ask('withTarget')).toEqual([null, 1, 2, 2]);
  });
});

describe('means over intervals', () => {
  const hourly = { t: ['00:00', '01:00', '02:00'].map(at), v: [1, 2, 3] };
  const ask = (stamp, statistic) =>
    last(
      eventsWith().at([at('02:15')], { cast: [9] }),
      hourly,
      'v',
      { time: 't', interval: '1h', stamp },
      { statistics: [statistic], window: '2h' },
    )[0];

  it('are known when the interval ends, which by default is after the stamp', () => {
    expect([undefined, 'middle', 'end'].map((stamp) => ask(stamp, 'last'))).toEqual([2, 2, 3]);
    expect([undefined, 'middle', 'end'].map((stamp) => ask(stamp, 'age'))).toEqual([15, 45, 15]);
    expect(ask('start', 'timeWeightedMean')).toBe(1.5);
  });
});

describe('without a time column', () => {
  const rows = Table.fromColumns({ x: [1, 2, 3, 4], y: [5, null, 7, 8] });

  it('row order is time, and delay and horizon count rows', () => {
    const events = defineEvents(rows, { target: 'y', delay: 2, horizon: 0 });
    expect(last(events, rows, 'y')).toEqual([null, null, 5, 5]);
    expect(last(events.at([4]), rows, 'y')).toEqual([7]);
    expect([...events.knownRows(3)]).toEqual([0]);
    expect(last(defineEvents(rows, { horizon: '1' }), rows, 'x')).toEqual([null, 1, 2, 3]);
  });

  it('a duration with a unit is refused, as a bare number is beside real times', () => {
    expectHmError(() => defineEvents(rows, { delay: '1h' }), 'invalid-option', /count of rows/);
    expectHmError(() => eventsWith({ delay: 8 }), 'invalid-option', /Give it a unit/);
  });
});

it('measures durations', () => {
  const texts = ['250ms', '1.5h', '1h 30m', '90 min', '2d', '1w', '0'];
  expect(texts.map((text) => measureDuration(text, 'time'))).toEqual([
    250, 54e5, 54e5, 54e5, 1728e5, 6048e5, 0,
  ]);
  const words = ['1 second', '90 minutes', '1 hour 30 mins', '2 days', '1 week'];
  expect(words.map((text) => measureDuration(text, 'time'))).toEqual([
    1e3, 54e5, 54e5, 1728e5, 6048e5,
  ]);
  for (const text of ['', 'h', '2 months', '-1h', '1M', '1h30', '1,5h']) {
    expectHmError(() => measureDuration(text, 'time'), 'invalid-option');
  }
});
