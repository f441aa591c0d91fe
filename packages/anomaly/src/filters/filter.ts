import { check, describeValue, HmError, readSaved } from '@hm/core';
import type { Detector } from '../detector.js';
import { rulesCheck, type CompleteRules, type FilterRules } from './rules.js';
import type { Times, Values } from './series.js';
import { RuleStream, type FilterStream } from './stream.js';

const ENVELOPE = { format: 'hm-sensor-filter', version: 1 };

/**
 * The rules of one sensor. Each call judges a series from its start, using only each value's past.
 * To carry on from one call to the next, use {@link SensorFilter.stream}.
 */
export class SensorFilter implements Detector<Values> {
  readonly threshold = 1;

  constructor(readonly rules: CompleteRules) {
    Object.freeze(this);
  }

  /** The highest score that any rule gives each value. `NaN` where the value is missing. */
  score(values: Values, times?: Times): Float64Array {
    return this.stream().score(values, times);
  }

  /** 1 where any rule flags the value, else 0. */
  flag(values: Values, times?: Times): Uint8Array {
    const flags = this.mask(values, times);
    for (let i = 0; i < flags.length; i++) if (flags[i] > 1) flags[i] = 1;
    return flags;
  }

  /** Why each value is flagged, as an index into `REASONS`. 0 where it is not. */
  mask(values: Values, times?: Times): Uint8Array {
    return this.stream().mask(values, times);
  }

  /** Starts on a series that arrives a value or a chunk at a time. */
  stream(): FilterStream {
    return new RuleStream(this.rules);
  }

  toJSON(): object {
    return { ...ENVELOPE, rules: this.rules };
  }
}

/**
 * A filter from rules that you know, with nothing to learn.
 *
 * @example
 * createSensorFilter({ limits: { min: 50, max: 2200 } }).flag([1100, -3]); // [0, 1]
 */
export function createSensorFilter(rules: FilterRules): SensorFilter {
  return new SensorFilter(
    check.validate('invalid-option', 'Rules of a sensor filter', () => rulesCheck(rules, '')),
  );
}

/** One filter with the rules of several. No two may have a rule of the same kind. */
export function combineFilters(...filters: readonly SensorFilter[]): SensorFilter {
  const rules: FilterRules = {};
  for (const filter of filters) {
    if (!(filter instanceof SensorFilter)) {
      throw new HmError(
        'invalid-option',
        `combineFilters takes sensor filters, one an argument, but got ${describeValue(filter)}.`,
      );
    }
    const repeated = Object.keys(filter.rules).find((kind) => kind in rules);
    if (repeated !== undefined) {
      throw new HmError('invalid-option', `Two filters have a "${repeated}" rule. Keep one.`);
    }
    Object.assign(rules, filter.rules);
  }
  return createSensorFilter(rules);
}

/** Opens a filter that `JSON.stringify` saved, from the text or the parsed object. */
export function loadSensorFilter(saved: unknown): SensorFilter {
  return new SensorFilter(readSaved(saved, ENVELOPE, check.object({ rules: rulesCheck })).rules);
}
