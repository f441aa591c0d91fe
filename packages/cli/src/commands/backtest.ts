import { backtestSensor } from '@hm/pipeline';
import { openModelRun } from '../input/model.js';
import { replayOptions, warnIfSeen, type ReplayFlags } from '../input/replay.js';
import { predictionsCsv } from '../output/csv.js';
import { writeFile } from '../output/files.js';
import { counted, formatCount, formatJson } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { formatShare, scoreTable, setAsideLines } from '../output/scores.js';
import { say, type Terminal } from '../output/terminal.js';

export interface BacktestFlags extends ReplayFlags {
  out?: string;
}

/** `hm backtest`: scores what a saved model would have forecast. */
export async function backtest(
  model: string,
  data: string[],
  flags: BacktestFlags,
  terminal: Terminal,
): Promise<void> {
  const { json, out } = flags;
  const run = await openModelRun(model, data, flags, terminal, { out });
  showProgress(terminal, 'Forecasting');
  const result = await backtestSensor(run.sensor, run.sources, await replayOptions(run, flags));
  const { sensor, predictions, ...figures } = result;
  const { column, clock } = sensor.target;
  if (out !== undefined) await writeFile(out, predictionsCsv(predictions, clock, run.times));
  if (json) terminal.out(formatJson(figures));
  else {
    const { score, skill, level, coverage, degraded, abstained } = figures;
    const show = {
      time: (ms: number) => run.times.brief(ms, ' UTC'),
      number: String,
      row: (index: number) => `row ${index + 1}`,
    }[clock];
    const [first, last] = [0, score.count - 1].map((i) => show(predictions.time[i]));
    say(
      terminal,
      `${counted(score.count, 'forecast')} of ${column}, from ${first} to ${last}.`,
      '',
    );
    terminal.out(scoreTable(result));
    say(
      terminal,
      '',
      skill.sentence,
      ...setAsideLines(result),
      `The ${formatShare(level)} intervals held ${formatShare(coverage)} of the results. Degraded: ${formatCount(degraded)}. Abstained: ${formatCount(abstained)}.`,
      ...(out === undefined ? [] : [`Wrote ${out}`]),
    );
  }
  warnIfSeen(result.seenInTraining, terminal);
}
