import { check, type Check } from '@hm/core';
import {
  Excursion,
  excursionChecks,
  excursionStateChecks,
  inOrder,
  type ExcursionRule,
  type ExcursionState,
  type ThresholdOptions,
} from './excursion.js';
import { learnFence, magnitudeOf } from './fence.js';
import type { Block, Watcher } from './watcher.js';

/** A fence on the values themselves. */
export type ThresholdRule = ExcursionRule;

export const thresholdCheck: Check<Required<ThresholdRule>> = (value, path) =>
  inOrder(check.object(excursionChecks(false))(value, path), path);

export function learnThreshold(values: Float64Array, options: ThresholdOptions): ThresholdRule {
  const { maxRun, adapt } = options;
  return { ...learnFence(values, magnitudeOf(values), options), maxRun, adapt };
}

/** After a step, a second fence stands around the new level until the series is back at its median. */
export class ThresholdWatcher implements Watcher {
  readonly #excursion: Excursion;
  readonly #centre: number;
  #level: number;

  constructor(rule: Required<ThresholdRule>) {
    this.#excursion = new Excursion(rule);
    this.#centre = this.#level = rule.centre;
  }

  scan({ count, values, scores }: Block): void {
    const excursion = this.#excursion;
    const centre = this.#centre;
    let level = this.#level;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (Number.isNaN(value)) continue;
      let baseline = centre;
      if (level !== centre) {
        const fromCentre = excursion.distance(value, centre);
        if (excursion.distance(value, level) < fromCentre) baseline = level;
        else if (fromCentre <= 1 && level > centre !== value > centre) level = centre;
      }
      scores[i] = excursion.judge(value, baseline);
      if (excursion.stepped) level = value;
    }
    this.#level = level;
  }

  save(): object {
    return { ...this.#excursion.state, level: this.#level };
  }

  restore(saved: unknown, path: string): void {
    const { level, ...state } = check.object<ExcursionState & { level: number }>({
      ...excursionStateChecks(),
      level: check.number(),
    })(saved, path);
    this.#level = level;
    this.#excursion.state = state;
  }
}
