import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Notes in a file that it has started. Its first run lasts until there is a file `go`. */
export const slowAtFirst = {
  name: 'slowAtFirst',
  module: import.meta.url,
  async run({ log, go }) {
    appendFileSync(log, '.');
    const run = readFileSync(log).length;
    while (run === 1 && !existsSync(go)) await sleep(20);
    return run;
  },
};

export const echo = { name: 'echo', module: import.meta.url, run: (input) => input };
