import { createRandom } from '@hm/core';
import { fitMars, responseCurves, responseSurfaces } from '@hm/mars';
import * as report from '@hm/report';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { expectClose, expectHmError } from '../../../test/support/index.js';
import { rollingMeanError } from '../src/charts/forecast.js';
import { chartSamples, HOUR, parseSvg, range, START, textsOf } from './support.js';

const warn = vi.spyOn(console, 'warn');
afterEach(() => expect(warn).not.toHaveBeenCalled());

/** Turns pixels back into values by two tick labels of an axis, as a reader does. */
function axisReader(svg, axis, first, second) {
  const [a, b] = [first, second].map((value) => {
    const tick = [...svg.querySelectorAll('g[opacity] > text')].find(
      (node) =>
        node.textContent === String(value) &&
        node.parentNode.hasAttribute('text-anchor') === (axis === 1),
    );
    // A figure's foot lies four pixels below its middle.
    return axis === 1 ? tick.getAttribute('y') - 4 : Number(tick.getAttribute('x'));
  });
  return (pixel) => first + ((pixel - a) * (second - first)) / (b - a);
}

const pointsOf = (path) =>
  [...path.getAttribute('d').matchAll(/(-?[\d.]+),(-?[\d.]+)/g)].map((m) => [+m[1], +m[2]]);

test('every chart has a sample below', () => {
  const charts = Object.keys(report).filter((name) => name.endsWith('Chart'));
  expect(Object.keys(chartSamples('a', [1])).sort()).toEqual(charts.sort());
});

