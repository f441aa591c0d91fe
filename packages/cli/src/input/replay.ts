import type { ReplayOptions } from '@hm/pipeline';
import { formatCount } from '../output/format.js';
import { warn, type Terminal } from '../output/terminal.js';
import { timeOfFlag, type ModelFlags, type ModelRun } from './model.js';

/** The flags of the commands that replay past events. */
export interface ReplayFlags extends ModelFlags {
  from?: string;
  json?: boolean;
}

export async function replayOptions(run: ModelRun, { from }: ReplayFlags): Promise<ReplayOptions> {
  return { from: from === undefined ? undefined : await timeOfFlag(run, '--from', from) };
}

/** Says so if some forecasts reach back into the training data. */
export function warnIfSeen(seenInTraining: number, terminal: Terminal): void {
  if (seenInTraining === 0) return;
  warn(
    terminal,
    `The model learned from ${formatCount(seenInTraining)} of these events, which flatters it.`,
  );
}
