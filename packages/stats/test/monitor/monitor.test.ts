import { createRandom } from '@hm/core';
import { describe, expect, it } from 'vitest';
import { FAULTS, firstAlarm, wander } from '../../../../bench/learners/processes.js';
import { expectClose, expectHmError } from '../../../../test/support/index.js';
import { createMonitor, loadMonitor, summariseInputs } from '../../src/monitor/index.js';

const random = createRandom(1);
const errors = wander(random, 700, 0.3);
const baselineErrors = errors.map((error) => error + random.normal());
const rows = wander(random, 700, 0.5).map((wind, i) => ({
  wind,
  setPoint: 5,
  ore: i % 3 ? 'A' : 'B',
}));
const reference = {
  errors: errors.slice(0, 400),
  baselineErrors: baselineErrors.slice(0, 400),
  inputs: summariseInputs(rows.slice(0, 400)),
};
const results = errors
  .map((error, i) => ({
    actual: 0,
    predicted: error,
    baseline: baselineErrors[i],
    lower: error - 1.7,
    upper: error + 1.7,
  }))
  .slice(400);

function reportAfter(changeResult, changeRow = () => ({}), from = reference) {
  const monitor = createMonitor(from);
  monitor.observe(results.map((result, i) => ({ ...result, ...changeResult(result, i) })));
  monitor.observeInputs(rows.slice(400).map((row, i) => ({ ...row, ...changeRow(row, i) })));
  return monitor.report();
}

describe('the monitor', () => {
  it.each([
    [0, false],
    [0.8, false],
    [0.9, true],
    [0.95, false],
  ])('does not alarm in 1,000 steady results at an autocorrelation of %f', (correlation, heavy) => {
    const plant = { correlation, heavy, steady: 1000, faulty: 0 };
    const alarms = Array.from({ length: 15 }, (_, seed) => firstAlarm(createRandom(seed), plant));
    expect(alarms.filter(Boolean)).toEqual([]);
  });

  it.each([
    ['errors double', 'error', 'retrain'],
    ['a bias of one deviation', 'bias', 'retrain'],
    ['intervals half as wide', 'coverage', 'retrain'],
    ['an input shifts by 3 deviations', 'input-shift', 'retrain'],
    ['an input freezes', 'input-frozen', 'watch'],
  ])('notices within 120 results when %s', (fault, kind, status) => {
    const plant = { correlation: 0.3, heavy: false, steady: 200, faulty: 120 };
    const { delay, report } = firstAlarm(createRandom(2), plant, FAULTS[fault]);
    expect(delay).toBeGreaterThan(0);
    expect(report).toMatchObject({ status, findings: [{ kind }] });
    expect(report.summary).toContain(report.findings[0].sentence);
  });

  it('notices errors that double amid long streaks', () => {
    const plant = { correlation: 0.95, heavy: false, steady: 200, faulty: 400 };
    for (const seed of [0, 1, 2]) {
      const { delay, report } = firstAlarm(createRandom(seed), plant, FAULTS['errors double']);
      expect(delay).toBeGreaterThan(0);
      expect(report.findings[0].kind).toBe('error');
    }
  });

  it('takes no counter for a drift', () => {
    const counter = (from) => ({ cast: Array.from({ length: 400 }, (_, i) => from + i) });
    const monitor = createMonitor({ errors, inputs: summariseInputs(counter(0)) });
    monitor.observeInputs(counter(4000));
    expect(monitor.report().findings).toEqual([]);
  });

  it('forgets the oldest of too many forecasts', () => {
    const monitor = createMonitor({ errors });
    for (let id = 0; id <= 10_000; id++) monitor.addForecast(id, { predicted: id });
    expectHmError(() => monitor.addResult(0, 0), 'invalid-value');
    monitor.addResult(1, 0);
    expect(monitor.report()).toMatchObject({ pending: 9999, recent: { bias: 1 } });
  });

  it('is content with a steady process, a few wild results and a spike', () => {
    const report = reportAfter(
      (_, i) => (i % 100 === 99 ? { actual: 1e6 } : {}),
      (_, i) => (i === 299 ? { wind: 1e9 } : {}),
    );
    expect(report).toMatchObject({ status: 'ok', results: 300, rows: 300, recent: { count: 200 } });
    expectClose(
      report.recent.bias,
      results.slice(100).reduce((sum, r) => sum + r.predicted, -2e6) / 200,
      1e-9,
    );
    expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  });

  it('blames the plant when the baseline suffers as much, and the model when it has no baseline', () => {
    const doubled = ({ predicted, baseline }) => ({
      predicted: 2 * predicted,
      baseline: 2 * baseline,
    });
    const behind = reportAfter(({ predicted }) => ({ predicted: 2 * predicted }));
    expect(behind.summary).toMatch(/^Retrain the model. The model has fallen behind the baseline/);
    expect(reportAfter(doubled)).toMatchObject({ status: 'watch', findings: [{ kind: 'error' }] });
    const alone = reportAfter(doubled, undefined, { errors: reference.errors });
    expect(alone).toMatchObject({ status: 'retrain', findings: [{ kind: 'error' }] });
  });

  it.each([
    [{ setPoint: 6 }, /"setPoint" was well outside its training range of 5 to 5/],
    [{ wind: null }, /"wind" was missing in 200 of the last 200 rows/],
    [{ ore: 'C' }, /"ore" was missing or had a new level/],
  ])('names the input for %o', (change, sentence) => {
    expect(
      reportAfter(
        () => ({}),
        () => change,
      ).summary,
    ).toMatch(sentence);
  });

  it('gives the same report in bulk, and one at a time with late results and saves between', () => {
    let monitor = createMonitor(reference);
    expect(monitor.report().status).toBe('waiting');
    for (let i = 0; i < results.length + 3; i++) {
      if (i < results.length) {
        monitor.addForecast(i, results[i]);
        monitor.observeRow(rows[400 + i]);
      }
      if (i >= 3) monitor.addResult(i - 3, 0);
      if (i % 50 === 0) monitor = loadMonitor(JSON.stringify(monitor));
    }
    expect(monitor.report()).toEqual(reportAfter(() => ({})));
  });

  it('refuses bad input and is then unchanged', () => {
    const monitor = createMonitor(reference);
    const before = monitor.toJSON();
    expectHmError(
      () => monitor.observe([results[0], { actual: 1 }]),
      'missing-value',
      /predicted, row index 1/,
    );
    expectHmError(() => monitor.observe({ predicted: 1 }), 'missing-column', /actual/);
    expectHmError(() => monitor.observeRow({ wind: 1 }), 'missing-column', /setPoint/);
    expectHmError(() => monitor.addResult('cast 7', 1), 'invalid-value', /cast 7/);
    expect(monitor.toJSON()).toEqual(before);
    expectHmError(() => loadMonitor({ ...before, values: [] }), 'invalid-file', /values/);
    expectHmError(() => createMonitor({ errors: [] }), 'missing-value');
  });
});
