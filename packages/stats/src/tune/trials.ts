import { describeValue, HmError, median } from '@hm/core';
import { meanOf } from '../numeric/moments.js';

/** One setting of the parameters, and how it did. */
export interface Trial<Parameters = Record<string, unknown>> {
  /** Its place in the history, from 0. */
  index: number;
  phase: 'given' | 'random' | 'tpe' | 'grid';
  parameters: Parameters;
  /** `stopped` early as poor, or `failed` with a loss that is not finite. */
  status: 'complete' | 'stopped' | 'failed';
  /** The loss of each step that it ran. */
  losses: number[];
  /** Their mean. `null` unless the trial is complete, since steps differ in difficulty. */
  loss: number | null;
}

/** Gives the loss of each of some trials, at a step. */
export type StepLosses<Parameters> = (
  trials: Trial<Parameters>[],
  step: number,
) => Promise<unknown[]>;

/** No trial is stopped until this many have run the step. */
const MIN_TRIALS = 4;

/** Stops trials whose mean so far is above the median of all that went as far. */
function stopPoor<P>(running: Trial<P>[], earlier: readonly Trial<P>[], steps: number): void {
  const meanSoFar = ({ losses }: Trial<P>): number => meanOf(losses.slice(0, steps));
  const peers = [...earlier, ...running].filter(({ losses }) => losses.length >= steps);
  if (peers.length < MIN_TRIALS) return;
  const middle = median(peers.map(meanSoFar));
  // The best trial so far may have started slowly, so one that keeps up with it goes on.
  const leader = earlier.reduce<Trial<P> | undefined>(
    (best, trial) => ((trial.loss ?? Infinity) < (best?.loss ?? Infinity) ? trial : best),
    undefined,
  );
  const limit = Math.max(middle, leader ? meanSoFar(leader) : -Infinity);
  for (const trial of running) {
    if (trial.phase !== 'given' && meanSoFar(trial) > limit) trial.status = 'stopped';
  }
}

/** Runs a batch step by step, all together, so that what is stopped depends on no timing. */
export async function runBatch<P>(
  batch: Trial<P>[],
  earlier: readonly Trial<P>[],
  { steps, stopEarly }: { steps: number; stopEarly: boolean },
  lossesAt: StepLosses<P>,
): Promise<void> {
  const running = (): Trial<P>[] => batch.filter(({ status }) => status === 'complete');
  for (let step = 0; step < steps && running().length > 0; step++) {
    const trials = running();
    (await lossesAt(trials, step)).forEach((loss, i) => {
      if (typeof loss !== 'number') {
        throw new HmError(
          'invalid-value',
          `The objective must return a number, but gave ${describeValue(loss)} in trial ${trials[i].index}.`,
        );
      }
      if (Number.isFinite(loss)) trials[i].losses.push(loss);
      else trials[i].status = 'failed';
    });
    if (stopEarly && step + 1 < steps) stopPoor(running(), earlier, step + 1);
  }
  for (const trial of running()) trial.loss = meanOf(trial.losses);
}