describe.each(Object.keys(chartSamples('a', [1])))('%s', (chart) => {
  const draw = (name, values, options) => report[chart](chartSamples(name, values)[chart], options);

  test('is one SVG document of the width asked for, with a description', () => {
    const svg = parseSvg(draw('wind', [1, 3, 2, 5], { width: 500, name: 'Si', unit: '%' }));
    expect(svg.getAttribute('xmlns')).toBe('http://www.w3.org/2000/svg');
    expect(Number(svg.getAttribute('width'))).toBeLessThanOrEqual(500);
    expect(svg.getAttribute('aria-label')).toMatch(/: Si$/);
    expect(textsOf(svg)).not.toContain('There is nothing to draw.');
  });

  test('keeps markup as text', () => {
    const name = "\"><b a='1'>&amp;";
    const svg = parseSvg(draw(name, [1, 3, 2, 5], { name, unit: '<i>' }));
    expect(svg.querySelector('b, i, [a]')).toBeNull();
  });

  test('says so when there is nothing to draw', () => {
    expect(textsOf(parseSvg(draw('wind', [])))).toEqual(['There is nothing to draw.']);
  });

  test('draws any numbers, with gaps, at places that exist', () => {
    const value = fc.oneof(fc.double(), fc.constantFrom(0, 1, null, 1e15, 1e-9));
    fc.assert(
      fc.property(fc.array(value, { maxLength: 5 }), (values) => {
        expect(draw('wind', values)).not.toMatch(/NaN|Infinity|undefined/);
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 4 },
    );
  });

  test('refuses data of another kind, and a misspelt option', () => {
    expectHmError(
      () => report[chart]('text'),
      'invalid-value',
      new RegExp(`^${chart}: data must be`),
    );
    expectHmError(() => draw('wind', [1], { widht: 500 }), 'invalid-option', /"width"/);
  });
});

describe('forecastChart', () => {
  test('keeps a lone peak and a lone trough among 200,000 events, in under 60 kB', () => {
    const actual = range(200_000, (i) => ({ 77_777: 90, 123_456: 10 })[i] ?? 50 + Math.sin(i));
    const text = report.forecastChart({ actual, predicted: actual.map(() => 50) });
    const svg = parseSvg(text);
    const valueAt = axisReader(svg, 1, 20, 80);
    const drawn = pointsOf(
      svg.querySelector('path[stroke="currentColor"][stroke-width="0.8"]'),
    ).map(([, y]) => valueAt(y));
    expectClose([Math.min(...drawn), Math.max(...drawn)], [10, 90], 0.01);
    expect(text.length).toBeLessThan(60_000);
  });

  test('does not draw a line across a stop', () => {
    const time = range(40, (i) => (i < 20 ? i : i + 100));
    const svg = parseSvg(
      report.forecastChart({ time, actual: time, predicted: time }, { clock: 'number' }),
    );
    expect(
      svg.querySelector('path[stroke="#0072b2"][fill=none]').getAttribute('d').match(/M/g),
    ).toHaveLength(2);
  });

  test('names its axes, its band and the statuses that occur', () => {
    const [actual, time] = [
      [1, 2],
      [Date.UTC(2024, 0, 1), Date.UTC(2024, 0, 9)],
    ];
    const data = {
      time,
      actual,
      predicted: actual,
      lower: [0, 1],
      upper: [2, 3],
      level: 0.8,
      status: ['ok', 'abstained'],
    };
    const texts = textsOf(parseSvg(report.forecastChart(data, { name: 'Si', unit: '%' })));
    expect(texts).toEqual(
      expect.arrayContaining([
        'Si (%)',
        'Time in 2024 (UTC)',
        '80% range',
        'No forecast: last value used',
      ]),
    );
    expect(texts).not.toContain('Forecast with doubts');
  });

  test.each([
    [6, ['00:00', '1 Jan', '01:00', '02:00', '03:00', '04:00', '05:00', '06:00']],
    [24 * 5, ['1 Jan', '2024', '2 Jan', '3 Jan', '4 Jan', '5 Jan', '6 Jan']],
    [24 * 160, ['Jan', '2024', 'Feb', 'Mar', 'Apr', 'May', 'Jun']],
  ])('marks round times over %d hours, with the day or year where it changes', (hours, ticks) => {
    const time = [START, START + hours * HOUR];
    const svg = parseSvg(report.forecastChart({ time, actual: [1, 2], predicted: [1, 2] }));
    expect(textsOf(svg, 'g[opacity]:not([text-anchor]) > text')).toEqual(ticks);
  });

  test('refuses lists of different lengths, and a background that is no colour', () => {
    const data = { actual: [1, 2], predicted: new Float64Array(3) };
    expectHmError(
      () => report.forecastChart(data),
      'invalid-value',
      /length of data.predicted must be 2/,
    );
    expectHmError(
      () => report.forecastChart(data, { background: 'url(x)' }),
      'invalid-option',
      /background/,
    );
  });
});

test('the rolling error is the mean of the last errors that there are', () => {
  const pairs = fc.array(fc.tuple(fc.integer(), fc.oneof(fc.integer(), fc.constant(NaN))));
  fc.assert(
    fc.property(pairs, fc.integer({ min: 1, max: 5 }), (rows, window) => {
      const sizes = rows.map(([a, b]) => Math.abs(a - b));
      const expected = sizes.map((size, i) => {
        const last = sizes
          .slice(0, i + 1)
          .filter(Number.isFinite)
          .slice(-window);
        return last.length < window || Number.isNaN(size)
          ? NaN
          : last.reduce((a, b) => a + b) / window;
      });
      expectClose(
        rollingMeanError(
          rows.map(([a]) => a),
          rows.map(([, b]) => b),
          window,
        ),
        expected,
        1e-9,
      );
    }),
  );
});

test('importanceChart puts the largest first, and draws bars in proportion', () => {
  const svg = parseSvg(
    report.importanceChart([
      { name: 'coke', value: 1 },
      { name: 'wind', value: 4 },
    ]),
  );
  const [long, short] = [...svg.querySelectorAll('rect')].map((bar) =>
    Number(bar.getAttribute('width')),
  );
  expect(long / short).toBeCloseTo(4, 2);
  expect(textsOf(svg).filter((text) => /coke|wind/.test(text))).toEqual(['wind', 'coke']);
});

test('a long name keeps both its ends, and shows whole under the pointer', () => {
  const name = `BF3.${'stave.'.repeat(12)}TC17`;
  const svg = parseSvg(report.countChart([{ name, value: 1 }]));
  expect(textsOf(svg)).toContainEqual(expect.stringMatching(/^BF3\..*….*TC17$/));
  expect(textsOf(svg, 'title')).toEqual([name]);
});

test('trendChart keeps its scale beside a code of −9999, and names each reason', () => {
  const flagged = [
    { time: 1, value: -9999, reason: 'sentinel' },
    { time: 2, value: null, reason: 'Bad Input' },
  ];
  const trend = {
    time: [0, 1, 2],
    min: [20, 21, 22],
    mean: [25, 25, 25],
    max: [30, 29, 28],
    flagged,
  };
  const texts = textsOf(parseSvg(report.trendChart(trend, { clock: 'row' })));
  expect(texts).toEqual(expect.arrayContaining(['20', '30', 'Code for “unknown”', 'Bad Input']));
});

describe('mosaicChart', () => {
  test('draws the contours of a surface where its values put them', () => {
    const [a, b] = [range(11), range(11, (i) => 100 + i)].map((values, j) => ({
      variable: 'ab'[j],
      values,
    }));
    const curves = [a, b].map((axis) => ({ ...axis, predicted: range(11, (i) => 200 + i) }));
    const rising = { x: a, y: b, predicted: range(11, () => range(11, (j) => 200 + j)) };
    const turned = { x: b, y: a, predicted: range(11, (i) => range(11, () => 200 + i)) };
    const [first, second] = [rising, turned].map((surface) =>
      report.mosaicChart({ curves, surfaces: [surface] }),
    );
    expect(second).toBe(first);
    const bands = [...parseSvg(first).querySelectorAll('g:not([fill="none"]) > path[fill]')];
    const valueAt = axisReader(bands[0].parentNode.parentNode, 0, 0, 10);
    const starts = bands.map((band) => valueAt(Math.min(...pointsOf(band).map(([x]) => x))));
    expectClose(
      starts.slice(1),
      range(9, (k) => k + 1),
      0.01,
    );
  });

  test('takes what @hm/mars gives, with categories, on both sides of the diagonal', () => {
    const random = createRandom(0);
    const x = {
      wind: range(200, () => random.normal()),
      taphole: range(200, (i) => ['north', 'south'][i % 2]),
    };
    const mars = fitMars(
      x,
      x.wind.map((wind, i) => Math.abs(wind) + (i % 2)),
    );
    const around = responseSurfaces(mars, { at: { wind: 1, taphole: 'south' } });
    const svg = parseSvg(
      report.mosaicChart({
        curves: responseCurves(mars),
        surfaces: responseSurfaces(mars),
        around,
      }),
    );
    expect(textsOf(svg).filter((text) => text === 'south')).toHaveLength(3);
  });
});

test('studyChart has a logarithmic axis when asked', () => {
  const points = [1, 10, 100].map((x) => ({ x, mae: 0.5 }));
  const svg = parseSvg(
    report.studyChart({ xLabel: 'window', xScale: 'log', series: [{ label: 'MARS', points }] }),
  );
  const [a, b, c] = pointsOf(svg.querySelector('g[stroke="#0072b2"] path')).map(([x]) => x);
  expect(b - a).toBeCloseTo(c - b, 0);
});
