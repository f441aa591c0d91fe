// pnpm bench link [asof | calls [NAME] | furnace [FOLDER]]
import { benchAsof } from './asof.js';
import { benchCalls } from './calls.js';
import { benchFurnace } from './furnace.js';

const [chosen, detail] = process.argv.slice(2) as (string | undefined)[];
const parts = {
  asof: benchAsof,
  calls: () => {
    benchCalls(detail);
  },
  furnace: () => benchFurnace(detail),
};
if (chosen !== undefined && !Object.hasOwn(parts, chosen)) {
  console.error(`There is no part "${chosen}". The parts are: ${Object.keys(parts).join(', ')}.`);
  process.exit(1);
}
for (const [name, run] of Object.entries(parts)) {
  if (chosen === undefined || chosen === name) await run();
}
