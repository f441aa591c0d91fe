import { backtestSensor, type Backtest } from '@hm/pipeline';
import { openModelRuns, type ModelRun } from '../input/model.js';
import { replayOptions, warnIfSeen, type ReplayFlags } from '../input/replay.js';
import { predictionsCsv } from '../output/csv.js';
import { writeFile } from '../output/files.js';
import { counted, formatCount } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { chanceLines, formatShare, scoreTable, setAsideLines } from '../output/scores.js';
import { printEach } from '../output/several.js';
import { say, type Terminal } from '../output/terminal.js';

export interface BacktestFlags extends ReplayFlags {
  out?: string;
}

function describe(result: Backtest, { sensor, times }: ModelRun, terminal: Terminal): void {
  const { column, clock } = sensor.target;
  const { score, skill, level, coverage, degraded, abstained, predictions } = result;
  const [first, last] = [0, score.count - 1].map((i) => times.moment(predictions.time[i], clock));
  say(terminal, `${counted(score.count, 'forecast')} of ${column}, from ${first} to ${last}.`, '');
  terminal.out(scoreTable(result));
  say(
    terminal,
    '',
    skill.sentence,
    ...setAsideLines(result),
    `The ${formatShare(level)} intervals held ${formatShare(coverage)} of the results. Degraded: ${formatCount(degraded)}. Abstained: ${formatCount(abstained)}.`,
    ...chanceLines(result),
  );
}

/** `hm backtest`: scores what a saved model would have forecast. */
export async function backtest(
  model: string,
  data: string[],
  flags: BacktestFlags,
  terminal: Terminal,
): Promise<void> {
  const { json, out } = flags;
  const runs = await openModelRuns(model, data, flags, terminal, { out });
  showProgress(terminal, 'Forecasting');
  const results: Backtest[] = [];
  for (const run of runs) {
    results.push(await backtestSensor(run.sensor, run.sources, await replayOptions(run, flags)));
  }
  if (out !== undefined) {
    await writeFile(out, predictionsCsv(runs.map(({ times }, k) => ({ ...results[k], times }))));
  }
  printEach(terminal, runs, results, {
    json: json && (({ sensor, predictions, ...figures }) => figures),
    text(result, run) {
      describe(result, run, terminal);
    },
  });
  if (out !== undefined && !json) say(terminal, `Wrote ${out}`);
  warnIfSeen(Math.max(...results.map(({ seenInTraining }) => seenInTraining)), terminal);
}
