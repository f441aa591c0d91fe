import { loadLiveSensor, trainSensor } from '@hm/pipeline';
import { expect, test } from 'vitest';
import { expectHmError } from '../../../../test/support';
import { MINUTE, plant, plantConfig, QUICK, series } from './support';

const sources = plant({ samples: 900 });
const rows = Object.fromEntries(
  Object.entries(sources).map(([name, table]) => [name, table.toRows()]),
);
const config = plantConfig({ learners: [{ learner: 'ridge' }], combine: 'first' });
const { sensor } = await trainSensor(config, { ...sources, lab: sources.lab.slice(0, 150) });
const timeOf = (event) => rows.lab[event].time.getTime();

/** A live sensor that has had the rows of the events from one up to another. */
function fed(from, to, live = sensor.start({ keep: '30h' })) {
  const isDue = ({ time }) => (from === 0 || time > timeOf(from)) && time <= timeOf(to);
  for (const name of ['lab', 'historian', 'doses']) live.add(name, rows[name].filter(isDue));
  live.add('sheet', rows.sheet.slice(from >> 2, to >> 2));
  return live;
}

const predicted = (event, change = {}) =>
  sensor.predict({ ...sources, ...change }, { at: timeOf(event) });

test('its state stops growing, and its forecasts stay those of predict', () => {
  const live = fed(0, 200);
  const sizes = [];
  for (let event = 210; event < 900; event += 10) {
    expect(fed(event - 10, event, live).forecast()).toEqual(predicted(event));
    // The intervals' scores and the idle rows of the sheet have limits that this run is too short to reach.
    const { settled, sources: held } = live.toJSON().state;
    sizes.push(JSON.stringify([settled, held.slice(0, 3)]).length);
  }
  expect(Math.max(...sizes.slice(-10))).toBeLessThan(1.1 * Math.max(...sizes.slice(0, 10)));
});

test('a row keeps the cells that a later one lacks, and a blank takes a result back', () => {
  const live = fed(0, 200);
  const { time, batch } = rows.lab[199];
  const withResult = (quality) => ({ lab: rows.lab.with(199, { ...rows.lab[199], quality }) });
  for (const quality of ['57.5', null, 51n]) {
    live.add('lab', [{ time: time.toISOString(), batch, quality }]);
    expect(live.forecast()).toEqual(predicted(200, withResult(quality && Number(quality))));
  }
});

test('tags may come in rows of their own', () => {
  const live = fed(0, 199);
  const due = rows.historian.filter(({ time }) => time > timeOf(199) && time <= timeOf(200));
  live.add(
    'historian',
    due.flatMap(({ time, flow, valve }) => [
      { time, flow },
      { time, valve },
    ]),
  );
  live.add('lab', [rows.lab[200]]);
  live.add('doses', [rows.doses[200]]);
  live.add('sheet', [rows.sheet[49]]);
  expect(live.forecast()).toEqual(predicted(200));
});

test('it says which rows it left out, and a call that fails changes nothing', () => {
  const live = fed(0, 200);
  live.forecast();
  const before = JSON.stringify(live);
  expect(live.add('historian', [])).toEqual({ taken: 0, tooLate: 0, undated: 0 });
  expect(live.add('historian', [rows.historian[0], { time: null, flow: 1 }])).toEqual({
    taken: 0,
    tooLate: 1,
    undated: 1,
  });
  const next = { time: timeOf(200) + MINUTE, flow: 1 };
  expectHmError(() => live.add('historian', [next, { time: 'soon' }]), 'invalid-value', /"soon"/);
  expectHmError(() => live.add('historian', [{ flow: 1 }]), 'missing-column', /"time"/);
  expectHmError(() => live.add('historain', [next]), 'invalid-option', /Did you mean "historian"/);
  expectHmError(() => live.forecast({ at: timeOf(100) }), 'limit-exceeded', /keep/);
  expect(JSON.stringify(live)).toBe(before);
});

test('a mistyped year, in a row or in a cut-off, costs it no rows', () => {
  const live = fed(0, 200);
  const far = timeOf(200) + 1e12;
  live.add('historian', [{ time: far, flow: 100 }]);
  expect(live.forecast({ at: far, key: 'B0' }).status).not.toBe('ok');
  expect(live.forecast({ at: timeOf(195) })).toEqual(predicted(195));
});

test('where row order is time, rows follow each other unless at places them', async () => {
  const { a, b, y } = series();
  const early = { a: a.slice(0, 300), b: b.slice(0, 300), y: y.slice(0, 300) };
  const own = (await trainSensor({ ...QUICK, target: { column: 'y', delay: 2 } }, { data: early }))
    .sensor;
  const live = own.start();
  live.add('data', { ...early, y: y.slice(0, 300) });
  for (let i = 300; i < 400; i++) {
    live.add('data', [{ a: a[i], b: b[i] }]);
    live.add('data', [{ y: y[i - 2] }], { at: i - 2 });
    live.forecast();
  }
  expect(live.forecast()).toEqual(own.predict({ data: { a, b, y } }));
});

test.each([
  [(file) => (file.version = 2), 'newer-file'],
  [(file) => file.state.sources.pop(), 'invalid-file'],
  [(file) => file.state.sources[0][0].cells.pop(), 'invalid-file'],
  [(file) => (file.state.checkpoint.adaptation.intervals = []), 'invalid-file'],
  [(file) => (file.sensor.members = []), 'invalid-file'],
])('damaged file %# is refused', (damage, code) => {
  const file = fed(0, 200).toJSON();
  damage(file);
  expectHmError(() => loadLiveSensor(file), code);
});
