import { describeValue, HmError } from '@hm/core';
import { compareSensors } from '@hm/pipeline';
import { openModelRuns, type ModelFlags } from '../input/model.js';
import { counted } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { printEach, taskOf } from '../output/several.js';
import { say, type Terminal } from '../output/terminal.js';

export interface CompareFlags extends ModelFlags {
  json?: boolean;
}

/** `hm compare`: whether a new model is better, on the events that neither learned from. */
export async function compare(
  [current, candidate]: [string, string],
  data: string[],
  flags: CompareFlags,
  terminal: Terminal,
): Promise<void> {
  const olds = await openModelRuns(current, data, flags, terminal);
  const runs = await openModelRuns(candidate, data, flags, terminal);
  showProgress(terminal, 'Forecasting');
  const results = [];
  for (const run of runs) {
    const name = taskOf(run.sensor);
    const old = olds.find(({ sensor }) => olds.length === 1 || taskOf(sensor) === name);
    if (!old) {
      throw new HmError(
        'invalid-option',
        `${current} does not forecast ${describeValue(name)}. Choose one that both do with --target and --horizon.`,
      );
    }
    const options = { candidateSources: run.sources };
    results.push(await compareSensors(old.sensor, run.sensor, old.sources, options));
  }
  printEach(terminal, runs, results, {
    json: flags.json && ((result) => result),
    text({ count, from, to, sentence }, { sensor, times }) {
      const [first, last] = [from, to].map((time) => times.moment(time, sensor.target.clock));
      const events = `${counted(count, 'event')} that neither model learned from, from ${first} to ${last}.`;
      say(terminal, events, sentence);
    },
  });
}
