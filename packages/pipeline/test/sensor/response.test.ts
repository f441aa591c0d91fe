import { createRandom } from '@hm/core';
import { refitSensor, Table, trainSensor, trainSensors } from '@hm/pipeline';
import { loadLiveSensor, loadSensor } from '@hm/pipeline/runtime';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { smallestMoves } from '../../src/response/moves.js';
import { MINUTE, START, wander } from './support.js';

const HOUR = 60 * MINUTE;
const QUICK = { learners: [{ learner: 'ridge' }], combine: 'first', test: { refitEvery: 1000 } };

/** Hourly casts. Coal raises Si by `gain` three casts later, and is cut when Si is high. Steam lowers it a cast later. */
function loop({
  seed = 1,
  count = 600,
  variation = 1,
  gain = 0.05,
  seesOwn = false,
  extra = () => 0,
} = {}) {
  const random = createRandom(seed);
  const drift = wander(random, count);
  const rows = [];
  for (let i = 0; i < count; i++) {
    const pushed =
      gain * ((rows[i - 3]?.Coal ?? 45) - 45) - 0.04 * ((rows[i - 1]?.Steam ?? 20) - 20);
    const Si = 0.5 + pushed + 0.06 * drift[i] + 0.01 * random.normal();
    const seen = seesOwn ? Si : (rows[i - 1]?.Si ?? 0.5);
    const own = variation * random.normal();
    const Coal = 45 - 8 * (seen - 0.5) + own + extra(i);
    rows.push({
      Time: new Date(START + i * HOUR),
      Coal,
      Steam: 20 + 0.4 * own + 0.5 * random.normal(),
      Si,
    });
  }
  return rows;
}

const configOf = (columns, { target, ...rest } = {}) => ({
  ...QUICK,
  target: { column: 'Si', ...target },
  sources: { casts: { time: 'Time', columns } },
  ...rest,
});
const BOTH = { Coal: { control: {} }, Steam: { control: {} } };
const train = async (casts, columns = BOTH, rest = {}) =>
  (await trainSensor(configOf(columns, rest), { casts })).sensor;

function expectResponse({ gain, deadTime, sentence }, expected, casts) {
  expect(gain, sentence).toBeDefined();
  expect(Math.abs(gain.effect / expected - 1)).toBeLessThan(0.2);
  expect(deadTime).toBe(casts);
}

/** The rows with one more cast, which has no result yet. */
const withNext = (rows, cells = {}) => [
  ...rows,
  { ...rows.at(-1), Time: new Date(+rows.at(-1).Time + HOUR), Si: null, ...cells },
];

