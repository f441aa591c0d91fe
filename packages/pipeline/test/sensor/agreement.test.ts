import { createRandom } from '@hm/core';
import {
  backtestSensor,
  loadLiveSensor,
  predictRows,
  readRows,
  refitSensor,
  registerLearner,
  toSource,
} from '@hm/pipeline';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trainAndTest } from '../../src/train/train';
import { anyPlant, echo, onClock, shapes, STEP } from './any-plant';
import { asKnownAt } from './as-known-at';

registerLearner(echo);

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));

const issued = ({ value, lower, upper, status }) => ({ value, lower, upper, status });

const totalOf = (base, contributions) =>
  contributions.reduce((sum, { effect }) => sum + effect, base);

const listed = ({ predicted, lower, upper, status }) =>
  predicted.map((value, i) => ({ value, lower: lower[i], upper: upper[i], status: status[i] }));

/** A plant's rows as tables, and its historian perhaps as a stream, which may run newest first. */
function asTables(plant, sources, chunks = 0) {
  const typeOf = (name, rows) => {
    if (['heat', 'text'].includes(name)) return 'category';
    return rows[0][name] instanceof Date || name === 'reported' ? plant.timeType : 'number';
  };
  return mapValues(sources, (rows, source) => {
    const sample = plant.clock.rows(plant.sources[source].slice(0, 1));
    const columns = Object.keys(sample[0]).map((name) => ({ name, type: typeOf(name, sample) }));
    const isStream = source === 'historian' && chunks !== 0;
    const table = readRows(
      plant.clock.rows(isStream && chunks < 0 ? rows.toReversed() : rows),
      columns,
    );
    return isStream ? toSource(table, Math.abs(chunks)) : table;
  });
}

/** Gives a live sensor what has changed, in any order, with repeats, mistakes that are then corrected, and cells as text. */
function feeder({ clock, config }, random) {
  const sent = new Map();
  const asText = (row) =>
    mapValues(row, (cell) =>
      typeof cell === 'number' && random.below(3) === 0 ? String(cell) : cell,
    );
  return (live, sources, between) => {
    const calls = [];
    for (const [name, rows] of Object.entries(sources)) {
      const { time, key } = config.sources[name];
      const isNumbered = !time && (name === 'lab' || !key);
      const groups = new Map();
      rows.forEach((row, i) => {
        const id = isNumbered ? i : `${row[time]} ${row[key]}`;
        groups.set(id, [...(groups.get(id) ?? []), row]);
      });
      for (const [id, group] of groups) {
        const text = JSON.stringify(group);
        const isNew = sent.get(`${name} ${id}`) !== text;
        sent.set(`${name} ${id}`, text);
        if (isNew || random.below(50) === 0)
          calls.push({
            name,
            group,
            isNew,
            at: isNumbered ? id : undefined,
            turn: random.uniform(),
          });
      }
    }
    calls.sort((a, b) => a.turn - b.turn);
    const send = ({ name, at }, rows) =>
      live.add(name, clock.rows(rows, (date) => date.toISOString()).map(asText), { at });
    const wrong = (row) =>
      mapValues(row, (cell, name) =>
        ['y', 'flow', 'feed', 'kg', 'weight'].includes(name) ? 77 : cell,
      );
    const mistaken = calls.filter(
      ({ isNew, group }) => isNew && group.length === 1 && random.below(8) === 0,
    );
    for (const call of calls) {
      const { tooLate } = send(call, mistaken.includes(call) ? call.group.map(wrong) : call.group);
      expect(call.isNew && tooLate > 0).toBe(false);
    }
    between();
    for (const call of mistaken) send(call, call.group);
  };
}

