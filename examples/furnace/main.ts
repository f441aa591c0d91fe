import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HmError } from '@hm/core';
import { program } from 'commander';
import { manualOperator } from './operator.js';
import { FULL_SIZE, simulateFurnace, type FurnaceOptions } from './simulate.js';
import { writeFurnace } from './write.js';

type Flags = FurnaceOptions & { full?: true; closedLoop?: true };

program
  .description('Writes the exports of a simulated blast furnace, and the truth behind them.')
  .argument('<folder>', 'where to write')
  .option('--days <count>', 'days of operation (default: 30)', Number)
  .option('--tags <count>', 'tags by the minute (default: 40)', Number)
  .option('--seed <number>', 'seed (default: 0)', Number)
  .option('--closed-loop', 'add an operator, who sets the coal by the last result')
  .option('--full', 'the size of the silicon paper: 800 tags for six months, 1.2 GB')
  .action(async (folder: string, { full, closedLoop, ...options }: Flags) => {
    const operator = closedLoop && manualOperator({ seed: options.seed });
    const furnace = simulateFurnace({ ...(full && FULL_SIZE), ...options, operator });
    const { minutes } = await writeFurnace(furnace, folder);
    const truth = { ...furnace.truth, silicon: [...furnace.truth.silicon] };
    await writeFile(join(folder, 'truth.json'), JSON.stringify(truth));
    console.log(
      `Wrote ${furnace.casts.rows} simulated casts and ${minutes.length} minute files to ${folder}.`,
    );
  });

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof HmError)) throw error;
  program.error(error.message);
});
