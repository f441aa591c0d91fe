import { execFileSync } from 'node:child_process';
import { createRandom } from '@hm/core';
import { fitGaussianProcess, fitOnlineProcess, loadOnlineProcess } from '@hm/stats';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectClose, expectHmError, hasPython } from '../../../../test/support/index.js';
import { pointsOf } from '../../src/process/kernel.js';
import { likelihoodOf } from '../../src/process/likelihood.js';

/** Rows at uneven times whose target bends with the first input and ignores the last, and settings for them. */
function problem(seed, rows = 30, width = 3) {
  const random = createRandom(seed);
  const size = () => 0.3 + random.uniform();
  const x = Array.from({ length: rows }, () =>
    Array.from({ length: width }, (_, j) => 10 * j + (1 + j) * random.normal()),
  );
  let now = 0;
  const times = x.map(() => (now += size()));
  const y = x.map(
    ([a, b], i) => 5 + Math.sin(2 * a) + 0.3 * b + Math.sin(times[i] / 20) + 0.1 * random.normal(),
  );
  const drifts = [2, 15].map((time) => ({ size: size(), time: time * size() }));
  const settings = {
    relevance: x[0].map(size),
    linear: size(),
    smooth: size(),
    noise: size(),
    drifts,
    cycle: { size: size(), period: 7 },
  };
  return { x, y, times, settings };
}

const problems = fc.nat(1000).map((seed) => problem(seed));

const PEER = `
import json, sys
import numpy as np
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, DotProduct, Matern, WhiteKernel
from sklearn.preprocessing import StandardScaler
x, y, times, s, later = json.load(sys.stdin)
z = lambda rows: StandardScaler().fit(x).transform(rows) * s['relevance']
noise = WhiteKernel(s['noise'] ** 2)
fit = lambda kernel, inputs: GaussianProcessRegressor(kernel + noise, optimizer=None, normalize_y=True).fit(inputs, y)
by_inputs = fit(s['linear'] ** 2 * DotProduct(0) + s['smooth'] ** 2 * RBF(1), z(x))
short, long = (d['size'] ** 2 * Matern(d['time'], nu=0.5) for d in s['drifts'])
by_time = fit(short + long, np.c_[times])
print(json.dumps([list(by_inputs.predict(z(later))), list(by_time.predict(np.c_[times] + 0.4))]))`;

