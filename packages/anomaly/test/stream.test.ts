import { fitSensorFilter, loadFilterStream, REASONS } from '@hm/anomaly';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectHmError } from '../../../test/support/index.js';
import { noise, series } from './data.js';

/** A simulated sensor with steps, spikes, holds, gaps and a sentinel, and perhaps coarse readings. */
function faultySeries(seed, resolution) {
  let [level, hold, last] = [100, 0, 100];
  return series(
    1200,
    (random) => {
      if (hold-- > 0) return last;
      const event = random.below(150);
      if (event === 0) level += 15 * random.normal();
      if (event === 1) hold = random.below(60);
      if (event >= 2 && event <= 7) return event < 5 ? NaN : -900;
      const value = level + random.normal() + (event === 8 ? 40 * random.normal() : 0);
      return (last = resolution ? Math.round(value / resolution) * resolution : value);
    },
    seed,
  );
}

const cases = fc
  .record({
    seed: fc.nat(),
    resolution: fc.constantFrom(0, 0.5, 4),
    window: fc.integer({ min: 3, max: 40 }),
    maxRun: fc.constantFrom(1, 3, 8, Infinity),
    timed: fc.boolean(),
  })
  .map(({ seed, resolution, window, maxRun, timed }) => {
    const times = timed ? series(1200, (r, i) => 60 * i + 30 * r.below(4), seed) : undefined;
    const options = { times, maxRun, spike: { window }, rate: true, threshold: true };
    return { values: faultySeries(seed, resolution), times, options };
  });
const position = fc.nat(1200);

describe('a filter', () => {
  it('gives the same results a value at a time as on the whole series', () => {
    fc.assert(
      fc.property(cases, ({ values, times, options }) => {
        const filter = fitSensorFilter(values, options);
        const stream = filter.stream();
        const reasons = values.map((value, i) => stream.push(value, times?.[i]));
        expect(reasons).toEqual(Array.from(filter.mask(values, times), (code) => REASONS[code]));
      }),
    );
  });

  it('gives the same scores in chunks, with its state saved and loaded between them', () => {
    fc.assert(
      fc.property(cases, fc.array(position), ({ values, times, options }, cuts) => {
        const filter = fitSensorFilter(values, options);
        const ends = [...cuts.sort((a, b) => a - b), values.length];
        let stream = filter.stream();
        const scores = ends.flatMap((to, k) => {
          const from = ends[k - 1] ?? 0;
          stream = loadFilterStream(JSON.stringify(stream));
          return [...stream.score(values.slice(from, to), times?.slice(from, to))];
        });
        expect(scores).toEqual([...filter.score(values, times)]);
      }),
    );
  });

  it('never lets a later value change an earlier flag', () => {
    fc.assert(
      fc.property(cases, position, fc.nat(), ({ values, times, options }, cut, seed) => {
        const filter = fitSensorFilter(values, options);
        const changed = [...values.slice(0, cut), ...faultySeries(seed, 0).slice(cut)];
        const before = (list) => filter.mask(list, times).slice(0, cut);
        expect(before(changed)).toEqual(before(values));
      }),
    );
  });

  it('flags the same cells in any units of value and time', () => {
    const scale = fc.constantFrom(1e-9, 0.37, 1.8, 1e7);
    fc.assert(
      fc.property(cases, scale, fc.integer({ min: -500, max: 500 }), (given, factor, shift) => {
        const { values, times, options } = given;
        const otherTimes = times?.map((time) => 1.6e12 + 1000 * time);
        // Zero and the sign mean something to the sentinel rule, so only the others get an offset.
        for (const [offset, sentinel] of [
          [0, true],
          [shift, false],
        ]) {
          const other = values.map((value) => (value + offset) * factor);
          const filter = fitSensorFilter(other, { ...options, sentinel, times: otherTimes });
          expect(filter.mask(other, otherTimes)).toEqual(
            fitSensorFilter(values, { ...options, sentinel }).mask(values, times),
          );
        }
      }),
    );
  });
});

describe('a stream', () => {
  const filter = fitSensorFilter(noise(200), { rate: true, threshold: true });

  it('is unchanged by input that it refuses', () => {
    const stream = filter.stream();
    stream.mask(noise(20));
    const before = JSON.stringify(stream);
    expectHmError(() => stream.mask([100, Infinity]), 'invalid-value');
    expectHmError(() => stream.push('Bad Input'), 'invalid-value');
    expectHmError(() => stream.mask([100, 101], [1]), 'invalid-shape');
    expect(JSON.stringify(stream)).toBe(before);
  });

  it('can be saved after the most extreme values', () => {
    const stream = filter.stream();
    stream.mask(series(300, (random) => (random.below(2) ? 1 : -1) * Number.MAX_VALUE));
    const loaded = loadFilterStream(JSON.stringify(stream));
    expect(loaded.score(noise(50))).toEqual(stream.score(noise(50)));
  });

  it('refuses a state that does not fit its rules', () => {
    const saved = filter.stream().toJSON();
    expectHmError(() => loadFilterStream({ ...saved, memory: [] }), 'invalid-file', /memory/);
    saved.memory[2].recent = noise(8);
    expectHmError(() => loadFilterStream(saved), 'invalid-file', /recent/);
  });
});
