import { firstAbove, quantiles } from '@hm/core';
import { Table, trainSensor, type Executor, type Sensor, type SensorConfig } from '@hm/pipeline';
import {
  AIM,
  COAL,
  manualOperator,
  responder,
  type Habits,
  type Operator,
} from '../../examples/furnace/operator.js';
import { DAY, START } from '../../examples/furnace/process.js';
import { simulateFurnace } from '../../examples/furnace/simulate.js';
import { formatTime, printTable, time } from '../harness.js';
import { RULES, simulateLoop, TWISTS, type LoopOptions } from './loops.js';

/** No limit or prior of the response model was set on seeds from this one on. */
const FIRST_SEED = 90_000;

/** The response model does not depend on the learners, so the loops are trained with the quickest. */
const QUICKEST = {
  learners: [{ learner: 'last-value' }],
  combine: 'first',
  test: { refitEvery: 2000 },
} satisfies Partial<SensorConfig>;

const share = (part: number, whole: number): string =>
  whole > 0 ? `${part} (${Math.round((100 * part) / whole)}%)` : '–';

async function tryLoops(name: string, count: number, first: number, options: Partial<LoopOptions>) {
  let [answers, wrong, held] = [0, 0, 0];
  for (let i = 0; i < count; i++) {
    const [rule, twist] = [RULES[i % RULES.length], TWISTS[i % TWISTS.length]];
    const { rows, response, delay } = simulateLoop(first + i, { rule, twist, ...options });
    const columns = {
      Coal: { control: {} },
      ...(twist === 'two controls' && { Steam: { control: {} } }),
    };
    const target = { column: 'Si', delay: `${2 * (delay - 1)}h` };
    const config = { ...QUICKEST, target, sources: { casts: { time: 'Time', columns } } };
    const { gain } = (await trainSensor(config, { casts: rows })).sensor.controls[0];
    if (!gain) continue;
    answers++;
    wrong += Number(gain.effect * response.gain <= 0);
    held += Number(gain.lower <= response.gain && response.gain <= gain.upper);
  }
  return {
    'simulated loops of 2,000 events': name,
    loops: String(count),
    answered: share(answers, count),
    'wrong sign': share(wrong, answers),
    'interval holds the gain': share(held, answers),
  };
}

/** How often the response model answers, and how well, where no sign is given. */
export async function checkLoops(): Promise<void> {
  printTable([
    await tryLoops('manual variation', 100, FIRST_SEED, {}),
    await tryLoops('a fixed rule', 40, FIRST_SEED + 1000, { isFixed: true }),
    await tryLoops('a control without effect', 40, FIRST_SEED + 2000, { isIdle: true }),
  ]);
}

const DAYS = { trained: 200, all: 300, warmUp: 15 };
const TRAINED_UNTIL = START + DAYS.trained * DAY;

const FURNACE: SensorConfig = {
  target: { source: 'casts', column: 'Si', delay: '90m' },
  sources: {
    casts: {
      time: 'Tap start',
      columns: { [COAL.column]: { control: { min: COAL.min, max: COAL.max } } },
    },
    minutes: { time: 'Timestamp' },
  },
};

/** The rows of a table, in order of time, that lie after one time and up to another. */
function between(table: Table, column: string, from: number, to: number): Table {
  const { values } = table.column(column);
  return table.slice(
    firstAbove(values, from, 0, table.rows),
    firstAbove(values, to, 0, table.rows),
  );
}

/** An operator who does all that a live sensor advises. */
function follower(sensor: Sensor, minutes: Table, aim: number): Operator {
  const live = sensor.start();
  let [given, until] = [0, TRAINED_UNTIL - DAYS.warmUp * DAY];
  return ({ time, casts, setting }) => {
    live.add('minutes', between(minutes, 'Timestamp', until, time));
    live.add('casts', [
      ...casts.slice(given),
      { 'Tap start': new Date(time), [COAL.column]: setting },
    ]);
    [given, until] = [casts.length, time];
    live.forecast({ at: time });
    return live.advise({ at: time, aim }).moves.at(0)?.setting ?? setting;
  };
}

/** Each pair of gains on a grid, with no moves of its own. */
const HABITS = Array.from({ length: 21 * 12 }, (_, k): Habits => {
  const integral = k % 12 && 0.002 * 1.55 ** ((k % 12) - 1);
  return { proportional: (Math.floor(k / 12) - 4) / 20, integral, variation: 0 };
});

