import { check, HmError, type OptionShape } from '@hm/core';
import {
  durationCheck,
  measureDuration,
  measureLength,
  type Clock,
  type Duration,
} from './clock.js';
import type { CutoffRule } from './cutoff.js';

/** When values become known. With several of these, a value waits for all of them. */
export interface Arrival {
  /** How long after its time a value is known. Default: at once. */
  delay?: Duration;
  /** A column that says when each value came in. A row where it is blank is never known. */
  availableAt?: string;
  /** For means over intervals: their length. Such a mean is known when its interval ends. */
  interval?: Duration;
  /** Which part of the interval a stamp marks. Default: `start`, the safe reading. */
  stamp?: 'start' | 'middle' | 'end';
}

/** When a source's values were true and when they become known. A column may have its own. */
export interface Timing extends Arrival {
  /** The time column. The events' own table needs none, nor does a keyed source. */
  time?: string;
  /** The longest that a value stays in force. Set it for a historian that stores only changes. */
  maxHold?: Duration;
  /**
   * `withTarget`: from strictly earlier events only, and no sooner than the target. It is the
   * default for a keyed source without times. `withKey` vouches that such a source, a recipe for
   * example, is known from its key's first event.
   */
  arrives?: 'withTarget' | 'withKey';
}

export interface ColumnTiming extends Timing {
  /** Makes a new column: the time from one time column to another, known once both have passed. */
  between?: readonly [string, string];
}

export const arrivalChecks: OptionShape<Arrival> = {
  delay: durationCheck,
  availableAt: check.string,
  interval: durationCheck,
  stamp: /* @__PURE__ */ check.oneOf('start', 'middle', 'end'),
};

export const timingChecks = (): OptionShape<Timing> => ({
  ...arrivalChecks,
  time: check.string,
  maxHold: durationCheck,
  arrives: check.oneOf('withTarget', 'withKey'),
});

export const columnTimingChecks = (): OptionShape<ColumnTiming> => ({
  ...timingChecks(),
  between: (value, path) => check.array(check.string, 2)(value, path) as [string, string],
});

const SHARE_AFTER_STAMP = { start: 1, middle: 0.5, end: 0 };

/** The rule for values that arrive like this, in a clock's units. */
export function ruleOf(
  { delay = 0, interval, stamp }: Arrival,
  clock: Clock,
): Required<CutoffRule> {
  if (interval === undefined && stamp !== undefined && stamp !== 'end') {
    throw new HmError(
      'invalid-option',
      `stamp is "${stamp}", so the values cover intervals. Set interval to their length.`,
    );
  }
  const length = interval === undefined ? 0 : measureLength(interval, clock, 'interval');
  return {
    delay: measureDuration(delay, clock, 'delay'),
    stampToEnd: length * SHARE_AFTER_STAMP[stamp ?? 'start'],
    earlierOnly: false,
  };
}
