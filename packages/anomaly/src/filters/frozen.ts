import { check, quantilesInPlace, type Check, type OptionShape } from '@hm/core';
import type { Readings } from './series.js';
import { clockCheck, orDefault, SLACK, type Block, type Clock, type Watcher } from './watcher.js';

/** How long a sensor may hold one value. */
export interface FrozenRule {
  /** A value is flagged once it has been held for longer than this. */
  readonly duration: number;
  readonly clock: Clock;
  /** Changes up to this size do not end a hold. Default 0. */
  readonly tolerance?: number;
  /** Values that may be held for any time, such as 0 for a closed valve. */
  readonly except?: readonly number[];
}

/** Options of the frozen-value filter. What is left out is learned. */
export type FrozenOptions = Partial<Omit<FrozenRule, 'clock'>>;

export function frozenOptionChecks(): OptionShape<FrozenOptions> {
  return {
    duration: check.number({ above: 0 }),
    tolerance: check.number({ min: 0 }),
    except: check.array(check.number()),
  };
}

export const frozenCheck: Check<Required<FrozenRule>> = (value, path) => {
  const { duration, tolerance, except } = frozenOptionChecks();
  return check.object<Required<FrozenRule>>({
    duration,
    clock: clockCheck,
    tolerance: orDefault(tolerance, 0),
    except: orDefault(except, []),
  })(value, path);
};

/** In samples: no shorter hold is taken for a fault. */
const LONG_HOLD = 20;

/** Calls `visit` for each stretch over which the series keeps one value. */
function forEachHold(
  values: Float64Array,
  tolerance: number,
  visit: (value: number, length: number) => void,
): void {
  for (let start = 0, end = 1; start < values.length; start = end++) {
    while (end < values.length && Math.abs(values[end] - values[start]) <= tolerance * SLACK) end++;
    visit(values[start], end - start);
  }
}

/** There is no rule for a set point: a tag that spends most of its time in long holds. */
export function learnFrozen(readings: Readings, options: FrozenOptions): FrozenRule | undefined {
  const { values, clock, interval } = readings;
  const { duration, tolerance = 0 } = options;
  if (duration !== undefined) return { ...options, duration, clock };

  const lengths = new Float64Array(values.length);
  const longHolds = new Map<number, number>();
  let holds = 0;
  let held = 0;
  forEachHold(values, tolerance, (value, length) => {
    lengths[holds++] = length;
    if (length <= LONG_HOLD) return;
    held += length;
    longHolds.set(value, (longHolds.get(value) ?? 0) + 1);
  });
  if (holds < 2 || held > values.length / 2) return undefined;
  // The longest hold may be the very fault, so it never sets the duration.
  const share = Math.min(0.99, (holds - 2) / (holds - 1));
  const [usual] = quantilesInPlace(lengths.subarray(0, holds), [share]);
  // A sensor sticks wherever it happens to be. A value that it rests at again and again is a state.
  const except =
    options.except ?? [...longHolds.keys()].filter((v) => (longHolds.get(v) ?? 0) >= 3);
  return { duration: Math.max(LONG_HOLD, 5 * usual) * interval, clock, tolerance, except };
}

interface FrozenState {
  started: boolean;
  value: number;
  time: number;
  held: number;
}

/** Scores the time for which the value has been held, as a share of the duration. */
export class FrozenWatcher implements Watcher {
  readonly #rule: Required<FrozenRule>;
  readonly #except: ReadonlySet<number>;
  #state: FrozenState = { started: false, value: 0, time: 0, held: 0 };

  constructor(rule: Required<FrozenRule>) {
    this.#rule = rule;
    this.#except = new Set(rule.except);
  }

  scan(block: Block): void {
    const { count, values, scores } = block;
    const { duration, clock, tolerance } = this.#rule;
    const times = clock === 'time' ? block.times : block.samples;
    // The same value on both sides of a gap in the data is not enough for a flag.
    const longestStep = Math.max(duration / 2, clock === 'time' ? 0 : 1);
    let { started, value: heldValue, time, held } = this.#state;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (Number.isNaN(value)) continue;
      if (started && Math.abs(value - heldValue) <= tolerance * SLACK) {
        held += Math.min(Math.max(times[i] - time, 0), longestStep);
      } else {
        started = true;
        heldValue = value;
        held = 0;
      }
      time = times[i];
      const score = held / (duration * SLACK);
      scores[i] = score > 1 && this.#except.has(heldValue) ? 1 : score;
    }
    this.#state = { started, value: heldValue, time, held };
  }

  save(): object {
    return this.#state;
  }

  restore(saved: unknown, path: string): void {
    this.#state = check.object<FrozenState>({
      started: check.boolean,
      value: check.number(),
      time: check.number(),
      held: check.number({ min: 0 }),
    })(saved, path);
  }
}
