import { createWorkerPool } from '@hm/pipeline/node';
import { checkChances, timeSeveral } from './answers.js';
import { checkFurnace } from './furnace.js';
import { timeExplanations, timeLive } from './live.js';
import { timePaperPreset } from './paper.js';
import { checkAdvice, checkLoops } from './response.js';
import { compareTasks } from './tasks.js';

const chosen = process.argv.slice(2);
const executor = createWorkerPool({ threads: 2 });
for (const [name, run] of Object.entries({
  tasks: compareTasks,
  chances: checkChances,
  several: timeSeveral,
  live: timeLive,
  explanations: timeExplanations,
  paper: timePaperPreset,
  furnace: checkFurnace,
  loops: checkLoops,
  advice: checkAdvice,
})) {
  if (chosen.length === 0 || chosen.includes(name)) await run(executor);
}
await executor.close();