async function checkAgreement(shape) {
  const clock = onClock(shape.clock);
  const plant = { ...anyPlant(shape), clock, timeType: shape.clock === 'time' ? 'time' : 'number' };
  const { sources, config } = plant;
  const random = createRandom(shape.seed);
  const tables = asTables(plant, sources);
  const streamed = asTables(plant, sources, shape.historian?.chunks);
  const [trained] = await trainAndTest([clock.config(config)], streamed);
  const { predictions } = trained.evaluation.test;
  const tested = listed(predictions);
  for (const { index, base, contributions } of trained.evaluation.misses) {
    expect(totalOf(base, contributions), 'a miss').toBeCloseTo(predictions.predicted[index], 9);
  }
  const knownAt = (time) => asKnownAt(sources, time - config.horizon, config);
  const refitAt = (i, earlier) =>
    refitSensor(earlier, asTables(plant, knownAt(clock.minutes(predictions.time[i]))), {
      force: true,
    });

  // Each step of the test is the backtest of a refit on what was known when that step began.
  const first = await refitAt(0, trained.sensor);
  const sensor = first.adaptedTo(trained.start, first.state.trained);
  const backtestOf = async (own, rows) => {
    const backtest = (await backtestSensor(own, streamed, { from: predictions.time[0] }))
      .predictions;
    const all = listed(backtest);
    return rows.map((row) => all[backtest.row.indexOf(row)]);
  };
  const size = config.test.refitEvery;
  const backtested = await backtestOf(sensor, predictions.row);
  // An export ends each line at a sample, and a refit takes it so. Here the lines are cut off anywhere.
  const isRefitAlike = trained.evaluation.target.sampling !== 'interpolated';
  if (isRefitAlike) expect(backtested.slice(0, size)).toEqual(tested.slice(0, size));
  if (isRefitAlike && tested.length > size) {
    const second = await backtestOf(
      await refitAt(size, sensor),
      predictions.row.slice(size, 2 * size),
    );
    expect(second).toEqual(tested.slice(size, 2 * size));
  }

  const rows = await predictRows(sensor, streamed, { all: true, from: predictions.time[0] });
  expect(predictions.row.map((row) => issued(rows.find((each) => each.row === row)))).toEqual(
    backtested,
  );

  const kept = shape.clock === 'row' ? 16 : 24 * STEP;
  let live = sensor.start({ keep: clock.config(kept, 'delay') });
  let fedUntil = -Infinity;
  const feed = feeder(plant, random);
  for (const [i, { row, seenInTraining, ...expected }] of rows.entries()) {
    const key = sources.lab[row - 1].heat;
    const isNamed = !rows
      .slice(i + 1)
      .some((other) => other.time === expected.time && sources.lab[other.row - 1].heat === key);
    if (!isNamed || random.below(shape.sparse ? 4 : 2) > 0) continue;
    const time = clock.minutes(expected.time);
    const options = { at: clock.time(time - config.horizon), key };
    const known = knownAt(time);
    expect(sensor.predict(tables, options), 'predict on everything').toEqual(expected);
    const knownRows = mapValues(known, (each) => clock.rows(each));
    expect(sensor.predict(knownRows, options), 'predict on what was known').toEqual(expected);
    // After a long pause, a forecast would put the oldest mistakes beyond correction.
    feed(live, known, () => time - fedUntil < kept / 4 && live.forecast(options));
    fedUntil = time;
    if (random.below(6) === 0) live = loadLiveSensor(JSON.stringify(live));
    expect(live.forecast(options), 'the live sensor').toEqual(expected);
    if (shape.controls) {
      const asked = { ...options, aim: 50, risk: 0.1 };
      const advice = sensor.advise(tables, asked);
      expect(sensor.advise(knownRows, asked), 'advice on what was known').toEqual(advice);
      expect(live.advise(asked), 'the live advice').toEqual(advice);
    }
    if (random.below(4) > 0) continue;
    const { forecast, base, contributions } = sensor.explain(tables, options);
    const effects = contributions.map(({ column, effect }) => ({ column, effect }));
    expect(forecast, 'the explained forecast').toEqual(expected);
    expect(totalOf(base, effects)).toBeCloseTo(forecast.value, 9);
    expect(live.explain(options).contributions, 'the live explanation').toMatchObject(effects);
  }
}

test(
  'the walk-forward test, the backtest, predict on everything or on what was known, and the live sensor agree',
  { timeout: 6 * 3_600_000 },
  async () => {
    await fc.assert(fc.asyncProperty(shapes, checkAgreement), {
      numRuns: Math.ceil(0.6 * fc.readConfigureGlobal().numRuns),
    });
  },
);

test('they agree that a heat that begins after the cut-off does not end the one before it', () =>
  checkAgreement({
    seed: 1718290588,
    clock: 'time',
    keys: 'runs',
    filling: 'none',
    horizon: 130,
    delay: 0,
    overtaking: true,
    ownColumns: [],
    others: ['sheet'],
    learner: 'ridge',
    blanksFrozen: false,
    controls: true,
    plansStored: true,
  }));

test('cells that arrive after a cut-off change no forecast of the test up to that one', async () => {
  const spoil = (row, known) =>
    mapValues(row, (cell, name) => {
      const isInput =
        typeof cell === 'number' &&
        !['time', 'reported', 'measured', 'weighed', 'stored'].includes(name);
      return isInput && known?.[name] == null && cell > -999 ? cell + 1 : cell;
    });
  await fc.assert(
    fc.asyncProperty(shapes, fc.nat(16), async (shape, place) => {
      const clock = onClock(shape.clock);
      const plant = {
        ...anyPlant(shape),
        clock,
        timeType: shape.clock === 'time' ? 'time' : 'number',
      };
      const config = { ...plant.config, leakScreen: true };
      const testOf = async (sources) =>
        (await trainAndTest([clock.config(config)], asTables(plant, sources)))[0].evaluation.test
          .predictions;
      const before = await testOf(plant.sources);
      const last = Math.min(place, before.time.length - 1);
      const numbered = mapValues(plant.sources, (rows) => rows.map((row, id) => ({ ...row, id })));
      const labelled = mapValues(config.sources, (source) => ({
        ...source,
        columns: { ...source.columns, '': { time: 'id' } },
      }));
      const known = asKnownAt(numbered, clock.minutes(before.time[last]) - config.horizon, {
        ...config,
        sources: labelled,
      });
      const after = await testOf(
        mapValues(plant.sources, (rows, name) =>
          rows.map((row, id) =>
            spoil(
              row,
              known[name].find((each) => each.id === id),
            ),
          ),
        ),
      );
      expect(listed(after).slice(0, last + 1)).toEqual(listed(before).slice(0, last + 1));
    }),
    { numRuns: Math.ceil(0.2 * fc.readConfigureGlobal().numRuns) },
  );
}, 3_600_000);
