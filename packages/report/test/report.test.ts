import { HmError } from '@hm/core';
import { renderReport } from '@hm/report';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectHmError } from '../../../test/support/index.js';
import { HOUR, parsePage, range, smallEvaluation, START, textsOf } from './support.js';

const saved = JSON.stringify(smallEvaluation());
const changed = (change) => {
  const evaluation = JSON.parse(saved);
  change(evaluation);
  return evaluation;
};
const wordsOf = (html) => parsePage(html).querySelector('body').textContent.replace(/\s+/g, ' ');

/** The path of every value, with only the first item of each list. */
function pathsOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  const keys = Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value);
  return [path, ...keys.flatMap((key) => pathsOf(value[key], [...path, key]))];
}

test('a column’s description stands under its name', () => {
  const evaluation = changed(({ data }) => (data.target.description = 'Silicon <at the runner>'));
  expect(wordsOf(renderReport(evaluation))).toContain('Silicon <at the runner>');
});

test('the sections come in order, with every chart', () => {
  const page = parsePage(renderReport(saved));
  expect(textsOf(page, 'h2')).toEqual([
    'The verdict',
    'Forecast against actual',
    'What drives it',
    'Where it fails',
    'What happened to the data',
  ]);
  const shown = [...page.querySelectorAll('svg')].map(
    (svg) => svg.getAttribute('aria-label').split(':')[0],
  );
  expect([...new Set(shown)]).toEqual([
    'Forecast against actual over time',
    'Forecast against actual',
    'Histogram of errors',
    'Mean error over time',
    'Mean error of each method',
    'Inputs by importance',
    'Shares',
    'Effect of each input on each forecast',
    'Effect of each input against its value',
    'Curves and surfaces of the model',
    'Values at large and at small errors',
    'Large errors over time',
    'Mean error against recent movement',
    'Trend',
    'Histogram',
    'Correlation of each pair of columns',
    'Correlation with the target at each lag',
    'Counts',
    'Tuning history',
  ]);
  expect(page.querySelector('pre').textContent).toMatch(/^Si = .*max\(0, wind/s);
  expect(textsOf(page, 'td')).toContain('Nearly repeats another column: wind (correlation 0.99)');
});

test('the verdict gives the error in plant units, the last value, the gain and the coverage, then the warnings', () => {
  const evaluation = changed(({ target, test }) => {
    target.unit = '°C';
    test.score.mae = 6;
    Object.assign(test.baselines[0], {
      baselineMae: 8,
      gain: 2,
      relativeGain: 0.25,
      lower: 1.5,
      upper: 2.5,
    });
  });
  expect(wordsOf(renderReport(evaluation))).toMatch(
    /1 hour ahead.*1\.5 hours after.*is more accurate.*6 °C.*8 °C.*25% less error.*2 °C: between 1\.5 and 2\.5, with 95%.*88%the aim is 90%.*known in time\.The 3 columns concernedwind, coke, moisture/,
  );
});

test('each method appears once, by a plain name, and effects on a change are said to be that', () => {
  const evaluation = changed(({ learners, test }) => {
    const last = {
      ...learners[0],
      weight: 0,
      test: { ...test.score, mae: test.baselines[0].baselineMae },
    };
    learners.push(
      { ...last, label: 'last-value', learner: 'last-value' },
      { ...learners[0], label: 'recent huber', learner: 'huber', on: 'change' },
    );
  });
  const html = renderReport(evaluation);
  const bars = textsOf(
    parsePage(html).querySelector('svg[aria-label^="Mean error of each method"]'),
  );
  expect(bars.filter((text) => /last.value|huber/i.test(text))).toEqual([
    'Recent Huber',
    'The last value',
  ]);
  expect(html).toContain('starts from the last known Si');
  expect(renderReport(saved)).not.toContain('starts from the last known');
});

test('a model that loses is not flattered', () => {
  const evaluation = changed(({ test }) =>
    Object.assign(test.baselines[0], { verdict: 'worse', gain: -1, relativeGain: -0.1 }),
  );
  expect(wordsOf(renderReport(evaluation))).toMatch(/is less accurate.*10% more error/);
});

test('an evaluation gives the same page in memory, parsed and as text', () => {
  expect(renderReport(smallEvaluation())).toBe(renderReport(saved));
  expect(renderReport(JSON.parse(saved))).toBe(renderReport(saved));
});

test('parts without data are left out, not drawn empty', () => {
  const evaluation = changed((all) => {
    Object.assign(all, { mars: undefined, drivers: [], tuning: [], warnings: [], learners: [] });
    Object.assign(all.data, {
      columns: [],
      sources: [],
      correlation: { names: ['Si'], values: [[1]] },
      lags: { lags: [], columns: [] },
    });
    Object.assign(all.errors, {
      inputs: [],
      target: { ...all.errors.target, large: null },
      variability: { groups: [] },
    });
  });
  expect(wordsOf(renderReport(evaluation))).not.toMatch(
    /nothing to draw|NaN|undefined|needs attention/,
  );
});

test('a million events and 5,000 columns with long names stay under 5 MB', () => {
  const names = range(41, (j) => `${j} ${'<long & awkward> '.repeat(30)}`);
  const evaluation = smallEvaluation({ names: names.slice(0, 14) });
  const noise = (length) => range(length, (i) => Math.sin(i * i));
  const wave = noise(1e6);
  const time = range(1e6, (i) => START + i * HOUR);
  evaluation.test.predictions = {
    time,
    actual: wave,
    predicted: wave.toReversed(),
    lower: wave,
    upper: wave,
    last: wave,
    status: range(1e6, (i) => ['degraded', 'abstained'][i % 2]),
  };
  const days = { time: time.slice(0, 400), min: noise(400), mean: noise(400), max: noise(400) };
  const flagged = range(100, (i) => ({
    time: time[4 * i],
    value: wave[i],
    reason: ['spike', 'frozen'][i % 2],
  }));
  const histogram = { edges: range(201), counts: range(200, (i) => i + 1) };
  evaluation.data.columns = range(5000, (j) => ({
    ...evaluation.data.columns[0],
    name: names[j % 41] + j,
    trend: days,
    histogram,
    flagged,
  }));
  evaluation.data.correlation = { names, values: names.map(() => noise(41)) };
  evaluation.drivers = evaluation.drivers.map((driver) => ({
    ...driver,
    values: noise(500),
    contributions: noise(500),
  }));
  evaluation.tuning[0].history = noise(10_000).map((loss) => ({ loss }));
  expect(new TextEncoder().encode(renderReport(evaluation)).length).toBeLessThan(5e6);
});

describe('a file that cannot be trusted', () => {
  test('is refused if it is cut short, of another kind, or from a later release', () => {
    expectHmError(() => renderReport(saved.slice(0, 999)), 'invalid-file', /not valid JSON/);
    expectHmError(
      () => renderReport(JSON.parse(saved).mars.model),
      'invalid-file',
      /not a hm-evaluation/,
    );
    expectHmError(() => renderReport(null), 'invalid-file');
    expectHmError(
      () => renderReport({ ...JSON.parse(saved), version: 2 }),
      'newer-file',
      /Upgrade/,
    );
  });

  test.each([
    [
      (e) => (e.test.predictions.actual[3] = '<b>'),
      /test\.predictions\.actual\[3\] must be a number/,
    ],
    [(e) => e.test.predictions.upper.pop(), /length of test\.predictions\.upper/],
    [(e) => delete e.data.funnel, /data\.funnel must be an array/],
    [(e) => (e.target.delay = 'soon'), /target\.delay must be a duration/],
    [(e) => (e.mars.model.kept = 1), /damaged: kept/],
  ])('is refused with the place of the damage: %#', (damage, message) => {
    expectHmError(() => renderReport(changed(damage)), 'invalid-file', message);
  });

  const MARKUP = '"\'></title></style></svg></pre><x-in x-in=1>';

  test('has no text that becomes markup', () => {
    const fixed = /^(format|clock|horizon|delay|on|kind|family|stopReason)$/;
    const evaluation = smallEvaluation({
      names: range(6, (j) => MARKUP + j),
      target: MARKUP,
      unit: MARKUP,
    });
    evaluation.data.columns[0].flags[MARKUP] = 1;
    const { mars } = evaluation;
    const tainted = JSON.parse(JSON.stringify(evaluation), (key, value) =>
      typeof value === 'string' && !fixed.test(key) && value !== 'better' ? value + MARKUP : value,
    );
    const html = renderReport({ ...tainted, mars });
    expect(html).not.toContain('<x-in');
    const page = parsePage(html);
    expect(page.querySelector('x-in, [x-in]')).toBeNull();
    expect(page.querySelector('h1').textContent).toContain(MARKUP);
  });

  test('gives a page or an HmError, whichever value is replaced', () => {
    const paths = pathsOf(JSON.parse(saved)).slice(1);
    const values = [
      undefined,
      null,
      MARKUP,
      0,
      -1,
      1e308,
      -1e308,
      5e-324,
      true,
      [],
      {},
      [MARKUP],
      { source: MARKUP },
    ];
    fc.assert(
      fc.property(fc.constantFrom(...paths), fc.constantFrom(...values), (path, value) => {
        const evaluation = changed(
          (all) => (path.slice(0, -1).reduce((part, key) => part[key], all)[path.at(-1)] = value),
        );
        try {
          expect(renderReport(evaluation)).not.toMatch(/<x-in|NaN|Infinity|undefined|\[object/);
        } catch (error) {
          if (!(error instanceof HmError)) throw error;
          expect(error.code).toMatch(/^(invalid|newer)-file$/);
        }
      }),
    );
  });
});
