#!/usr/bin/env node
import { processTerminal } from './output/terminal.js';
import { run } from './run.js';

// A reader such as `head` may close the pipe once it has what it wants. The command still ends
// as it would have, with its own exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  processTerminal.err(`hm: cannot write the output: ${error.message}\n`);
  process.exit(1);
});

// That nobody reads the notes is no reason to give up a model.
process.stderr.on('error', () => undefined);

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => {
    // A service listens too, and closes by itself.
    if (process.listenerCount(signal) > 0) return;
    processTerminal.err('hm: stopped. No file is left half written.\n');
    process.kill(process.pid, signal);
  });
}

process.exitCode = await run(process.argv.slice(2));
