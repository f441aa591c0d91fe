import { monitorSensor, type MonitorReport } from '@hm/pipeline';
import { openModelRun } from '../input/model.js';
import { replayOptions, warnIfSeen, type ReplayFlags } from '../input/replay.js';
import { formatCount, formatJson, formatTable } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { formatFigure, formatShare, setAsideLines } from '../output/scores.js';
import { say, type Terminal } from '../output/terminal.js';

export interface MonitorFlags extends ReplayFlags {
  window?: number;
  failOn?: 'watch' | 'retrain';
}

function performanceTable({ recent, reference }: MonitorReport): string {
  const rows = Object.entries({ lately: recent, 'in the test': reference }).map(
    ([name, { count, mae, baselineMae, bias, coverage }]) => [
      name,
      formatCount(count),
      ...[mae, baselineMae, bias].map(formatFigure),
      formatShare(coverage),
    ],
  );
  return formatTable(
    ['', 'events', 'mean error', 'of the last value', 'bias', 'coverage'],
    rows,
    1,
  );
}

/** `hm monitor`: whether to train again. False if the status has reached that of `--fail-on`. */
export async function monitor(
  model: string,
  data: string[],
  flags: MonitorFlags,
  terminal: Terminal,
): Promise<boolean> {
  const { json, window, failOn } = flags;
  const run = await openModelRun(model, data, flags, terminal);
  showProgress(terminal, 'Forecasting');
  const { report, backtest } = await monitorSensor(run.sensor, run.sources, {
    ...(await replayOptions(run, flags)),
    window,
  });
  const { status, summary, findings } = report;
  if (json) terminal.out(formatJson({ ...report, setAside: backtest.setAside }));
  else {
    const unsaid = findings
      .map(({ sentence }) => sentence)
      .filter((sentence) => !summary.includes(sentence));
    say(terminal, `Status: ${status}`, summary, ...unsaid, ...setAsideLines(backtest), '');
    terminal.out(performanceTable(report));
  }
  warnIfSeen(backtest.seenInTraining, terminal);
  return failOn === undefined || (status !== failOn && status !== 'retrain');
}
