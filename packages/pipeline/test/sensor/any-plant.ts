import { createRandom } from '@hm/core';
import fc from 'fast-check';
import { wander } from './support';

/** The shapes that a plant's data comes in. Each is at its plainest when it is false, 0 or first. */
export const shapes = fc.record({
  seed: fc.nat(),
  clock: fc.constantFrom('time', 'time', 'time', 'number', 'row'),
  keys: fc.constantFrom('none', 'unique', 'runs', 'overlapping'),
  tied: fc.boolean(),
  sparse: fc.boolean(),
  filling: fc.constantFrom('none', 'none', 'none', 'none', 'held', 'interpolated'),
  horizon: fc.constantFrom(0, 0, 30, 130),
  delay: fc.constantFrom(0, 90, 200),
  overtaking: fc.boolean(),
  slips: fc.boolean(),
  gap: fc.boolean(),
  ownColumns: fc.subarray(['delayed', 'later', 'sooner', 'withTarget', 'text', 'planned']),
  historian: fc.option(
    fc.record({
      faults: fc.subarray(['outage', 'frozen', 'spikes', 'words', 'codes']),
      timing: fc.constantFrom('prompt', 'delayed', 'held', 'late'),
      chunks: fc.constantFrom(0, 37, -37),
      operating: fc.boolean(),
      aggregates: fc.boolean(),
    }),
    { freq: 4 },
  ),
  others: fc.subarray(['hourly', 'doses', 'sheet', 'recipe', 'ladles', 'burden', 'order']),
  learner: fc.constantFrom('ridge', 'ridge', 'trees', 'arimax', 'echo', 'blend', 'online'),
  blanksFrozen: fc.boolean(),
  controls: fc.constantFrom(false, false, false, true),
  plansStored: fc.boolean(),
});

export const STEP = 60;

const LEARNERS = {
  ridge: [{ learner: 'ridge' }],
  trees: [{ learner: 'trees', window: 40, options: { rounds: 4, maxDepth: 3, learningRate: 0.3 } }],
  arimax: [{ learner: 'arimax', options: { order: [1, 0, 0] } }],
  echo: [{ learner: 'echo' }],
  blend: [{ learner: 'ridge', on: 'level' }, { learner: 'moving-average' }],
  online: [
    { learner: 'online-ridge' },
    { learner: 'gaussian-process', window: 20, options: { centres: 4 } },
  ],
};

/** A learner that reads every input of the earlier events, so that each one's own past matters. */
export const echo = {
  name: 'echo',
  fit: () => null,
  load: () => ({
    predict: (query) =>
      query.last.map((_, row) => {
        const cells = Object.values(query.inputsBefore(row).x).flatMap((values) => [...values]);
        return Math.sin(cells.filter(Number.isFinite).reduce((a, b) => a + b, 0));
      }),
  }),
};

const KEYS = {
  unique: (i) => `H${i}`,
  runs: (i) => `H${Math.floor(i / 3)}`,
  overlapping: (i) => (i % 2 ? `N${Math.floor((i + 3) / 6)}` : `S${Math.floor(i / 6)}`),
};

function historianOf({ faults, timing }, random, end) {
  const has = (fault) => faults.includes(fault);
  const flow = wander(random, Math.ceil(end / 15), 0.9);
  const [frozenFrom, outageFrom] = [0.66, 0.76].map((share) => share * flow.length);
  return flow.flatMap((value, i) => {
    const time = 15 * i;
    if (has('outage') && i > outageFrom && i < outageFrom + 30) return [];
    let cell = 100 + 10 * value;
    if (has('frozen') && i > frozenFrom && i < outageFrom + 45) cell = 103;
    else if (has('spikes') && random.below(40) === 0) cell += 300;
    else if (has('codes') && random.below(25) === 0) cell = -200;
    else if (has('words') && random.below(25) === 0)
      cell = i > 0.6 * flow.length ? 'Bad Input' : null;
    else if (timing === 'held' && random.below(2) === 0) cell = null;
    const wind = i % 150 > 140 ? 0 : 50 + random.normal();
    return {
      time,
      flow: cell,
      wind,
      ...(timing === 'late' && { stored: time + random.below(100) }),
    };
  });
}

