import { HmError } from '@hm/core';
import { CommanderError } from 'commander';
import { withFlag } from './output/remedy.js';
import { printable, processTerminal } from './output/terminal.js';
import { program } from './program.js';

/** Runs `hm` with these arguments, and gives its exit code. */
export async function run(args: readonly string[], terminal = processTerminal): Promise<number> {
  try {
    await program(terminal).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    if (!(error instanceof HmError)) throw error;
    terminal.err(`hm: ${printable(withFlag(error))}\n`);
    return 1;
  } finally {
    terminal.status?.('');
  }
}