describe('a closed loop with two controls', async () => {
  const casts = loop();
  const { sensor, evaluation } = await trainSensor(configOf(BOTH), { casts });
  const today = { casts: withNext(casts) };

  it('gives each its own gain and dead time, in the evaluation too', () => {
    expectResponse(sensor.controls[0], 0.05, 3);
    expectResponse(sensor.controls[1], -0.04, 1);
    expect(evaluation.responses).toEqual(sensor.controls);
    expect(sensor.controls[0].sentence).toMatch(
      /^Raising Coal by 1 raises Si by 0\.0\d+ .* after 3 events/,
    );
  });

  it('forecasts as it would without controls', async () => {
    expect(sensor.predict(today)).toEqual((await train(casts, {})).predict(today));
  });

  it('scales and adds the responses, and doubts a setting that it never saw', () => {
    const [coal, steam] = sensor.controls.map(({ gain }) => gain);
    const { status, steps } = sensor.whatIf(today, { change: { coal: -0.5, Steam: 0.2 } });
    expect(status).toBe('ok');
    expect(steps.map(({ after }) => after)).toEqual([...steps.keys()]);
    expect(steps.at(-1).effect).toBeCloseTo(-0.5 * coal.effect + 0.2 * steam.effect, 12);
    expect(steps.at(-1).lower).toBeCloseTo(-0.5 * coal.upper + 0.2 * steam.lower, 12);
    expect(sensor.whatIf(today, { change: { Coal: 7 } }).reasons[0]).toMatch(/training saw only/);
    expect(() => sensor.whatIf(today, { change: { Coak: 1 } })).toThrow(/no control "Coak".*Coal/);
    expect(() => sensor.whatIf(today, {})).toThrow(/needs a change/);
  });

  it('does not advise a move again while it is on its way', () => {
    const { moves, outlook } = sensor.advise(today, { aim: 0.7 });
    expect(moves.map(({ change }) => Math.sign(change))).toEqual([1, -1]);
    expect(outlook.expected).toBeCloseTo(0.7, 9);
    const made = withNext(
      casts,
      Object.fromEntries(moves.map((each) => [each.column, each.setting])),
    );
    for (const rows of [made, withNext(made)]) {
      const again = sensor.advise({ casts: rows }, { aim: 0.7 });
      expect(Math.abs(again.outlook.without - 0.7)).toBeLessThan(0.25 * (0.7 - outlook.without));
    }
  });

  it('keeps to limits and steps, and lets the other control make up', async () => {
    const { Coal, Steam } = casts.at(-1);
    const columns = { Coal: { control: { step: 0.5 } }, Steam: { control: { min: Steam - 3 } } };
    const spec = { min: 0.8, max: 1.2 };
    const limited = await train(casts, columns, { target: { spec } });
    const { without } = limited.advise(today).outlook;
    const near = limited.advise(today, { aim: without + 0.1 });
    expect(near.moves[0]).toEqual({ column: 'Coal', change: 0.5, setting: Coal + 0.5 });
    expect(near.outlook.expected).toBeCloseTo(without + 0.1, 9);
    const far = limited.advise(today);
    expect(far.moves[1].change).toBeCloseTo(-3, 9);
    expect(far.status).toBe('degraded');
    expect(far.reasons.join()).toMatch(/not the aim/);
  });

  it('answers the same once saved, and refuses a damaged response', () => {
    const saved = JSON.parse(JSON.stringify(sensor));
    expect(loadSensor(saved).advise(today, { aim: 0.5 })).toEqual(
      sensor.advise(today, { aim: 0.5 }),
    );
    saved.response.levers[0].column = 'Wind';
    expect(() => loadSensor(saved)).toThrow(/response\.levers/);
  });

  it('estimates the response anew in a refit', async () => {
    const refitted = await refitSensor(
      sensor,
      { casts: loop({ seed: 2, gain: 0.09 }) },
      { force: true },
    );
    expectResponse(refitted.controls[0], 0.09, 3);
  });

  it('gives bounds that results pass at about the chosen risk', async () => {
    const later = { casts: Table.fromRows(loop({ count: 1300 })) };
    const plain = await train(loop({ count: 1300 }).slice(0, 700), {});
    const beyond = [0, 0];
    for (const { Time, Si } of later.casts.toRows().slice(700)) {
      const { bound } = plain.advise(later, { at: Time, risk: 0.2 });
      beyond[0] += Si < bound.lower;
      beyond[1] += Si > bound.upper;
    }
    for (const count of beyond) expect(Math.abs(count / 600 - 0.2)).toBeLessThan(0.06);
    expect(plain.advise(later, { aim: 0.5 }).status).toBe('abstained');
    expect(() => plain.advise(later)).toThrow(/Give aim/);
  });
});

describe('where the data cannot tell', () => {
  const COAL = { Coal: { control: {} } };

  it('declines under a fixed rule, and answers after the step test that it asks for', async () => {
    const casts = loop({ variation: 0 });
    const sensor = await train(casts, COAL);
    const [{ stepTest, sentence }] = sensor.controls;
    expect(sentence).toMatch(/cannot tell .* follow Si by a fixed rule.*step test/);
    const declined = { status: 'abstained', reasons: [sentence] };
    expect(sensor.whatIf({ casts }, { change: { Coal: 1 } })).toEqual({ ...declined, steps: [] });
    expect(sensor.advise({ casts }, { aim: 0.5 })).toEqual({ ...declined, moves: [] });

    const { size, moves, hold } = stepTest;
    const extra = (i) => (i < 600 ? 0 : size * (1 - (Math.floor((i - 600) / hold) % 2)));
    const tested = await train(loop({ variation: 0, count: 600 + moves * hold, extra }), COAL);
    expect(tested.controls[0].gain.lower).toBeGreaterThan(0);
  });

  it('never answers against the given sign', async () => {
    const columns = { Coal: { control: { sign: { Si: '-' } } }, Steam: { control: { sign: '-' } } };
    const [coal, steam] = (await train(loop(), columns)).controls;
    expect(coal.sentence).toMatch(/cannot tell .* against the sign/);
    expect(steam.steps.every(({ upper }) => upper <= 0)).toBe(true);
  });

  it('says so of a control that was never moved, and refuses one that is no input', async () => {
    const casts = loop({ count: 200 }).map((row) => ({ ...row, Coal: 45 }));
    expect((await train(casts, COAL)).controls[0].sentence).toMatch(/hardly been moved.*by 2\.3,/);
    await expect(train(casts, { Si: { control: {} } })).rejects.toThrow(
      /"Si" is marked as a control/,
    );
  });
});

