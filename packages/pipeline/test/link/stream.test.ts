import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { Table, toSource } from '@hm/table';
import { expectHmError } from '../../../../test/support/index.js';
import { defineEvents, link, linkSource, reduceSource, reduceTable } from '../../src/link/index.js';
import { gather } from '../../src/link/stream/gather.js';
import { ALL_STATISTICS } from './brute.js';
import { blankOr, expectSame, key, maybe, moment, plantTable, reading } from './plant.js';

const NAMES = ['t', 'k', 'came', 'v', 'w'];
const REDUCIBLE = ALL_STATISTICS.filter((statistic) => statistic !== 'median');

/** Masks a jump of more than 3 from the sample before, so it needs its state and the right order. */
function maskJumps() {
  let previous = NaN;
  return (_, values) =>
    values.forEach((value, i) => {
      if (Math.abs(value - previous) > 3) values[i] = NaN;
      previous = value;
    });
}

/** Rows in chunks that each have their own levels, wide or with one tag a chunk. */
const plant = fc
  .record({
    drawn: fc.array(
      fc.record({ t: moment, k: blankOr(key), came: moment, v: reading, w: blankOr(moment) }),
      { minLength: 1, maxLength: 80, size: 'max' },
    ),
    order: fc.constantFrom('rising', 'falling', 'swapped', 'shuffled'),
    size: fc.integer({ min: 1, max: 30 }),
    long: fc.boolean(),
  })
  .map(({ drawn, order, size, long }) => {
    const rising = drawn.toSorted((a, b) => a.t - b.t);
    const swapped = [...rising.slice(size), ...rising.slice(0, size)];
    const rows = { rising, falling: rising.toReversed(), swapped, shuffled: drawn }[order];
    const table = plantTable(rows, NAMES);
    function* chunks() {
      for (let start = 0; start < rows.length; start += size) {
        const chunk = plantTable(rows.slice(start, start + size), NAMES);
        yield* long ? [chunk.drop(['w']), chunk.drop(['v'])].map(withoutRepeat) : [chunk];
      }
    }
    return { table, source: { columns: toSource(table).columns, chunks } };
  });
const withoutRepeat = (chunk, i) => (i === 0 ? chunk : chunk.drop(['k']));

const eventTimes = fc.array(moment, { minLength: 1 });
const maxHold = maybe(fc.integer({ min: 1, max: 6 }));
const filter = fc.constantFrom(undefined, maskJumps);

