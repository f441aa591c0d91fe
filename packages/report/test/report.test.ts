import { readFileSync } from 'node:fs';
import { HmError } from '@hm/core';
import { renderReport } from '@hm/report';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectHmError, isFull } from '../../../test/support/index.js';
import {
  HOUR,
  parsePage,
  range,
  smallEvaluation,
  START,
  textsOf,
  withoutScript,
} from './support.js';

const saved = JSON.stringify(smallEvaluation());
const changed = (change) => {
  const evaluation = JSON.parse(saved);
  change(evaluation);
  return evaluation;
};
const wordsOf = (html) => parsePage(html).querySelector('body').textContent.replace(/\s+/g, ' ');

const pageOf = (change) => parsePage(renderReport(changed(change)));
const rowsOf = (root, selector) =>
  [...root.querySelectorAll(`${selector} tbody tr`)].map((row) => textsOf(row, 'td').join(' | '));

/** What a reader sees of a section before any click. */
function openWordsOf(page, id) {
  const section = page.getElementById(id);
  for (const fold of section.querySelectorAll('details:not([open])')) fold.remove();
  return section.textContent.replace(/\s+/g, ' ');
}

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
    'Where it fails',
    'Will it be off spec?',
    'What drives it',
    'What a move would do',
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
    'Large errors over time',
    'Values at large and at small errors',
    'Mean error against recent movement',
    'Calibration of the chances',
    'Catches against false alarms',
    'Correlation with the target at each lag',
    'Effect of each input against its value',
    'Effect of each input on each forecast',
    'Shares',
    'Curves and surfaces of the model',
    'Response to a move',
    'Trend',
    'Histogram',
    'Correlation of each pair of columns',
    'Counts',
    'Tuning history',
  ]);
  expect(page.querySelector('pre').textContent).toMatch(/^Si = .*max\(0, wind/s);
});

test('the verdict says whether to use the model, each figure once, and what to ask, with no settings', () => {
  const columns = range(12, (j) => `TAG${j}`);
  const page = pageOf(({ target, test, warnings }) => {
    target.unit = '°C';
    test.score.mae = 6.25;
    test.predictions.actual = test.predictions.actual.map((_, i) => 1400 + 10 * (i % 3));
    Object.assign(test.baselines[0], { baselineMae: 8.33, gain: 2.08, relativeGain: 0.25 });
    Object.assign(warnings[0], { columns, message: 'Set "vouched": true.' });
    warnings.push({ code: 'small-test', message: 'The test is short.' });
  });
  expect(page.getElementById('verdict').textContent).toMatch(/"vouched": true.*TAG11/);
  const words = openWordsOf(page, 'verdict');
  expect(words).toMatch(
    /Worth using.*6.25 °C on a usual level of 1,410 °C.*1,400 to 1,420.*25% less error.*8.33 °C.*88% the aim is 90%.*Do you have 12 columns before Si is measured\?.*The test is short/,
  );
  expect(words.match(/6.25|8.33|vouched|TAG/g)).toEqual(['6.25', '8.33']);
});

test('a gain that rests on unconfirmed columns is no reason to use the model yet', () => {
  const page = pageOf((all) => (all.reliance = { columns: ['wind'], mae: 0.77 }));
  expect(openWordsOf(page, 'verdict')).toMatch(/Ask the plant first.*come late 0.77/);
});

describe('the worst miss', () => {
  const spoil = ({ target, test: { predictions }, misses }) => {
    target.timeZone = 'UTC+2';
    Object.assign(predictions.actual, { 30: 20 });
    Object.assign(predictions.predicted, { 30: 6 });
    Object.assign(predictions.last, { 30: 6.5 });
    Object.assign(predictions.status, { 30: 'degraded' });
    const contributions = [4, -2, 1, 0.5, -0.5, 0.25, -0.5].map((effect, j) => ({
      column: j === 0 ? 'Si' : `tag ${j}`,
      effect,
    }));
    misses.unshift({ index: 30, reasons: ['Wind is frozen.'], base: 3.25, contributions });
  };
  // The test starts 240 hours into the year.
  const SUMMARY =
    /^12 Jan 2024, 08:00: actual 20\s%, forecast 6\s%, which is 14\s%\spoints too low/;

  test('has its time, its values, the hours around it, and why', () => {
    const miss = pageOf(spoil).querySelector('.miss[open]');
    expect(miss.textContent).toMatch(SUMMARY);
    expect(miss.textContent).toMatch(
      /a fall of 0.5.*a rise of 13.5.*above.*doubts.*Wind is frozen/,
    );
    expect(rowsOf(miss, '').filter((_, k) => k % 5 === 0)).toEqual([
      'Si (earlier results) | +4',
      'All other inputs | −0.25',
    ]);
    const { times } = JSON.parse(miss.querySelector('.chart').getAttribute('data-timeline'));
    expect(times).toEqual(range(25, (k) => START + (260 + k) * HOUR));
  });

  test('is found where the evaluation lists none', () => {
    const page = pageOf((all) => (spoil(all), delete all.misses));
    expect(textsOf(page, '.miss')).toHaveLength(10);
    expect(textsOf(page, '.miss')[0]).toMatch(SUMMARY);
  });
});

