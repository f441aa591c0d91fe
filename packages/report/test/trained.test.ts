import { createRandom } from '@hm/core';
import { Table, trainSensor, trainSensors } from '@hm/pipeline';
import { renderReport } from '@hm/report';
import { expect, test } from 'vitest';
import { HOUR, parsePage, range, START, textsOf, withoutScript } from './support.js';

const ROWS = 300;
const random = createRandom(3);
const wind = range(ROWS, () => 4000 + 100 * random.normal());
const taphole = range(ROWS, (i) => (i % 3 ? 'north' : 'south'));
const Si = wind.map((value, i) => value / 1000 + (i % 3 ? 0.2 : 0) + 0.02 * random.normal());

test.each([
  [
    'dates',
    { time: range(ROWS, (i) => new Date(START + 3 * i * HOUR)), wind, taphole, Si },
    'Time in 2024 (UTC)',
  ],
  ['numbers for times', { time: range(ROWS, (i) => i / 2), wind, Si }, 'Time'],
  ['no times', { wind, Si }, 'Row'],
  ['no inputs', { Si }, 'Row'],
])('a sensor trained with %s has a whole report', async (_, columns, axis) => {
  const config = {
    target: { column: 'Si' },
    sources: { casts: 'time' in columns ? { time: 'time' } : {} },
  };
  const { evaluation } = await trainSensor(config, { casts: Table.fromColumns(columns) });
  const html = renderReport(JSON.stringify(evaluation));
  const page = parsePage(html);
  expect(Number(textsOf(page, '.tile strong')[0])).toBe(
    Number(evaluation.test.score.mae.toPrecision(3)),
  );
  expect(textsOf(page.querySelector('svg'))).toContain(axis);
  expect(textsOf(page, 'h4').sort()).toEqual(['Si', 'wind'].filter((name) => name in columns));
  expect(withoutScript(html)).not.toMatch(/NaN|Infinity|undefined|nothing to draw/);
});

test('sensors for two horizons, with a spec, have one report with their misses and chances', async () => {
  const config = {
    target: { column: 'Si', spec: { max: 4.25 } },
    horizon: [0, 2],
    learners: [{ learner: 'ridge' }],
  };
  const trained = await trainSensors(config, { casts: { wind, Si } });
  const page = parsePage(renderReport(trained.map(({ evaluation }) => evaluation)));
  expect(textsOf(page, '#overview a')).toEqual(['Si, now', 'Si, 2 rows ahead']);
  const { row, actual, predicted } = trained[0].evaluation.test.predictions;
  const sizes = actual.map((value, i) => Math.abs(value - predicted[i]));
  expect(textsOf(page, '.miss b')[0]).toBe(`Row ${row[sizes.indexOf(Math.max(...sizes))]}`);
  expect(textsOf(page, '.miss[open] td')).toContain('wind');
  const [, caught, missed] = textsOf(page, '#forecast-1-chances td').map(Number);
  expect(caught + missed).toBe(actual.filter((value) => value > 4.25).length);
  expect(textsOf(page, '#forecast-1-drivers tbody tr')[0]).toMatch(/^wind.*↑ Higher/);
});

test("a report shows times in the zone of the target's source", async () => {
  // The last cast is at 20:00 UTC on 31 December, which is next year in Tokyo.
  const time = range(ROWS, (i) => new Date(Date.UTC(2023, 11, 31, 20 - (ROWS - 1 - i))));
  const config = {
    target: { column: 'Si' },
    sources: { casts: { time: 'time', timeZone: 'Asia/Tokyo' } },
    learners: [{ learner: 'ridge' }],
  };
  const html = renderReport((await trainSensor(config, { casts: { time, wind, Si } })).evaluation);
  expect(html).toMatch(/to 1\sJan\s2024/);
  expect(textsOf(parsePage(html).querySelector('svg'))).toContain('Time (Asia/Tokyo)');
  expect(withoutScript(html)).not.toContain('UTC');
});
