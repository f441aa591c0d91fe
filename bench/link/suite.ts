// pnpm bench link [asof | windows | furnace [FOLDER] | variants [FOLDER]]
import { benchAsof } from './asof.js';
import { benchFurnace, benchVariants } from './furnace.js';
import { benchWindows } from './windows.js';

const [chosen, folder] = process.argv.slice(2) as (string | undefined)[];
const parts = {
  asof: benchAsof,
  windows: benchWindows,
  furnace: () => benchFurnace(folder),
  variants: () => benchVariants(folder),
};
if (chosen !== undefined && !Object.hasOwn(parts, chosen)) {
  console.error(`There is no part "${chosen}". The parts are: ${Object.keys(parts).join(', ')}.`);
  process.exit(1);
}
for (const [name, run] of Object.entries(parts)) {
  if (chosen === undefined || chosen === name) await run();
}