test('the alarms on the chance stand beside one on the last value, where there is a spec', () => {
  expect(rowsOf(parsePage(renderReport(saved)), '#chances')).toEqual([
    'Chance ≥ 10% | 19 | 1 | 30',
    'Chance ≥ 50% | 15 | 5 | 4',
    'Last value off spec | 3 | 17 | 17',
  ]);
  expect(pageOf(({ test }) => delete test.chances).getElementById('chances')).toBeNull();
});

test('a step response is drawn in hours, and one that is not known only says why', () => {
  const page = pageOf(({ target }) => (target.step = 2 * HOUR));
  const [known, unknown] = page.querySelectorAll('#responses figure');
  expect(known.textContent).toContain('After 4 hours: +0.2 (+0.1 to +0.4)');
  expect(unknown.textContent).toBe('coke: the data cannot tellOnly a step test would tell.');
});

test('one table says which input acts, which way and how late, counted from the event', () => {
  const page = pageOf(({ target, drivers, data, learners }) => {
    target.step = 2 * HOUR;
    drivers[1].contributions = drivers[1].values.map((value) => -value);
    drivers[2].contributions = drivers[2].values.map((_, i) => i % 2);
    data.columns[1].late = { delay: 3 * HOUR, withTarget: false };
    for (const each of data.lags.columns) {
      Object.assign(each, { lag: 2, significant: each.name !== 'moisture' });
    }
    learners[1].weight = 0;
  });
  expect(rowsOf(page, '#drivers')).toEqual([
    'wind | 1 | ↑ Higher | About 5 hours',
    'coke (earlier values) | 0.5 | ↓ Lower | About 8 hours',
    'moisture | 0.333 | No one way | No clear delay',
  ]);
  expect(textsOf(page, '#drivers text')).toContain('Hours earlier (strongest: 8)');
  expect(textsOf(page, 'h3')).not.toContain('What the trees learnt from');
});

test('the equation defines the terms that it uses, and no others', () => {
  const names = ['load', 'Si: usual swing', 'steady state: minus short average'];
  const evaluation = smallEvaluation({ names });
  evaluation.data.columns[0].suspect = true;
  expect(textsOf(parsePage(renderReport(evaluation)), '#drivers dt').slice(1)).toEqual([
    'load',
    'short average',
    'usual swing',
    'steady state',
  ]);
});

test('every column has one outcome with its reason, and the counts add up', () => {
  const page = pageOf(({ data }) => (data.columns[1].late = { delay: 0, withTarget: true }));
  expect(rowsOf(page, '.searchable').map((row) => row.split(' | ').slice(0, 3).join('|'))).toEqual([
    'Si (%) source: plant|Target|It is what is forecast.',
    'wind (%) source: plant|Used|',
    'coke (%) source: plant|Used late|It comes with the result, so only values of earlier events count.',
    'moisture (%) source: plant|Used|',
    'twin source: plant|Dropped|It nearly repeats another column: wind (correlation 0.99).',
    'remark source: plant|Ignored|It holds free text.',
  ]);
  expect(textsOf(page, '#data .tile')).toContain(
    'Columns 6 the target, 2 used, 1 used late, 1 dropped, 1 ignored',
  );
});

test('several evaluations make one page, with an overview, links that lead somewhere, and each column drawn once', () => {
  const list = [JSON.parse(saved), changed(({ target }) => (target.horizon = '3h'))];
  const html = renderReport(list);
  const page = parsePage(html);
  expect(textsOf(page, '#overview a')).toEqual(['Si (%), 1 hour ahead', 'Si (%), 3 hours ahead']);
  const ids = [...page.querySelectorAll('[id]')].map(({ id }) => `#${id}`);
  expect(new Set(ids).size).toBe(ids.length);
  for (const link of page.querySelectorAll('a')) expect(ids).toContain(link.getAttribute('href'));
  expect(textsOf(page, 'h4')).toEqual(['Si (%)', 'wind (%)', 'coke (%)', 'moisture (%)']);
  expect(renderReport(JSON.stringify(list))).toBe(html);
  expect(renderReport([saved])).toBe(renderReport(saved));
  expectHmError(() => renderReport([]), 'invalid-file');
});

test('an evaluation of the first release has a whole report', () => {
  const path = new URL('../../../test/fixtures/saved/hm-evaluation.1.blend.json', import.meta.url);
  const html = withoutScript(renderReport(JSON.parse(readFileSync(path, 'utf8')).file));
  expect(textsOf(parsePage(html), 'nav a').join()).toBe('Verdict,Accuracy,Misses,Drivers,Data');
  expect(html).not.toMatch(/NaN|Infinity|undefined|nothing to draw/);
});

test('each method appears once, by a plain name', () => {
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
});

test('a model that loses is not flattered', () => {
  const evaluation = changed(({ test }) =>
    Object.assign(test.baselines[0], { verdict: 'worse', gain: -1, relativeGain: -0.1 }),
  );
  expect(wordsOf(renderReport(evaluation))).toMatch(/Do not use it.*less accurate.*10% more error/);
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
    /nothing to draw|NaN|undefined|What to ask/,
  );
});

test.runIf(isFull)('a million events and 5,000 columns with long names stay under 5 MB', () => {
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
          expect(withoutScript(renderReport(evaluation))).not.toMatch(
            /<x-in|NaN|Infinity|undefined|\[object/,
          );
        } catch (error) {
          if (!(error instanceof HmError)) throw error;
          expect(error.code).toMatch(/^(invalid|newer)-file$/);
        }
      }),
    );
  });
});