describe('fitGaussianProcess', () => {
  it.skipIf(!hasPython('sklearn'))(
    "has scikit-learn's predictions for given settings, in the inputs and in time",
    () => {
      const { x, y, times, settings } = problem(1, 200, 5);
      const later = problem(2, 50, 5).x;
      const peer = JSON.parse(
        execFileSync('python3', ['-c', PEER], {
          input: JSON.stringify([x, y, times, settings, later]),
        }),
      );
      const fit = (parts) =>
        fitGaussianProcess(x, y, { times, settings: { ...settings, cycle: undefined, ...parts } });
      expectClose(fit({ drifts: [] }).predict(later), peer[0], 1e-8);
      expectClose(
        fit({ linear: 0, smooth: 0 }).predict(x, { times: times.map((time) => time + 0.4) }),
        peer[1],
        1e-8,
      );
    },
  );

  it('climbs the gradient that finite differences give', () => {
    fc.assert(
      fc.property(problems, ({ x, y, times, settings }) => {
        const valueAt = (own) => {
          const values = Float64Array.from(
            x.flatMap((row) => row.map((value, j) => (value - 10 * j) * own.relevance[j])),
          );
          return likelihoodOf(
            {
              points: pointsOf(values, y.length),
              target: Float64Array.from(y),
              times: Float64Array.from(times),
            },
            own,
          );
        };
        const { gradient } = valueAt(settings);
        const paths = [
          'linear',
          'smooth',
          'noise',
          'cycle.size',
          'relevance.0',
          'relevance.2',
          'drifts.0.size',
          'drifts.1.time',
        ];
        for (const keys of paths.map((path) => path.split('.'))) {
          const parentIn = (root) => keys.slice(0, -1).reduce((part, key) => part[key], root);
          const moved = (step) => {
            const own = structuredClone(settings);
            parentIn(own)[keys.at(-1)] *= Math.exp(step);
            return valueAt(own).value;
          };
          expect(parentIn(gradient)[keys.at(-1)]).toBeCloseTo(
            (moved(1e-5) - moved(-1e-5)) / 2e-5,
            4,
          );
        }
      }),
      { numRuns: 20 },
    );
  });

  it('gives the same forecasts whatever the order of the times', () => {
    const { x, y, times, settings } = problem(2);
    const [given, reversed] = [(values) => values, (values) => values.toReversed()].map((order) =>
      fitGaussianProcess(order(x), order(y), { times: order(times), settings }).predict(x, {
        times,
      }),
    );
    expectClose(reversed, given, 1e-9);
  });

  it('finds the inputs that matter, and comes near the noise', () => {
    const { x, y, times } = problem(3, 300);
    const known = y.map((value, i) => (i % 5 === 0 ? null : value));
    const model = fitGaussianProcess(x, known, { times });
    const [first, , last] = Object.values(model.importance());
    expect(first).toBeGreaterThan(5 * last);
    const errors = model
      .predict(x, { times })
      .filter((_, i) => i % 5 === 0)
      .map((value, k) => Math.abs(value - y[5 * k]));
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.15);
  });

  it('refuses settings that do not fit, and more rows than it can hold', () => {
    const { x, y, settings } = problem(4);
    expectHmError(() => fitGaussianProcess(x, y, { settings }), 'invalid-option', /times/);
    expectHmError(
      () => fitGaussianProcess(x, y, { settings: { ...settings, relevance: [1] } }),
      'invalid-option',
      /3 columns/,
    );
    expectHmError(() => fitGaussianProcess(x, y, { window: 1e5 }), 'invalid-option', /window/);
  });
});

describe('fitOnlineProcess', () => {
  it('with every row as a centre is the exact process, but for its own constant', () => {
    fc.assert(
      fc.property(problems, ({ x, y, times, settings: own }) => {
        const settings = { ...own, relevance: own.relevance.map((value) => value + 2) };
        const online = fitOnlineProcess(x, y, { times, settings });
        fc.pre(online.toJSON().centres.length === y.length);
        // A drift that never forgets is a constant.
        const drifts = [...settings.drifts, { size: 1, time: 1e15 }];
        const exact = fitGaussianProcess(x, y, { times, settings: { ...settings, drifts } });
        const later = times.map((time) => time + times.at(-1));
        const belief = online.start();
        const forecasts = online.rowsOf(x, later).map((row) => online.forecast(belief, row));
        expectClose(forecasts, exact.predict(x, { times: later }), 1e-6);
      }),
      { numRuns: 30 },
    );
  });

  it('gives a centre to a state that few rows are in', () => {
    const x = Array.from({ length: 32 }, (_, i) => [i === 13 ? 50 : 0.001 * i]);
    const settings = { relevance: [1], linear: 1, smooth: 1, noise: 1, drifts: [] };
    const { centres } = fitOnlineProcess(x, x.flat(), { settings, centres: 8 }).toJSON();
    expect(centres.map(([value]) => value > 1).sort()).toEqual([false, true]);
  });

  it('follows a new level from the rows that it observes, the same once saved', () => {
    const { x, y, times } = problem(5, 260);
    const fitted = fitOnlineProcess(x.slice(0, 200), y.slice(0, 200), {
      times: times.slice(0, 200),
    });
    const [errors, again] = [fitted, loadOnlineProcess(JSON.stringify(fitted))].map((model) => {
      const belief = model.start();
      return model.rowsOf(x.slice(200), times.slice(200)).map((row, i) => {
        const error = model.forecast(belief, row) - (y[200 + i] + 3);
        model.observe(belief, row, y[200 + i] + 3);
        return Math.abs(error);
      });
    });
    expect(errors[0]).toBeGreaterThan(2);
    expect(Math.max(...errors.slice(-10))).toBeLessThan(1);
    expect(again).toEqual(errors);
  });
});
