import { createRandom, type Random } from '@hm/core';
import { Table, type Column, type Source } from '@hm/pipeline';
import { STATUS_WORDS, type Faults } from './faults.js';
import { DAY, HOUR, isIn, MINUTE, rounded, START, type Drift, type Period } from './process.js';
import { VALVE, type Tag } from './tags.js';

const ROWS = DAY / MINUTE;
const TIME = { name: 'Timestamp', type: 'time' } as const;

/** One day of one tag, given that day's drift and noise. */
function dayOf(
  tag: Tag,
  times: Float64Array,
  { drift, noise }: Record<'drift' | 'noise', Float64Array>,
  shutdown: Period,
  faults: Faults,
): Column {
  const { name, mean, sd, decimals, offBlast } = tag;
  const scale = 10 ** decimals;
  const values = new Float64Array(ROWS);
  for (let row = 0; row < ROWS; row++) {
    values[row] =
      offBlast !== undefined && isIn(shutdown, times[row])
        ? offBlast
        : Math.round((mean + sd * (drift[row] + tag.noise * noise[row])) * scale) / scale + 0;
  }
  for (const spike of faults.spikes) {
    const row = (spike.time - times[0]) / MINUTE;
    if (spike.tag === name) values[row] = rounded(values[row] + spike.size, decimals);
  }
  let codes: Uint16Array | undefined;
  for (const outage of faults.outages) {
    if (outage.tag !== name) continue;
    const rows = [outage.from, outage.to].map((time) => Math.max(0, (time - times[0]) / MINUTE));
    values.fill(NaN, ...rows);
    (codes ??= new Uint16Array(ROWS)).fill(STATUS_WORDS.indexOf(outage.word) + 1, ...rows);
  }
  return {
    name,
    type: 'number',
    values,
    ...(codes && { reasons: { codes, labels: STATUS_WORDS } }),
  };
}

/** The minute tags, made a day at a time as they are read, and the same at each reading. */
export function minuteSource(
  seed: number,
  days: number,
  tags: Tag[],
  shutdown: Period,
  faults: Faults,
): Source {
  const valve = { name: VALVE, type: 'category' } as const;
  return {
    columns: [TIME, valve, ...tags.map(({ name }) => ({ name, type: 'number' as const }))],
    *chunks() {
      const random = createRandom(seed);
      // Each tag's day takes a random stretch of one long draw, which spares 200 million draws.
      const pool = new Float64Array(2 ** 17).map(() => random.normal());
      for (let from = START; from < START + days * DAY; from += DAY) {
        const times = new Float64Array(ROWS).map((_, row) => from + row * MINUTE);
        const today = {
          spikes: faults.spikes.filter(({ time }) => isIn({ from, to: from + DAY }, time)),
          outages: faults.outages.filter((outage) => outage.to > from && outage.from < from + DAY),
        };
        const drifts = new Map<Drift, Float64Array>();
        const columns = tags.map((tag) => {
          const drift = drifts.get(tag.drift) ?? times.map((time) => tag.drift.at(time));
          drifts.set(tag.drift, drift);
          const noise = pool.subarray(random.below(pool.length - ROWS));
          return dayOf(tag, times, { drift, noise }, shutdown, today);
        });
        const open = times.map((time) => Number(isIn(shutdown, time)));
        yield new Table([
          { ...TIME, values: times },
          { ...valve, values: open, levels: ['Closed', 'Open'] },
          ...columns,
        ]);
      }
    },
  };
}

/** Hourly means, each stamped at the start of its hour. */
export function hourlyTable(random: Random, days: number, tags: Tag[]): Table {
  const times = new Float64Array(days * 24).map((_, hour) => START + hour * HOUR);
  const columns = tags.map(({ name, mean, sd, decimals, drift, noise }): Column => {
    const reading = (time: number) => drift.meanOver(time, time + HOUR) + noise * random.normal();
    const values = times.map((time) => rounded(mean + sd * reading(time), decimals));
    return { name, type: 'number', values };
  });
  return new Table([{ name: 'Hour', type: 'time', values: times }, ...columns]);
}
