// What .ci/install-check compiles as CommonJS in each fresh install, and runs in Node and in Jest.
import assert from 'node:assert/strict';
import { fitIsolationForest } from '@hm/anomaly';
import { HmError } from '@hm/core';
import { fitGbtree, loadXgboost, toXgboost } from '@hm/gbtree';
import { fitGbtreeParallel } from '@hm/gbtree/node';
import { fitMars, loadMars } from '@hm/mars';
import { fitMarsInWorker } from '@hm/mars/node';

const wind = Array.from({ length: 60_000 }, (_, i) => 4000 + 100 * Math.sin(i * i));
const coke = wind.map((_, i) => 380 + (i % 7));
const si = wind.map((value, i) => 0.002 * Math.max(0, value - 4000) + 0.001 * coke[i]);
const near = (value: number, expected: number) => assert.ok(Math.abs(value - expected) < 0.02);

export async function fitAndPredict(): Promise<void> {
  const mars = fitMars({ wind, coke }, si);
  near(loadMars(JSON.stringify(mars)).predictOne({ wind: 4050, coke: 380 }), 0.48);
  // @ts-expect-error The types know the columns.
  assert.throws(() => mars.predictOne({ wind: 4050 }), HmError);
  assert.equal(JSON.stringify(await fitMarsInWorker({ wind, coke }, si)), JSON.stringify(mars));

  const trees = await fitGbtreeParallel({ wind, coke }, si, { rounds: 20, threads: 2 });
  assert.equal(
    JSON.stringify(trees),
    JSON.stringify(fitGbtree({ wind, coke }, si, { rounds: 20 })),
  );
  near(loadXgboost(toXgboost(trees)).predict([{ wind: 4050, coke: 380 }])[0], 0.48);

  const flags = fitIsolationForest({ wind, coke }).flag({ wind: [4000, 9000], coke: [383, 900] });
  assert.deepEqual([...flags], [0, 1]);
}

/** In a program that both requires and imports, an error is an `HmError` whichever way it came. */
export async function mixWithImports(): Promise<void> {
  const [core, mars] = await Promise.all([import('@hm/core'), import('@hm/mars')]);
  assert.throws(() => mars.loadMars('{}'), HmError);
  assert.throws(() => loadMars('{}'), core.HmError);
}
