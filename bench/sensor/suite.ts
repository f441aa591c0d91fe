import { existsSync } from 'node:fs';
import { measureDuration, trainSensor, type Executor } from '@hm/pipeline';
import { createWorkerPool } from '@hm/pipeline/node';
import { DATA, formatTime, printTable, time } from '../harness.js';
import { checkFurnace } from './furnace.js';
import { timeLive } from './live.js';
import { timePaperPreset } from './paper.js';
import { scoreTask, TASKS } from './tasks.js';

async function timeTasks(executor: Executor): Promise<void> {
  if (!existsSync(DATA)) {
    console.log('There is no ../shared, so the tasks on real data are left out.\n');
    return;
  }
  const rows = [];
  let product = 1;
  for (const task of TASKS) {
    const start = performance.now();
    const tables = await task.read();
    const { sensor, evaluation } = await trainSensor(task.config, tables, { executor });
    const training = performance.now() - start;
    const { mae, lastValueMae, coverage } = scoreTask(task, tables, evaluation.test);
    const times = evaluation.test.predictions.time;
    const horizon = measureDuration(sensor.target.horizon, sensor.target.clock);
    let event = 0;
    const live = time(
      () => sensor.predict(tables, { at: times[event++ % times.length] - horizon }),
      500,
      500,
    );
    product *= mae / task.peer;
    rows.push({
      task: task.id,
      'last value': lastValueMae.toPrecision(4),
      'best peer': String(task.peer),
      ours: mae.toPrecision(4),
      'ours ÷ best peer': (mae / task.peer).toFixed(3),
      '90% intervals held': `${(100 * coverage).toFixed(1)}%`,
      training: formatTime(training),
      'one live forecast': formatTime(live),
    });
  }
  printTable(rows);
  console.log(
    `The geometric mean of the ratios is ${(product ** (1 / TASKS.length)).toFixed(3)}.\n`,
  );
}

const chosen = process.argv.slice(2);
const executor = createWorkerPool({ threads: 2 });
for (const [name, run] of Object.entries({
  tasks: timeTasks,
  live: timeLive,
  paper: timePaperPreset,
  furnace: checkFurnace,
})) {
  if (chosen.length === 0 || chosen.includes(name)) await run(executor);
}
await executor.close();