describe('linkSource', () => {
  it('equals link in memory, for any chunks, order and layout, with filters too', () => {
    const settings = fc.record({
      timing: fc.oneof(
        fc.record({ delay: fc.nat(3), maxHold, filter }),
        fc.record({ columns: fc.constant({ v: { availableAt: 'came' }, w: { delay: 2 } }) }),
        fc.record({ arrives: fc.constant('withTarget'), interval: maybe(fc.constant(3)) }),
      ),
      statistics: fc.oneof(
        fc.constant(ALL_STATISTICS),
        fc.subarray(ALL_STATISTICS, { minLength: 1, maxLength: 3 }),
      ),
      window: fc.integer({ min: 1, max: 20 }),
      back: fc.constantFrom(0, 0, 0, 1),
    });
    return fc.assert(
      fc.asyncProperty(plant, eventTimes, settings, async ({ table, source }, t, given) => {
        const { timing, statistics, window, back } = given;
        const events = defineEvents({ t }, { time: 't' });
        const aggregates = [window, 'all', 'sincePrevious'].flatMap((each) => [
          { columns: ['v', 'w'], statistics, window: each, back },
          { columns: ['k'], statistics: ['last', 'count'], window: each },
        ]);
        const options = { time: 't', ...timing, aggregates };
        expectSame(await linkSource(events, source, options), link(events, table, options));
      }),
    );
  });

  it('links a keyed source and its durations', async () => {
    const table = Table.fromColumns({ k: [...'ABAB'], from: [1, 2, 3, 4], to: [2, 4, 6, 9] });
    const events = defineEvents({ k: [...'AB'], t: [8, 8] }, { time: 't', key: 'k' });
    const result = await linkSource(events, toSource(table, 1), {
      time: 'from',
      key: 'k',
      columns: { arc: { between: ['from', 'to'] } },
      aggregates: [{ statistics: ['sum'] }],
    });
    expect(result.toRows()).toEqual([{ 'arc sum': 4 }, { 'arc sum': 2 }]);
  });

  it('takes the medians of a source in order of time in the same reading', async () => {
    const table = Table.fromColumns({ t: [1, 2, 3, 4, 5, 6], v: [9, 1, 4, 7, 2, 3] });
    const onProgress = vi.fn();
    const result = await linkSource(
      defineEvents({ t: [6, 3] }, { time: 't' }),
      toSource(table, 2),
      {
        time: 't',
        aggregates: [{ statistics: ['median'], window: 3 }],
        onProgress,
      },
    );
    expect([...result.columns[0].values]).toEqual([3, 4]);
    expect(onProgress).toHaveBeenLastCalledWith({ rows: 6 });
  });

  it('reads stretches that are in order within themselves only once, and can be stopped', async () => {
    const table = Table.fromColumns({ t: [5, 6, 1, 2, 3, 4], v: [1, 2, 3, 4, 5, 6] });
    const events = defineEvents({ t: [2, 9] }, { time: 't' });
    const rows = [];
    const options = { time: 't', onProgress: (progress) => rows.push(progress.rows) };
    await linkSource(events, toSource(table, 2), options);
    expect(rows).toEqual([2, 4, 6]);
    await expect(
      linkSource(events, toSource(table), { time: 't', signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({ code: 'aborted' });
    await expect(linkSource(events, 'tags.csv')).rejects.toThrow(/use linkFiles/);
  });
});

describe('a source reduced to a grid', () => {
  it('gives what the samples give at the last edge before each cut-off', () => {
    const settings = fc.record({ every: fc.integer({ min: 1, max: 7 }), maxHold, filter });
    return fc.assert(
      fc.asyncProperty(plant, eventTimes, settings, async ({ table, source }, t, given) => {
        const { every, ...timing } = given;
        const statistics = REDUCIBLE.filter((statistic) => statistic !== 'age');
        const aggregates = [{ statistics, window: 3 * every }];
        const atEdges = defineEvents({ t: t.map((time) => time - (time % every)) }, { time: 't' });
        const expected = link(atEdges, table, { time: 't', ...timing, aggregates });
        const reduced = await reduceSource(toSource(table, 7), { time: 't', ...given });
        const events = defineEvents({ t }, { time: 't' });
        expectSame(link(events, structuredClone(reduced), { aggregates }), expected);
        expectSame(
          link(events, reduceTable(table, { time: 't', ...given }), { aggregates }),
          expected,
        );
        const some = { time: 't', ...given, columns: ['v', 'w'] };
        const fromChunks = link(events, await reduceSource(source, some), { aggregates });
        expectSame(fromChunks, expected.select(fromChunks.names));
      }),
    );
  });

  it('refuses what it has not kept', () => {
    const table = { t: [1, 2], v: [1, 2] };
    const reduced = reduceTable(table, { time: 't', every: 10, statistics: ['mean'] });
    const ask = (options) => () => link(defineEvents(table, { time: 't' }), reduced, options);
    expectHmError(ask({ aggregates: [{ statistics: ['median'] }] }), 'unsupported', /linkSource/);
    expectHmError(ask({ aggregates: [{ statistics: ['max'] }] }), 'unsupported', /"max"/);
    expectHmError(ask({ aggregates: [{ window: 5 }] }), 'invalid-option', /shorter than the grid/);
    expectHmError(ask({ maxHold: 5 }), 'invalid-option', /maxHold/);
    expectHmError(ask({ filter: maskJumps }), 'unsupported', /filters have run/);
  });

  it("leaves the user's arrays alone when it filters", () => {
    const v = Float64Array.of(1, 9, 9);
    const reduced = reduceTable({ t: [1, 2, 3], v }, { time: 't', every: 1, filter: maskJumps });
    expect([...reduced.tags[0].series.values]).toEqual([1, NaN, 9]);
    expect([...v]).toEqual([1, 9, 9]);
  });
});

it('gathers columns over several readings when they do not fit at once', async () => {
  const table = Table.fromColumns({ t: [1, 2, 3], a: [4, 5, 6], b: [7, 8, 9], c: [...'xyx'] });
  const inner = toSource(table, 1);
  let readings = 0;
  const source = { ...inner, chunks: () => (readings++, inner.chunks()) };
  const gatherings = [...'abc'].map((name) => [name, 't']);
  const gathered = [];
  for await (const [index, part] of gather(source, gatherings, 7)) gathered[index] = part.toRows();
  expect(gathered).toEqual(gatherings.map((names) => table.select(names).toRows()));
  expect(readings).toBe(3);
});
