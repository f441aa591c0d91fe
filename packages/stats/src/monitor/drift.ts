import { clip, describeValue } from '@hm/core';
import { percent, rounded } from '../evaluate/words.js';
import { meanOf } from '../numeric/moments.js';
import { smallSampleFactor, MIN_ROWS, stretchesOf, type Finding } from './findings.js';
import type { InputSummary } from './summary.js';

/** One input over the monitor's window. */
export interface InputDrift {
  name: string;
  /** `null` for a category, or without values. */
  mean: number | null;
  /** How far that mean is from the training mean, in training standard deviations. */
  shift: number | null;
  /** The share of rows without a value, or with a level not seen in training. */
  missingShare: number;
}

/**
 * A shift must pass this many standard errors, since many inputs are tested at every row.
 * Set to keep false alarms rare on the steady simulated runs of bench/learners/processes.ts.
 */
const CRITICAL_Z = 5.5;

/** The least shift that matters, in standard deviations. */
const MIN_SHIFT = 1;

/** The share of values well outside the training range that matters. */
const MAX_OUTSIDE_SHARE = 0.3;

/** Values are held within this many deviations of the mean, so that spikes are no shift. */
const MAX_DEVIATIONS = 10;

type Values = readonly (number | null)[];

const presentIn = (values: Values): number[] => values.filter((value) => value !== null);

function shiftOf({ mean, sd }: InputSummary, present: number[]): number {
  return meanOf(present.map((value) => clip((value - mean) / sd, MAX_DEVIATIONS)));
}

function moved(summary: InputSummary, values: Values): Finding | undefined {
  const { name, levels, count, mean, sd, min, max, correlationTime } = summary;
  const present = presentIn(values);
  if (levels || count === 0 || present.length < MIN_ROWS / 2) return undefined;
  const about = { action: 'retrain', input: name } as const;
  const lately = `over the last ${values.length} rows`;
  const critical = CRITICAL_Z * smallSampleFactor(correlationTime, count);
  const error = Math.sqrt(Math.min(1, correlationTime / present.length) + correlationTime / count);
  const shift = sd > 0 ? shiftOf(summary, present) : 0;
  if (Math.abs(shift) > Math.max(MIN_SHIFT, critical * error)) {
    const sentence = `${describeValue(name)} has ${shift > 0 ? 'risen' : 'fallen'}: it averaged ${rounded(meanOf(present))} ${lately}, against ${rounded(mean)} in training (standard deviation ${rounded(sd)}).`;
    return { kind: 'input-shift', ...about, sentence };
  }
  // A slow input showed less of its range in training, so it gets more room.
  const margin = sd * (1 + critical * Math.sqrt(correlationTime / count)) + 1e-12 * Math.abs(mean);
  const outside = meanOf(present.map((v) => Number(v < min - margin || v > max + margin)));
  if (outside <= MAX_OUTSIDE_SHARE) return undefined;
  const sentence = `${describeValue(name)} was well outside its training range of ${rounded(min)} to ${rounded(max)} in ${percent(outside)} of its values ${lately}.`;
  return { kind: 'input-range', ...about, sentence };
}

function faulty(summary: InputSummary, values: Values): Finding | undefined {
  const { name, levels, missingShare, longestFlat, longestGap } = summary;
  const about = { action: 'watch', input: name } as const;
  const present = presentIn(values);
  const absent = values.length - present.length;
  if (absent / values.length > missingShare + 0.4 && absent > 2 * longestGap) {
    const sentence = `${describeValue(name)} was missing${levels ? ' or had a new level' : ''} in ${absent} of the last ${values.length} rows, against ${percent(missingShare)} in training. Check its source.`;
    return { kind: 'input-missing', ...about, sentence };
  }
  const varied =
    summary.sd > 0 && !levels && present.length > Math.max(MIN_ROWS / 2, 3 * longestFlat);
  if (!varied || present.some((value) => value !== present[0])) return undefined;
  const sentence = `${describeValue(name)} has stood at ${rounded(present[0])} for the last ${values.length} rows, far longer than ever in training. Check its instrument.`;
  return { kind: 'input-frozen', ...about, sentence };
}

/** At most one finding for an input. A faulty instrument explains a shift, so it goes first. */
export function inputFindings(summary: InputSummary, values: Values, window: number): Finding[] {
  for (const test of [faulty, moved]) {
    for (const stretch of stretchesOf(values, window)) {
      const finding = test(summary, stretch);
      if (finding) return [finding];
    }
  }
  return [];
}

export function driftOf(summary: InputSummary, values: Values): InputDrift {
  const present = presentIn(values);
  const hasMean = present.length > 0 && !summary.levels;
  return {
    name: summary.name,
    mean: hasMean ? meanOf(present) : null,
    shift: hasMean && summary.sd > 0 ? (meanOf(present) - summary.mean) / summary.sd : null,
    missingShare: values.length > 0 ? 1 - present.length / values.length : 0,
  };
}
