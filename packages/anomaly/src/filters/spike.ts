import { check, type Check, type OptionShape } from '@hm/core';
import {
  Excursion,
  excursionChecks,
  excursionStateChecks,
  inOrder,
  thresholdOptionChecks,
  type ExcursionRule,
  type ExcursionState,
  type ThresholdOptions,
} from './excursion.js';
import { learnFence, magnitudeOf } from './fence.js';
import { refill, trailingMedian, type TrailingMedian } from './trailing-median.js';
import { orDefault, type Block, type Watcher } from './watcher.js';

/** A fence on the residual: a value minus the median of those before it. */
export interface SpikeRule extends ExcursionRule {
  /** How many earlier values the median covers: 3 to 1,000,000. Default 7. */
  readonly window?: number;
}

/** Options of the spike filter. */
export type SpikeOptions = ThresholdOptions & Pick<SpikeRule, 'window'>;

const DEFAULT_WINDOW = 7;
/** The median of fewer values can itself be a spike, so nothing is judged against it. */
const WARM_UP = 3;

const windowCheck = /* @__PURE__ */ check.integer({ min: WARM_UP, max: 1e6 });

export function spikeOptionChecks(): OptionShape<SpikeOptions> {
  return { ...thresholdOptionChecks(), window: windowCheck };
}

export const spikeCheck: Check<Required<SpikeRule>> = (value, path) => {
  const shape = { ...excursionChecks(true), window: orDefault(windowCheck, DEFAULT_WINDOW) };
  return inOrder(check.object<Required<SpikeRule>>(shape)(value, path), path);
};

export function learnSpikes(values: Float64Array, options: SpikeOptions): SpikeRule {
  const { window = DEFAULT_WINDOW, maxRun, adapt } = options;
  const past = trailingMedian(window);
  const residuals = new Float64Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    if (past.count >= WARM_UP) residuals[count++] = value - past.median();
    past.push(value);
  }
  const fence = learnFence(residuals.subarray(0, count), magnitudeOf(values), options);
  return { ...fence, window, maxRun, adapt };
}

/** After a step, the median starts again from the values at the new level. */
export class SpikeWatcher implements Watcher {
  readonly #rule: Required<SpikeRule>;
  readonly #excursion: Excursion;
  readonly #past: TrailingMedian;

  constructor(rule: Required<SpikeRule>) {
    this.#rule = rule;
    this.#excursion = new Excursion(rule);
    this.#past = trailingMedian(rule.window);
  }

  scan({ count, values, scores }: Block): void {
    const excursion = this.#excursion;
    const past = this.#past;
    const { centre, maxRun, window } = this.#rule;
    const lagPerValue = centre / (window + 1);
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (Number.isNaN(value)) continue;
      // The median trails a steady drift by `centre`, and by less while its window is filling.
      const lag = (past.count + 1) * lagPerValue;
      scores[i] = past.count < WARM_UP ? 0 : excursion.judge(value, past.median() + lag);
      past.push(value);
      if (excursion.stepped) refill(past, past.recent(Math.max(maxRun + 1, WARM_UP)));
    }
  }

  save(): object {
    return { ...this.#excursion.state, recent: this.#past.recent() };
  }

  restore(saved: unknown, path: string): void {
    const { recent, ...state } = check.object<ExcursionState & { recent: number[] }>({
      ...excursionStateChecks(),
      recent: check.array(check.number()),
    })(saved, path);
    check.integer({ max: this.#past.window })(recent.length, `the length of ${path}.recent`);
    refill(this.#past, recent);
    this.#excursion.state = state;
  }
}
