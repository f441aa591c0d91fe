import { createRandom } from '@hm/core';
import { fitGbtree, fitGbtreeClassifier, HmError } from '@hm/gbtree';
import { fitGbtreeClassifierParallel, fitGbtreeParallel } from '@hm/gbtree/node';
import { fitMars, fitMarsClassifier } from '@hm/mars';
import { fitMarsClassifierInWorker, fitMarsInWorker } from '@hm/mars/node';
import { describe, expect, test, vi } from 'vitest';

const random = createRandom(3);
const x = Array.from({ length: 400 }, (_, i) => ({
  wind: random.normal().toFixed(3),
  hole: i % 3,
  ...(i % 5 > 0 && { coke: random.normal() }),
}));
const y = x.map(({ wind, hole }) => Math.abs(wind) + (hole % 2) + 0.1 * random.normal());
const labels = y.map((value) => 'abc'[Math.min(2, Math.floor(Math.abs(value)))]);
const categorical = ['hole'];

test.each([
  [fitMarsInWorker, fitMars, y.with(3, null), { intervals: true }],
  [fitMarsClassifierInWorker, fitMarsClassifier, labels, { classWeights: 'balanced' }],
  [
    fitGbtreeParallel,
    fitGbtree,
    y,
    { rounds: 3, initialModel: fitGbtree(x, y, { rounds: 2, categorical }) },
  ],
  [
    fitGbtreeClassifierParallel,
    fitGbtreeClassifier,
    labels,
    { rounds: 3, evalSets: [{ x, y: labels }] },
  ],
])(
  '%o gives the model and the progress of a fit in place',
  async (there, here, target, options) => {
    const [ours, theirs] = [[], []];
    const noting = (list) => ({ ...options, categorical, onProgress: (step) => list.push(step) });
    const [model, expected] = [
      await there(x, target, noting(theirs)),
      here(x, target, noting(ours)),
    ];
    expect(JSON.stringify(model)).toBe(JSON.stringify(expected));
    expect(model.model?.history).toEqual(expected.model?.history);
    expect(theirs).toEqual(ours);
    expect(ours.length).toBeGreaterThan(2);
  },
);

describe.each([
  [fitMarsInWorker, { intervals: true, repeats: 1000, maxDegree: 3 }],
  [fitGbtreeParallel, { rounds: 1e6 }],
])('%o', (fit, endless) => {
  test('stops at its signal, and reports nothing after it', async () => {
    const controller = new AbortController();
    let reports = 0;
    const onProgress = () => {
      reports++;
      controller.abort('enough');
    };
    const fitting = fit(x, y, { ...endless, onProgress, signal: controller.signal });
    await expect(fitting).rejects.toMatchObject({ code: 'aborted', cause: 'enough' });
    expect(reports).toBe(1);
    await expect(fit(x, y, { signal: controller.signal })).rejects.toMatchObject({
      code: 'aborted',
    });
  });

  test('runs fits side by side, and then on a thread that it kept', async () => {
    const targets = [y, y.map((value) => -value), y];
    const together = await Promise.all(targets.map((target) => fit(x, target)));
    const started = vi.fn();
    process.on('worker', started);
    for (const [k, target] of targets.entries()) {
      expect(JSON.stringify(await fit(x, target))).toBe(JSON.stringify(together[k]));
    }
    process.off('worker', started);
    expect(started).not.toHaveBeenCalled();
  });

  test('passes on its own errors and those of onProgress', async () => {
    const refusal = await fit(x, y.slice(1)).catch((error) => error);
    expect(refusal).toBeInstanceOf(HmError);
    expect(refusal).toMatchObject({ code: 'invalid-shape', message: /399 values/ });
    const onProgress = () => {
      throw new RangeError('mine');
    };
    await expect(fit(x, y, { ...endless, onProgress })).rejects.toThrow(RangeError);
  });
});

test('MARS refuses a function that its worker cannot be sent', async () => {
  await expect(fitMarsInWorker(x, y, { allowed: () => true })).rejects.toThrow(/allowed/);
});
