import { expect, test } from 'vitest';
import { wallClock } from '../src/text/zone.js';
import {
  formatDates,
  formatNumber,
  formatPercent,
  formatPeriod,
  withUnit,
} from '../src/text/format.js';
import { markup } from '../src/text/markup.js';

test.each([
  [0, '0'],
  [0.012345, '0.0123'],
  [0.00012345, '0.000123'],
  [-1487.6, '−1,488'],
  [999.6, '1,000'],
  [1234567, '1,234,567'],
  [1.234e-9, '1.23e-9'],
  [3.4e38, '3.4e38'],
  [NaN, '–'],
])('%s is written as %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test('a share just short of all is not written as 100%', () => {
  expect([0.875, 0.996, 0.99999, 1, 0.0004].map(formatPercent)).toEqual([
    '88%',
    '99.6%',
    '99.9%',
    '100%',
    '0.04%',
  ]);
});

test('periods, dates and units read as words', () => {
  expect([36e5, 54e5, 9e4].map((ms) => formatPeriod(ms))).toEqual([
    '1 hour',
    '1.5 hours',
    '1.5 minutes',
  ]);
  expect(formatDates(0, 864e5).replace(/\s/g, ' ')).toBe('1 Jan 1970 to 2 Jan 1970');
  expect([withUnit('Si', '%'), withUnit('Si [%]', '%'), withUnit('Si')]).toEqual([
    'Si (%)',
    'Si [%]',
    'Si',
  ]);
});

test('a template escapes its values, once, and drops what XML forbids', () => {
  const inner = markup`<b title="${'"'}">${"<'&"}</b>`;
  expect(markup`${[inner, false, '\0\ud800😀']}`.source).toBe(
    '<b title="&quot;">&lt;&#39;&amp;</b>\uFFFD\uFFFD😀',
  );
});

test.each([
  ['America/Chicago', '2024-03-10T07:59Z', '2024-03-10T01:59Z'],
  ['America/Chicago', '2024-03-10T08:00Z', '2024-03-10T03:00Z'],
  ['Asia/Kolkata', '2024-06-30T20:00Z', '2024-07-01T01:30Z'],
  ['Europe/London', '2024-01-01T00:00Z', '2024-01-01T00:00Z'],
  ['GMT+2', '2024-01-01T04:00Z', '2024-01-01T06:00Z'],
  ['UTC-3:30', '2024-01-01T04:00Z', '2024-01-01T00:30Z'],
])('the clocks of %s at %s', (zone, instant, wall) => {
  expect(wallClock(zone)(Date.parse(instant))).toBe(Date.parse(wall));
});