describe('wherever the control is recorded', () => {
  it('sees through a setting that answers its own row, which the leak screen holds', async () => {
    const casts = loop({ seesOwn: true, variation: 0.1, count: 1500 });
    const { sensor, evaluation } = await trainSensor(configOf(BOTH), { casts });
    expect(evaluation.data.columns.find(({ name }) => name === 'Coal').suspect).toBe(true);
    expectResponse(sensor.controls[0], 0.05, 3);
    const [usual, moved] = [0, 0.5].map((by) => {
      const today = withNext(casts, { Coal: casts.at(-1).Coal + by });
      return sensor.advise({ casts: today }, { aim: 0.5 }).outlook.without;
    });
    expect(moved - usual).toBeCloseTo(0.5 * sensor.controls[0].gain.effect, 9);
  });

  it('gives every horizon the same response, with results late and missing', async () => {
    const random = createRandom(3);
    const casts = loop().map((row) => (random.uniform() < 0.2 ? { ...row, Si: null } : row));
    const config = configOf(BOTH, { target: { delay: '3h' }, horizon: ['5h', '0h'] });
    const sensors = (await trainSensors(config, { casts })).map(({ sensor }) => sensor);
    expectResponse(sensors[0].controls[0], 0.05, 3);
    expect(sensors[1].controls).toEqual(sensors[0].controls);
    const [a, b] = sensors.map((sensor) => sensor.advise({ casts }, { aim: 0.5 }).outlook.without);
    expect(Math.abs(a - b)).toBeLessThan(0.04);
  });

  it('counts by time where casts are missing from the file', async () => {
    const random = createRandom(4);
    const sensor = await train(loop({ count: 900 }).filter(() => random.uniform() < 0.85));
    expectResponse(sensor.controls[0], 0.05, 3);
  });

  it('counts every row where few have a result', async () => {
    const random = createRandom(6);
    const casts = loop({ count: 900 }).map((row) =>
      random.uniform() < 0.4 ? row : { ...row, Si: null },
    );
    expectResponse((await train(casts)).controls[0], 0.05, 3);
  });

  it.each([
    ['at the cast', () => 0],
    ['at any time', (random) => random.below(3)],
  ])('reads a noisy historian whose control is moved %s', async (_, lateness) => {
    const [rows, random] = [loop(), createRandom(7)];
    const tags = rows.flatMap(({ Time, Coal, Steam }, i) => {
      const [late, before] = [3 * lateness(random), rows[i - 1]?.Coal ?? Coal];
      return Array.from({ length: 12 }, (_, k) => ({
        Time: new Date(+Time + 5 * k * MINUTE),
        Coal: (k < late ? before : Coal) + 0.05 * random.normal(),
        Steam,
      }));
    });
    const sources = { casts: { time: 'Time' }, tags: { time: 'Time', columns: BOTH } };
    const casts = rows.map(({ Time, Si }) => ({ Time, Si }));
    const { sensor } = await trainSensor({ ...configOf(), sources }, { casts, tags });
    expectResponse(sensor.controls[0], 0.05, 3);
  });

  it('follows each of two furnaces that share a table', async () => {
    const casts = ['A', 'B'].flatMap((Unit, seed) =>
      loop({ seed, count: 400 }).map((row) => ({ ...row, Unit })),
    );
    const config = {
      ...configOf(),
      sources: { casts: { time: 'Time', key: 'Unit', columns: BOTH } },
    };
    const { sensor } = await trainSensor(config, { casts });
    expectResponse(sensor.controls[0], 0.05, 3);
    for (const last of [399, 398]) {
      const rows = casts.filter((_, i) => i <= last || i > 399);
      const [{ change, setting }] = sensor.advise({ casts: rows }, { key: 'A', aim: 0.5 }).moves;
      expect(setting - change).toBeCloseTo(casts[last].Coal, 9);
    }
  });

  it('reads a sheet that has a key and no times', async () => {
    const rows = loop().map((row, i) => ({ ...row, Cast: `C${i}` }));
    const sources = { casts: { time: 'Time', key: 'Cast' }, sheet: { key: 'Cast', columns: BOTH } };
    const { sensor } = await trainSensor(
      { ...configOf(), sources },
      {
        casts: rows.map(({ Time, Cast, Si }) => ({ Time, Cast, Si })),
        sheet: rows.map(({ Cast, Coal, Steam }) => ({ Cast, Coal, Steam })),
      },
    );
    expectResponse(sensor.controls[0], 0.05, 3);
  });

  describe('in a historian', async () => {
    const rows = loop({ count: 900 });
    const random = createRandom(5);
    const tags = rows.flatMap(({ Time, Coal, Steam }) =>
      [5, 15, 25, 35, 45, 55].map((minutes) => ({
        Time: new Date(+Time + minutes * MINUTE),
        Coal,
        Flow: Coal + 0.05 * random.normal(),
        Steam,
      })),
    );
    const casts = rows.map(({ Time, Si }) => ({ Time, Si }));
    const columns = { Coal: { control: {} } };
    const sources = { casts: { time: 'Time' }, tags: { time: 'Time', delay: '10m', columns } };
    const config = { ...configOf(), target: { column: 'Si', delay: '30m' }, sources };
    const { sensor } = await trainSensor(config, { casts: casts.slice(0, 500), tags });

    it('finds the response beside a copy of the control', () => {
      expectResponse(sensor.controls[0], 0.05, 3);
    });

    it('advises live as it does on whole tables, whatever those hold after the cut-off', () => {
      const tables = { casts: Table.fromRows(casts), tags: Table.fromRows(tags) };
      let live = sensor.start({ keep: '20h' });
      for (let i = 0; i < 900; i += 30) {
        live.add('casts', casts.slice(i, i + 30));
        live.add('tags', tags.slice(6 * i, 6 * (i + 30)));
        const at = +casts[i + 29].Time + 20 * MINUTE;
        live.forecast({ at });
        if (i === 750) live = loadLiveSensor(JSON.stringify(live));
        if (i < 600) continue;
        expect(live.advise({ at, aim: 0.5 })).toEqual(sensor.advise(tables, { at, aim: 0.5 }));
        const options = { at, change: { Coal: 1 } };
        expect(live.whatIf(options)).toEqual(sensor.whatIf(tables, options));
      }
    });

    it('counts a move of minutes ago, and declines once the setting is lost', () => {
      const at = +casts[600].Time + 20 * MINUTE;
      const adviceOn = (change) =>
        sensor.advise({ casts, tags: tags.map(change) }, { at, aim: 0.5 });
      const [usual, moved] = [0, 1].map(
        (by) => adviceOn((row, i) => (i >= 3600 ? { ...row, Coal: row.Coal + by } : row)).moves[0],
      );
      expect(moved.change).toBeCloseTo(usual.change - 1, 0);
      const lost = adviceOn((row, i) => (i >= 3500 ? { ...row, Coal: null } : row));
      expect(lost).toEqual({
        status: 'abstained',
        reasons: ['No recent setting of Coal is known.'],
        moves: [],
      });
    });
  });
});

it('finds moves that no others within the limits beat', () => {
  const size = fc.double({ min: 0.1, max: 3, noNaN: true });
  const room = fc
    .tuple(size, fc.constantFrom(-1, 1), size, size, size)
    .map(([gain, sign, scale, down, most]) => ({ gain: sign * gain, scale, least: -down, most }));
  fc.assert(
    fc.property(room, room, fc.double({ min: -8, max: 8, noNaN: true }), (a, b, gap) => {
      const missOf = ([x, y]) => Math.abs(a.gain * x + b.gain * y - gap);
      const costOf = ([x, y]) => (x / a.scale) ** 2 + (y / b.scale) ** 2;
      const found = smallestMoves([a, b], gap);
      for (let k = 0; k <= 50; k++) {
        const x = a.least + ((a.most - a.least) * k) / 50;
        const other = [x, Math.max(b.least, Math.min(b.most, (gap - a.gain * x) / b.gain))];
        expect(missOf(found)).toBeLessThan(missOf(other) + 1e-9);
        if (missOf(other) < 1e-12) expect(costOf(found)).toBeLessThan(costOf(other) + 1e-6);
      }
    }),
  );
});
