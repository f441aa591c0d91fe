import { monitorSensor, type MonitorReport } from '@hm/pipeline';
import { openModelRuns } from '../input/model.js';
import { replayOptions, warnIfSeen, type ReplayFlags } from '../input/replay.js';
import { formatCount, formatTable } from '../output/format.js';
import { showProgress } from '../output/progress.js';
import { formatFigure, formatShare, setAsideLines } from '../output/scores.js';
import { printEach } from '../output/several.js';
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
  const runs = await openModelRuns(model, data, flags, terminal);
  showProgress(terminal, 'Forecasting');
  const results = [];
  for (const run of runs) {
    const options = { ...(await replayOptions(run, flags)), window };
    results.push(await monitorSensor(run.sensor, run.sources, options));
  }
  printEach(terminal, runs, results, {
    json: json && (({ report, backtest }) => ({ ...report, setAside: backtest.setAside })),
    text({ report, backtest }) {
      const { status, summary, findings } = report;
      const unsaid = findings
        .map(({ sentence }) => sentence)
        .filter((sentence) => !summary.includes(sentence));
      say(terminal, `Status: ${status}`, summary, ...unsaid, ...setAsideLines(backtest), '');
      terminal.out(performanceTable(report));
    },
  });
  warnIfSeen(Math.max(...results.map(({ backtest }) => backtest.seenInTraining)), terminal);
  const fails = (status: string): boolean => status === failOn || status === 'retrain';
  return failOn === undefined || !results.some(({ report }) => fails(report.status));
}
