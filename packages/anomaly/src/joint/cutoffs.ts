import { presentValues, quantileSorted } from '@hm/core';
import { thinnedRows, type Points, type Scorer } from './points.js';

/** What the training scores say about later ones. */
export interface Cutoffs {
  /** Scores above this are flagged. */
  readonly threshold: number;
  /** Scores up to this are ordinary: an explanation names columns until a row scores no higher. */
  readonly usual: number;
}

/** How a kind of detector's default threshold is set. */
export interface TailRule {
  /** The threshold lies this many times v99 − v90 above v99, the clean scores' percentiles. */
  readonly margin: number;
  /** The threshold is never lower. */
  readonly least: number;
  /** Its distance from the median score then grows by this share. Default 0. */
  readonly stretch?: number;
}

/**
 * A threshold just past the tail of the clean scores, without knowing which are clean. The lowest
 * 90% are; a threshold set on them admits more, and so on until it admits none. A tail is followed
 * to its end in this way, and outliers that stand clear of it are left out.
 */
function pastTheTail(sorted: Float64Array, { margin, least }: TailRule): number {
  const count = sorted.length;
  // Few scores give a rough picture of the tail, so they get more room.
  const room = margin * (1 + 150 / count);
  let threshold = least;
  for (let clean = Math.ceil(0.9 * count); ;) {
    const [v90, v99] = [0.9, 0.99].map((q) => quantileSorted(sorted.subarray(0, clean), q));
    threshold = Math.max(threshold, v99 + room * (v99 - v90), sorted[clean - 1]);
    const before = clean;
    while (clean < count && sorted[clean] <= threshold) clean++;
    if (clean > before) continue;
    // Coarse readings score in steps, so a common score that rows share may lie a little further out.
    const isStep = count - clean > 0.005 * count && sorted[clean + 1] - sorted[clean] < 1e-9;
    if (!(isStep && sorted[clean] - threshold < (threshold - sorted[clean >> 1]) / 2))
      return threshold;
    clean++;
  }
}

function defaultThreshold(sorted: Float64Array, tail: TailRule): number {
  const past = pastTheTail(sorted, tail);
  return past + (tail.stretch ?? 0) * (past - quantileSorted(sorted, 0.5));
}

/** The default threshold is set on at most this many rows. */
const TAIL_ROWS = 5000;

export function learnCutoffs(
  points: Points,
  scorer: Scorer,
  contamination: number | undefined,
  tail: TailRule,
): Cutoffs {
  const sample = contamination === undefined ? thinnedRows(points, TAIL_ROWS) : points;
  const sorted = presentValues(scorer(sample)).sort();
  if (sorted.length === 0) return { threshold: tail.least, usual: tail.least };
  const chosen =
    contamination === undefined
      ? defaultThreshold(sorted, tail)
      : quantileSorted(sorted, 1 - contamination);
  // Rows that tie with the threshold stay unflagged, however rounding falls.
  const threshold = chosen + 1e-9 * (1 + Math.abs(chosen));
  return { threshold, usual: Math.min(threshold, quantileSorted(sorted, 0.9)) };
}
