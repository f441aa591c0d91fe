import { HmError } from '@hm/core';
import { compareSensors } from '@hm/pipeline';
import { isSameTask } from '@hm/pipeline/internal';
import { openModel, openModelRuns, type ModelFlags, type ModelRun } from '../input/model.js';
import { counted, formatNames } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { printEach, taskOf } from '../output/several.js';
import { note, say, type Terminal } from '../output/terminal.js';

export interface CompareFlags extends ModelFlags {
  json?: boolean;
}

/** Opens one of two models. A `--source` that only the other has is left to that one. */
async function openBeside(
  model: string,
  other: string,
  data: string[],
  flags: CompareFlags,
  terminal: Terminal,
): Promise<ModelRun[]> {
  const [own, others] = [await openModel(model), await openModel(other)].map(({ configs }) =>
    Object.keys(configs),
  );
  const source = flags.source?.filter(([name]) => own.includes(name) || !others.includes(name));
  return openModelRuns(model, data, { ...flags, source }, terminal);
}

/** `hm compare`: whether a new model is better, on the events that neither learned from. */
export async function compare(
  [current, candidate]: [string, string],
  data: string[],
  flags: CompareFlags,
  terminal: Terminal,
): Promise<void> {
  const olds = await openBeside(current, candidate, data, flags, terminal);
  const news = await openBeside(candidate, current, data, flags, terminal);
  const runs = news.flatMap((run) => {
    const old = olds.find(({ sensor }) => isSameTask(sensor, run.sensor));
    return old ? { ...run, old } : [];
  });
  if (runs.length === 0) {
    const [a, b] = [olds, news].map((all) => formatNames(all.map(({ sensor }) => taskOf(sensor))));
    throw new HmError(
      'invalid-option',
      `${current} forecasts ${a}, and ${candidate} forecasts ${b}. Compare models that share a target and horizon.`,
    );
  }
  if (runs.length < Math.max(olds.length, news.length)) {
    const shared = formatNames(runs.map(({ sensor }) => taskOf(sensor)));
    note(terminal, `Only what both models forecast is compared: ${shared}.`);
  }
  showProgress(terminal, 'Forecasting');
  const results = [];
  for (const { old, sensor, sources: candidateSources } of runs) {
    results.push(await compareSensors(old.sensor, sensor, old.sources, { candidateSources }));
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
