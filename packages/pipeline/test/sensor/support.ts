import { createRandom } from '@hm/core';
import { Table } from '@hm/pipeline';

export const MINUTE = 60_000;
export const START = Date.UTC(2024, 0, 1);

/** Learners and folds that make a training take a moment. */
export const QUICK = {
  learners: [{ learner: 'huber' }, { learner: 'trees', options: { rounds: 15, maxDepth: 3 } }],
  tuning: { trials: 0 },
  validation: { folds: 2 },
};

export function wander(random, length, memory = 0.9) {
  let value = 0;
  return Array.from(
    { length },
    () => (value = memory * value + Math.sqrt(1 - memory ** 2) * random.normal()),
  );
}

const dates = (times) => times.map((time) => new Date(time));

/**
 * A simulated plant with every kind of source: samples about an hour apart, several a batch; a
 * historian by five minutes; doses with a key and a time; and a batch sheet without times.
 */
export function plant({ seed = 0, samples = 160, measuredShare = 0.95 } = {}) {
  const random = createRandom(seed);
  const flow = wander(random, 12 * samples + 24, 0.97);
  const historian = {
    time: dates(flow.map((_, i) => START + 5 * i * MINUTE)),
    flow: flow.map((value) =>
      random.uniform() < 0.02 ? null : 100 + 10 * value + random.normal(),
    ),
    valve: flow.map((value) => (value > 0 ? 'open' : 'shut')),
  };
  const times = Array.from(
    { length: samples },
    (_, i) => START + (60 * (i + 1) + random.below(20)) * MINUTE,
  );
  const batch = times.map((_, i) => `B${Math.floor(i / 4)}`);
  const feed = wander(random, samples);
  const doses = {
    batch,
    time: dates(times.map((time) => time - 10 * MINUTE)),
    kg: times.map(() => 1 + random.uniform()),
  };
  const drift = wander(random, samples);
  const quality = times.map(
    (time, i) =>
      50 +
      2 * feed[i] +
      flow[Math.floor((time - START) / (5 * MINUTE)) - 6] +
      2 * doses.kg[i] +
      0.5 * drift[i] +
      0.1 * random.normal(),
  );
  const lab = {
    time: dates(times),
    batch,
    feed,
    quality: quality.map((value) => (random.uniform() < measuredShare ? value : null)),
    reported: dates(times.map((time) => time + (20 + random.below(200)) * MINUTE)),
  };
  const names = [...new Set(batch)];
  const sheet = { batch: names, weight: names.map(() => 90 + random.normal()) };
  const table = (columns) =>
    Table.fromColumns(columns, 'batch' in columns ? { types: { batch: 'text' } } : {});
  return { lab: table(lab), historian: table(historian), doses: table(doses), sheet: table(sheet) };
}

export const plantConfig = ({ target = {}, historian = {}, ...rest } = {}) => ({
  ...QUICK,
  target: { source: 'lab', column: 'quality', ...target },
  sources: {
    lab: { time: 'time', key: 'batch' },
    historian: { time: 'time', ...historian },
    doses: { time: 'time', key: 'batch' },
    sheet: { key: 'batch' },
  },
  ...rest,
});

/** A table with one column's values passed through `change(value, row)`. */
export function changed(table, name, change) {
  const column = table.column(name);
  return table.with([{ ...column, values: column.values.map(change) }]);
}

/** One table without times: a target that follows `a` at once and `b` three rows later. */
export function series({ seed = 0, rows = 400 } = {}) {
  const random = createRandom(seed);
  const [a, b, drift] = [0.8, 0.8, 0.95].map((memory) => wander(random, rows, memory));
  const y = a.map(
    (value, i) => 10 + value + (b[i - 3] ?? 0) + 0.3 * drift[i] + 0.1 * random.normal(),
  );
  return { a, b, y, random };
}