/** Leaves a sample in every fourth row, and fills the others as a historian does. */
function fill(lab, filling, values) {
  const timeOf = (i) => lab[Math.min(i, lab.length - 1)].time ?? i;
  lab.forEach((row, i) => {
    const from = i - (i % 4);
    const share = (timeOf(i) - timeOf(from)) / (timeOf(from + 4) - timeOf(from)) || 0;
    const rise = filling === 'held' ? 0 : (values[from + 4] ?? 0) - values[from];
    row.y = Math.round(1e3 * (50 + 2 * (values[from] + share * rise))) / 1e3;
  });
}

/** A simulated plant of this shape: arrays of rows, and a config, with times in minutes or in rows. */
export function anyPlant(shape) {
  const { clock, ownColumns, sparse } = shape;
  const random = createRandom(shape.seed);
  const isRow = clock === 'row';
  const length = (minutes) => (isRow ? Math.round(minutes / STEP) : minutes);
  const count = sparse || shape.filling !== 'none' ? 190 : shape.controls ? 130 : 72;
  const keyOf = KEYS[shape.keys];
  const [feed, drift] = [wander(random, count), wander(random, count)];

  let time = 2 * STEP;
  const columns = shape.controls ? { feed: { control: { sign: '+', step: 1 } } } : {};
  const lab = feed.map((value, i) => {
    const isTied = shape.tied && i % 4 === 1;
    if (!isTied) time += (sparse ? 20 : STEP - 10) + 10 * (i % 3);
    // A long gap within a key, longer than any that training saw, could not be told from its end.
    if (shape.gap && shape.keys !== 'overlapping' && i === 3 * Math.floor(count / 4))
      time += 8 * STEP;
    let y = 50 + 2 * value + drift[i] + 0.3 * random.normal();
    if (shape.slips && i > 0.7 * count) y = [y, y, y, y, y, 10 * y, -999][random.below(7)];
    const row = { ...(!isRow && { time }), ...(keyOf && { heat: keyOf(i) }), feed: value };
    row.y =
      (sparse ? random.below(5) < 2 || i % 5 === 0 : random.below(15) > 0) && !(sparse && i % 5 > 2)
        ? y
        : null;
    if (shape.overtaking && !isRow)
      row.reported = random.below(20) > 0 ? time + random.below(300) : null;
    const add = (name, cell, timing, stamp) => {
      if (!ownColumns.includes(name) || (stamp && isRow)) return;
      columns[name] = timing;
      Object.assign(row, { [name]: cell }, stamp && { [timing.time]: stamp });
    };
    add('delayed', drift[i] + random.normal(), { delay: length(100) });
    add('later', y + 2 * random.normal(), { time: 'measured' }, time + 60 + random.below(200));
    add('sooner', value + random.normal(), { time: 'weighed' }, time - 1 - random.below(100));
    add('withTarget', y + 2 * random.normal(), { arrives: 'withTarget' });
    add('planned', drift[i], { planned: true });
    add('text', ['soft', 'hard', 'mid', 'new'][random.below(i > 0.8 * count ? 4 : 3)], {});
    return row;
  });

  if (!sparse && shape.filling !== 'none') fill(lab, shape.filling, feed);

  const sources = { lab };
  const settings = {
    lab: { ...(!isRow && { time: 'time' }), ...(keyOf && { key: 'heat' }), columns },
  };
  const add = (name, rows, config) => {
    if (!['historian', 'valves', ...shape.others].includes(name)) return;
    sources[name] = rows;
    settings[name] = config;
  };
  if (shape.controls) {
    const valves = lab.map(({ time }, i) => ({
      ...(!isRow && { time: time - 5 }),
      valve: drift[i],
    }));
    const columns = { valve: { control: { sign: '+' } } };
    add('valves', valves, { ...(!isRow && { time: 'time' }), delay: length(40), columns });
  }
  const historian = !isRow && shape.historian;
  if (historian) {
    const timing = {
      delayed: { delay: 25 },
      held: { maxHold: 70 },
      late: { availableAt: 'stored' },
    };
    const statistics = ['median', 'slope', 'timeWeightedMean', 'age'];
    add('historian', historianOf(historian, random, time + STEP), {
      time: 'time',
      ...timing[historian.timing],
      ...(historian.aggregates && {
        aggregates: [{ columns: ['flow'], statistics, window: 200, lag: 20 }],
      }),
    });
  }
  const hours = wander(random, isRow ? count : Math.ceil(time / 60));
  if (isRow)
    add(
      'hourly',
      hours.map((skin) => ({ skin })),
      { delay: 1 },
    );
  else
    add(
      'hourly',
      hours.map((skin, i) => ({ time: 60 * i, skin })),
      { time: 'time', interval: 60 },
    );
  if (!isRow) {
    const plan = hours.map((coke, i) => ({ time: 60 * i + 5, coke: coke ** 2 }));
    if (shape.plansStored) for (const row of plan) row.stored = row.time - random.below(150);
    add('burden', plan, {
      time: 'time',
      planned: 100,
      ...(shape.plansStored && { availableAt: 'stored' }),
    });
  }
  if (keyOf) {
    const heats = [...new Set(lab.map(({ heat }) => heat))];
    add(
      'sheet',
      heats.map((heat) => ({ heat, weight: 90 + random.normal() })),
      { key: 'heat' },
    );
    add(
      'recipe',
      heats.map((heat) => ({ heat, lime: random.normal() })),
      { key: 'heat', arrives: 'withKey' },
    );
    add(
      'order',
      heats.map((heat) => ({ heat, grade: lab.find((row) => row.heat === heat).feed })),
      { key: 'heat', planned: true },
    );
  }
  if (keyOf && !isRow) {
    const near = (offset, name) =>
      lab.map(({ heat, time }) => ({
        heat,
        time: time + offset - random.below(40),
        [name]: random.uniform(),
      }));
    add('doses', near(0, 'kg'), { time: 'time', key: 'heat' });
    add('ladles', near(30, 'slag'), { time: 'time', key: 'heat', arrives: 'withTarget' });
  }
  const config = {
    target: {
      source: 'lab',
      column: 'y',
      delay: length(shape.delay),
      spec: { min: 48, max: 52 },
      ...('reported' in lab[0] && { availableAt: 'reported' }),
    },
    horizon: length(shape.horizon),
    sources: settings,
    ...(historian?.operating && { operating: [{ column: 'wind', min: 10 }] }),
    learners: LEARNERS[shape.learner],
    combine: LEARNERS[shape.learner].length > 1 ? 'blend' : 'first',
    cleaning: { frozen: shape.blanksFrozen },
    leakScreen: false,
    tuning: { trials: 0 },
    validation: { folds: 2 },
    test: { share: 0.3, refitEvery: 14 },
  };
  return { sources, config };
}

const TIMES = ['time', 'reported', 'measured', 'weighed', 'stored'];
const DURATIONS = ['delay', 'horizon', 'interval', 'maxHold', 'window', 'lag', 'planned'];
const START = Date.UTC(2024, 0, 1);

/** A plant's minutes as a plant would give them on its clock. */
export function onClock(clock) {
  const isDated = clock === 'time';
  const time = (minutes) => (isDated ? START + 60_000 * minutes : minutes);
  const cell = (name, value, write) =>
    isDated && TIMES.includes(name) && value !== null ? write(new Date(time(value))) : value;
  const config = (value, name) => {
    if (name === 'learners' || typeof value !== 'object')
      return isDated && DURATIONS.includes(name) && value !== true ? `${value}m` : value;
    if (Array.isArray(value)) return value.map((item) => config(item));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, config(item, key)]));
  };
  return {
    time,
    minutes: (own) => (isDated ? (own - START) / 60_000 : own),
    config,
    rows: (rows, write = (date) => date) =>
      rows.map((row) =>
        Object.fromEntries(
          Object.entries(row).map(([name, value]) => [name, cell(name, value, write)]),
        ),
      ),
  };
}
