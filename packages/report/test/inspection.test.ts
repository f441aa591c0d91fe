import { profileTable, Table } from '@hm/pipeline';
import { renderInspection } from '@hm/report';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support/index.js';
import { periodsOf, trendOf } from '../src/page/inspection/periods.js';
import { HOUR, parsePage, range, START, textsOf, withoutScript } from './support.js';

const DAY = 24 * HOUR;

function inspect(columns, options) {
  const table = Table.fromColumns(columns);
  return renderInspection(profileTable(table), table, options);
}

test('the page gives the findings, the figures and a chart of each column that varies', () => {
  const wind = range(2400, (i) => (i % 600 === 5 ? -9999 : 100 + (i % 50)));
  const html = inspect(
    {
      time: range(2400, (i) => new Date(START + i * HOUR)),
      wind,
      copy: wind,
      coke: range(2400, (i) => (i < 600 ? null : Math.sin(i))),
      taphole: range(2400, (i) => (i % 3 ? 'north' : 'south')),
      fixed: range(2400, () => 7),
    },
    { title: '<casts>.csv', notes: [{ code: 'interpreted', message: 'Read the second sheet.' }] },
  );
  const page = parsePage(html);
  expect(textsOf(page, 'h1')).toEqual(['<casts>.csv']);
  expect(textsOf(page, 'li')).toEqual([
    '−9,999 (8 cells) may stand for “unknown” in wind, copy.',
    'fixed: It never changes.',
    'copy: It is the same as wind.',
    'Read the second sheet.',
  ]);
  expect(textsOf(page, 'tbody tr:nth-child(4) td').slice(0, 4)).toEqual(['coke', '25%', '', '−1']);
  expect(textsOf(page, 'h4')).toEqual(['wind', 'copy', 'coke', 'taphole']);
  expect(textsOf(page.querySelector('.column'))).toContain('Code for “unknown”');
  expect(html).toContain('each stretch of 1 day');
  expect(html).toContain('Correlation of each pair');
});

test('suspected codes are counted apart, and left out of the figures and the pairs', () => {
  const a = range(40, (i) => (i < 10 ? -200 : i));
  const b = range(40, (i) => 100 - i);
  const c = range(40, (i) => 5 + Math.sin(i * i));
  const page = parsePage(inspect({ a, b, c }));
  expect(textsOf(page, '.tile')[3]).toMatch(/^Suspect 8.3% 10 cells/);
  // 10, 11, … 39 are left.
  expect(textsOf(page, '#figures tbody tr:first-child td').join()).toMatch(
    /^a,0%,25%,10,24.5,39,24.5,/,
  );
  expect(textsOf(page, '.column')[0]).not.toContain('Nothing is missing');
  expect(textsOf(page, '#pairs tbody tr:first-child td')).toEqual(['a', 'b', '−1.00']);
});

test.each(['/home/ann/plant/$&.csv', 'C:\\Users\\ann\\$&.csv'])(
  'the folders of %s stay off the page',
  (file) => {
    const html = inspect({ a: [1, 2] }, { notes: [{ file, message: `${file}: It has a title.` }] });
    expect(textsOf(parsePage(html), 'li')).toEqual(['$&.csv: It has a title.']);
  },
);

test('a long table is correlated on a sample that no cycle fools', () => {
  const a = range(100_000, (i) => (i % 2 ? 1 : -1));
  const page = parsePage(inspect({ a, b: a.map((value) => -value) }));
  expect(textsOf(page.querySelector('svg[aria-label^="Correlation"]'))).toContain('−1.00');
  expect(page.querySelector('body').textContent).toContain('a random 50,000 rows');
});

test('800 columns are not shown at once', () => {
  const html = inspect(
    Object.fromEntries(range(800, (j) => [`tag ${j}`, range(400, (i) => Math.sin(i * i + j))])),
  );
  const page = parsePage(html);
  expect(page.querySelectorAll('section > .column')).toHaveLength(6);
  expect(page.querySelectorAll('details tbody tr')).toHaveLength(785);
  expect(html.length).toBeLessThan(3e6);
});

test.each([
  ['no columns', {}],
  ['no rows', { a: [] }],
  ['one row', { time: [new Date(0)], a: [1], b: ['x'] }],
  ['one time', { time: [new Date(0), new Date(0)], a: [1, 2] }],
  [
    'gaps in the times',
    { time: [new Date(0), null, new Date(DAY)], a: [null, 2, null], b: [1, 2, 3] },
  ],
  ['the largest numbers', { a: [-1.7e308, 1.7e308, 0], b: [1, 2, 3] }],
  ['awkward names', { ['__proto__']: [1, 2, 4], 2024: [2, 1, 0], '': [1, 5, 2] }],
])('a table with %s has a page', (_, columns) => {
  const html = inspect(columns);
  expect(html).toContain('At a glance');
  expect(withoutScript(html)).not.toMatch(/NaN|Infinity|undefined|nothing to draw/);
});

test('a profile of another table is refused', () => {
  const [one, other] = [{ a: [1, 2] }, { b: [1, 2] }].map((columns) => Table.fromColumns(columns));
  expectHmError(() => renderInspection(profileTable(one), other), 'missing-column', /"a"/);
  expectHmError(() => renderInspection(one, profileTable(one)), 'invalid-value', /profileTable/);
});

test('a trend is the least, mean and greatest value of each day, in any order of rows', () => {
  const cell = fc.tuple(
    fc.integer({ min: 0, max: 5 * DAY }),
    fc.oneof(fc.integer(), fc.constant(NaN)),
  );
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 60, size: 'max' }), (cells) => {
      const rows = [[200 * DAY, 1], [0, 1], ...cells];
      const [times, values] = [0, 1].map((j) => Float64Array.from(rows, (row) => row[j]));
      const days = range(201, (day) =>
        rows
          .filter(([time, value]) => Math.floor(time / DAY) === day && !Number.isNaN(value))
          .map(([, value]) => value),
      ).filter(({ length }) => length > 0);
      const { min, mean, max } = trendOf(values, periodsOf(rows.length, times));
      expectClose(
        min,
        days.map((day) => Math.min(...day)),
        0,
      );
      expectClose(
        max,
        days.map((day) => Math.max(...day)),
        0,
      );
      expectClose(
        mean,
        days.map((day) => day.reduce((a, b) => a + b) / day.length),
        1e-12,
      );
    }),
  );
});

test('the page gives a column’s unit and description, as text', () => {
  const values = Float64Array.of(1, 2, 4);
  const table = new Table([
    { name: 'TI101', type: 'number', unit: '°C', description: '<b>Hood', values },
  ]);
  const page = parsePage(renderInspection(profileTable(table), table));
  expect(textsOf(page, 'td, th')).toContain('TI101 (°C) <b>Hood');
  expect(textsOf(page, '.column p')).toContain('<b>Hood');
});
