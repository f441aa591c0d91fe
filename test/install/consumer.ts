// What .ci/install-check compiles and runs in each fresh install. It leaves heats.csv for `hm`.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { fitIsolationForest } from '@hm/anomaly';
import { fitGbtree, loadGbtree } from '@hm/gbtree';
import { fitGbtreeParallel } from '@hm/gbtree/node';
import { fitMars, loadMars } from '@hm/mars';
import { fitMarsInWorker } from '@hm/mars/node';
import { trainSensor } from '@hm/pipeline';
import { createWorkerPool, readTable } from '@hm/pipeline/node';
import { HmError, loadSensor } from '@hm/pipeline/runtime';
import { renderReport } from '@hm/report';
import { crossValidate, fitRidge } from '@hm/stats';
import { parseTable } from '@hm/table';

let threads = 0;
process.on('worker', () => threads++);

const wind = Array.from({ length: 60_000 }, (_, i) => 4000 + 100 * Math.sin(i * i));
const coke = wind.map((_, i) => 380 + (i % 7));
const si = wind.map((value, i) => 0.002 * Math.max(0, value - 4000) + 0.001 * coke[i]);
const near = (value: number, expected: number) => assert.ok(Math.abs(value - expected) < 0.02);

const mars = fitMars({ wind, coke }, si);
near(loadMars(JSON.stringify(mars)).predictOne({ wind: 4050, coke: 380 }), 0.48);
// @ts-expect-error The types know the columns, and every package throws the same class.
assert.throws(() => mars.predictOne({ wind: 4050 }), HmError);

assert.deepEqual((await fitMarsInWorker({ wind, coke }, si)).toJSON(), mars.toJSON());

threads = 0;
const trees = await fitGbtreeParallel({ wind, coke }, si, { rounds: 20, threads: 2 });
assert.ok(threads > 0, 'The trees grew without a worker.');
assert.deepEqual(trees.toJSON(), fitGbtree({ wind, coke }, si, { rounds: 20 }).toJSON());
near(
  loadGbtree<'wind' | 'coke', number>(JSON.stringify(trees)).predictOne({ wind: 4050, coke: 380 }),
  0.48,
);

const scores = fitIsolationForest({ wind, coke }).score({ wind: [4000, 9000], coke: [383, 900] });
assert.ok(scores[1] > scores[0]);

near(crossValidate(fitRidge, { coke }, coke).mean, 0);
assert.equal((await parseTable('si\n0.4\n0.5')).rows, 2);

const rows = si.slice(0, 300).map((value, i) => `${wind[i]},${coke[i]},${value}`);
writeFileSync('heats.csv', ['wind,coke,si', ...rows].join('\n'));
const tables = { heats: await readTable('heats.csv') };
threads = 0;
const executor = createWorkerPool({ threads: 2 });
const config = { target: { column: 'si' }, tuning: { trials: 2 } };
const { sensor, evaluation } = await trainSensor(config, tables, { executor });
await executor.close();
assert.ok(threads > 0, 'The sensor was trained without a worker.');
near(loadSensor(JSON.stringify(sensor)).predict(tables).value, si[299]);
assert.match(renderReport(evaluation), /<svg/);
