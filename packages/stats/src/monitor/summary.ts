import { check, momentsOf, presentValues, readFeatures, type Check, type Features } from '@hm/core';
import { autoregressiveTime, correlationTime } from '../numeric/autocorrelation.js';

/** How one input behaved in training. */
export interface InputSummary {
  name: string;
  /** For a category, its levels. The figures below are then of their positions in this list. */
  levels?: readonly string[];
  /** The rows where it was present, and the share where it was not. */
  count: number;
  missingShare: number;
  mean: number;
  sd: number;
  min: number;
  max: number;
  /** How many successive rows are worth one independent row. */
  correlationTime: number;
  /** The most successive rows with one value, and the most without a value. */
  longestFlat: number;
  longestGap: number;
}

/** The longest stretch of indices for which `test` holds. */
function longestRun(length: number, test: (index: number) => boolean): number {
  let longest = 0;
  for (let i = 0, run = 0; i < length; i++) {
    run = test(i) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/**
 * Summarises training inputs, in time order, for a monitor: about 200 bytes of JSON for each.
 *
 * @example
 * createMonitor({ errors, baselineErrors, inputs: summariseInputs(trainingRows) });
 */
export function summariseInputs(x: Features): InputSummary[] {
  const { schema, columns, rows } = readFeatures(x, { missing: true, categories: true });
  return schema.map(({ name, levels }, j) => {
    const present = presentValues(columns[j]);
    const { mean, sd, min, max } = momentsOf(present);
    return {
      name,
      ...(levels && { levels: [...levels] }),
      count: present.length,
      missingShare: 1 - present.length / rows,
      mean: mean || 0,
      sd: Math.min(sd || 0, Number.MAX_VALUE),
      min: min || 0,
      max: max || 0,
      correlationTime: Math.max(correlationTime(present), autoregressiveTime(present) || 1),
      longestFlat: 1 + longestRun(present.length - 1, (i) => present[i] === present[i + 1]),
      longestGap: longestRun(rows, (i) => Number.isNaN(columns[j][i])),
    };
  });
}

export const summaryCheck = (): Check<InputSummary> =>
  check.object<InputSummary>({
    name: check.string,
    levels: check.optional(check.array(check.string)),
    count: check.integer({ min: 0 }),
    missingShare: check.number({ min: 0, max: 1 }),
    mean: check.number(),
    sd: check.number({ min: 0 }),
    min: check.number(),
    max: check.number(),
    correlationTime: check.number({ min: 1 }),
    longestFlat: check.integer({ min: 0 }),
    longestGap: check.integer({ min: 0 }),
  });
