import type { Backtest, ReplayOptions } from '@hm/pipeline';
import { formatCount } from '../output/format.js';
import { note, warn, type Terminal } from '../output/terminal.js';
import { timeOfFlag, type ModelRun } from './model.js';
import type { SourceFlags } from './sources.js';

/** The flags of the commands that replay past events. */
export interface ReplayFlags extends SourceFlags {
  from?: string;
  json?: boolean;
}

export async function replayOptions(run: ModelRun, { from }: ReplayFlags): Promise<ReplayOptions> {
  return { from: from === undefined ? undefined : await timeOfFlag(run, '--from', from) };
}

/** Says where a replay may have met the training data. Without times, row numbers are all there is to go by. */
export function noteTrainingRows(
  { sensor, seenInTraining, predictions: { row } }: Backtest,
  { from }: ReplayFlags,
  terminal: Terminal,
): void {
  const byRow = sensor.target.clock === 'row';
  if (seenInTraining > 0) {
    const seen = `the model learned from ${formatCount(seenInTraining)} of these events, which flatters it.`;
    warn(
      terminal,
      byRow ? `If this file begins with the training rows, ${seen}` : `By their times, ${seen}`,
    );
  } else if (byRow && from === undefined && row[0] > sensor.trainedUntil + 1) {
    note(
      terminal,
      `The rows before row ${row[0]} are taken to be the training rows. If all are new, add --from 1.`,
    );
  }
}
