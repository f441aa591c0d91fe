// One timed run over a furnace's files, in a process of its own so that its peak memory is its own.
import { join } from 'node:path';
import { defineEvents, link, type Statistic } from '@hm/pipeline';
import { createWorkerPool, linkFiles, readTable, reduceFiles } from '@hm/pipeline/node';

const [folder, threads, task] = process.argv.slice(2);
const start = performance.now();
const executor = threads === '1' ? undefined : createWorkerPool({ threads: Number(threads) });
const events = defineEvents(await readTable(join(folder, 'casts.csv')), { time: 'Tap start' });
const paths = join(folder, 'minutes', '*.csv');
const statistics: Statistic[] =
  task === 'mean' || task === 'median'
    ? [task]
    : ['mean', 'timeWeightedMean', 'min', 'max', 'sd', 'slope'];
const aggregates = [{ statistics, window: 'sincePrevious' }];
const time = 'Timestamp';
const linked =
  task === 'grid'
    ? link(events, await reduceFiles(paths, { time, every: '1h', executor }), { aggregates })
    : await linkFiles(events, paths, { time, aggregates, executor });
const ms = performance.now() - start;
const total = linked.columns.reduce(
  (sum, { values }) => values.reduce((inner, value) => inner + (value || 0), sum),
  0,
);
console.log(JSON.stringify({ ms, total, megabytes: process.resourceUsage().maxRSS / 1024 }));