/** The habits that leave the fewest casts off spec, chosen on the very casts that they are scored on. */
function bestHabits(
  results: readonly number[],
  silicon: Float64Array,
  countOff: (values: Float64Array) => number,
) {
  const counts = HABITS.map((habits) => {
    const [operator, effectOf] = [manualOperator(habits), responder(COAL.response)];
    const casts: { Si: number | null }[] = [];
    return countOff(
      silicon.map((value, i) => {
        const setting = operator({ time: 0, casts, setting: 0 });
        const effect = effectOf(Math.max(COAL.min, Math.min(COAL.max, setting)) - COAL.usual);
        casts.push({ Si: Number.isNaN(results[i]) ? null : results[i] + effect });
        return value + effect;
      }),
    );
  });
  return HABITS[counts.indexOf(Math.min(...counts))];
}

async function tryAdvice(seed: number, executor: Executor) {
  /** The furnace, run by hand until the sensor is trained and by `later` from then on. */
  const run = (later?: Operator) => {
    const manual = manualOperator({ seed });
    const operator: Operator = (desk) =>
      (later && desk.time > TRAINED_UNTIL ? later : manual)(desk);
    return simulateFurnace({ days: DAYS.all, tags: 13, seed, operator });
  };
  const past = run();
  const minutes = Table.concat([...(past.minutes.chunks() as Iterable<Table>)]);
  const casts = between(past.casts, 'Tap start', 0, TRAINED_UNTIL).select([
    'Tap start',
    COAL.column,
    'Si',
  ]);
  const tables = { casts, minutes: between(minutes, 'Timestamp', 0, TRAINED_UNTIL) };
  const { sensor } = await trainSensor(FURNACE, tables, { executor });

  const [low, high] = quantiles(past.truth.silicon.subarray(0, casts.rows), [0.1, 0.9]);
  const half = (high - low) / 2;
  const countOff = (silicon: Float64Array): number =>
    silicon.filter((value) => Math.abs(value - AIM) > half).length;
  const offUnder = (operator: Operator): number =>
    countOff(run(operator).truth.silicon.subarray(casts.rows));
  const alone = simulateFurnace({ days: DAYS.all, tags: 13, seed });
  const results = [...alone.casts.column('Si').values.subarray(casts.rows)];
  const habits = bestHabits(results, alone.truth.silicon.subarray(casts.rows), countOff);
  const [tuned, advised] = [manualOperator(habits), follower(sensor, minutes, AIM)].map(offUnder);
  const row = {
    'simulated furnace': `seed ${seed}`,
    casts: String(results.length),
    'gain found (true: 0.03)': sensor.controls[0].gain?.effect.toFixed(4) ?? 'cannot tell',
    'off spec, coal held': String(countOff(alone.truth.silicon.subarray(casts.rows))),
    'tuned operator': String(tuned),
    'following the advice': String(advised),
    cut: `${Math.round(100 * (1 - advised / tuned))}%`,
  };
  return { row, sensor, tables };
}

/** Off-spec casts under advice and under a tuned operator, and the time of an answer. */
export async function checkAdvice(executor: Executor): Promise<void> {
  const trials = [];
  for (let k = 0; k < 3; k++) trials.push(await tryAdvice(FIRST_SEED + k, executor));
  printTable(trials.map(({ row }) => row));

  const [{ sensor, tables }] = trials;
  const from = TRAINED_UNTIL - DAYS.warmUp * DAY;
  const latest = () => ({
    casts: between(tables.casts, 'Tap start', from, Infinity),
    minutes: between(tables.minutes, 'Timestamp', from, Infinity),
  });
  const [live, held] = [sensor.start(), latest()];
  for (const [name, table] of Object.entries(held)) live.add(name, table);
  const [change, aim] = [{ change: { [COAL.column]: 1 } }, { aim: AIM }];
  const timed = (name: string, whatIf: () => unknown, advise: () => unknown) => ({
    [`on ${DAYS.warmUp} days of 13 tags by the minute`]: name,
    'what-if': formatTime(time(whatIf, 20, 3)),
    advice: formatTime(time(advise, 20, 3)),
  });
  printTable([
    timed(
      'a live sensor',
      () => live.whatIf(change),
      () => live.advise(aim),
    ),
    timed(
      'tables that it has seen',
      () => sensor.whatIf(held, change),
      () => sensor.advise(held, aim),
    ),
    timed(
      'new tables',
      () => sensor.whatIf(latest(), change),
      () => sensor.advise(latest(), aim),
    ),
  ]);
}
