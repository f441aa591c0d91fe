import { createRandom } from '@hm/core';
import { START, wander } from './support';

export const HOUR = 3_600_000;

export const labConfig = (rest = {}) => ({
  target: { column: 'y', delay: '90m' },
  sources: { lab: { time: 'time' } },
  ...rest,
});

/** A simulated lab's rows, two hours apart. `rowOf` gives each one's cells. */
export const labRows = (count, rowOf, hours = 2) =>
  Array.from({ length: count }, (_, i) => ({
    time: new Date(START + hours * HOUR * i),
    ...rowOf(i),
  }));

/** A simulated plant whose target follows `driver`, with a slow drift and a noise of 0.3. `idle` does nothing. */
export function drivenPlant(count, seed = 0) {
  const random = createRandom(seed);
  const [driver, idle, drift] = [0.5, 0.8, 0.95].map((memory) => wander(random, count, memory));
  return labRows(count, (i) => ({
    driver: 100 + 5 * driver[i],
    idle: 20 + idle[i],
    y: 10 + driver[i] + 0.3 * drift[i] + 0.3 * random.normal(),
  }));
}

/** One row an hour from samples that lie `every` rows apart, as a historian fills them. */
export function filled(samples, every, kind) {
  return Array.from({ length: every * (samples.length - 1) + 1 }, (_, i) => {
    const [k, share] = [Math.floor(i / every), (i % every) / every];
    if (share === 0 || kind === 'held') return samples[k];
    return kind === 'interpolated' ? samples[k] + share * (samples[k + 1] - samples[k]) : null;
  });
}

const TARGETS = {
  white: (random, count) => wander(random, count, 0),
  autocorrelated: (random, count) => wander(random, count, 0.8),
  drifting: (random, count) => {
    let level = 0;
    return Array.from(
      { length: count },
      () => (level += 0.2 * random.normal()) + 0.3 * random.normal(),
    );
  },
};

/** A simulated plant whose tags say nothing of its target. Its kind and its 60 to 2,000 results follow from the seed. */
export function idlePlant(seed, most = 2000) {
  const random = createRandom(seed);
  const count = Math.round(60 * (most / 60) ** random.uniform());
  const target = Object.keys(TARGETS)[seed % 3];
  const filling = [undefined, undefined, 'held', 'interpolated'][seed % 4];
  const samples = TARGETS[target](random, count).map((value) => 50 + value);
  const y = filling ? filled(samples, 4, filling) : samples;
  const [a, b, c] = [0.3, 0.8, 0.97].map((memory) => wander(random, y.length, memory));
  return {
    count,
    target,
    filling,
    rows: labRows(y.length, (i) => ({ a: a[i], b: b[i], c: c[i], y: y[i] })),
  };
}

/** A simulated plant of 1,000 results in which the best use of the tags lowers the error by 15%. */
export function gainfulPlant(seed) {
  const random = createRandom(seed);
  const [a, b, c] = [0, 0.8, 0.97].map((memory) => wander(random, 1000, memory));
  const gain = Math.sqrt(1 - 0.85 ** 2);
  return labRows(1000, (i) => ({
    a: a[i],
    b: b[i],
    c: c[i],
    y: 50 + gain * a[i] + 0.85 * random.normal(),
  }));
}
