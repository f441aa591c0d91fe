import { createRequire } from 'node:module';
import { HmError } from '@hm/core';
import { Command, CommanderError } from 'commander';
import type { InspectFlags } from './commands/inspect.js';
import { printable, processTerminal, type Terminal } from './output/terminal.js';
import { addReadFlags, withFlagNames } from './read-flags.js';

/** Declares the commands. Each loads its code only when it runs, so that help is quick. */
function program(terminal: Terminal): Command {
  const { version } = createRequire(import.meta.url)('../package.json') as { version: string };
  const hm = new Command('hm')
    .description('Forecast what a plant measures late, from its raw exports.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err });

  const inspect = hm
    .command('inspect')
    .summary('show the columns of a file, their types and their statistics')
    .description(
      'Show the columns of CSV, TSV, xlsx, Parquet or JSON Lines files, their types and their statistics. Several files are read as one table.',
    )
    .argument('<file...>', 'files, or a pattern such as "tags/*.csv"')
    .option('--json', 'print JSON');
  addReadFlags(inspect).action(async (files: string[], flags: InspectFlags) => {
    await (await import('./commands/inspect.js')).inspect(files, flags, terminal);
  });
  return hm;
}

/** Runs `hm` with these arguments, and gives its exit code. */
export async function run(args: readonly string[], terminal = processTerminal): Promise<number> {
  try {
    await program(terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (!(error instanceof HmError)) throw error;
    terminal.err(`hm: ${printable(withFlagNames(error.message))}\n`);
    return 1;
  }
}
