/** Something that the monitor has noticed. */
export interface Finding {
  kind:
    | 'baseline'
    | 'error'
    | 'bias'
    | 'coverage'
    | 'input-shift'
    | 'input-range'
    | 'input-missing'
    | 'input-frozen';
  /** `watch` where a new model is unlikely to be the cure. */
  action: 'retrain' | 'watch';
  /** The input that it is about, if any. */
  input?: string;
  sentence: string;
}

/** Nothing is judged on fewer rows than this. */
export const MIN_ROWS = 30;

/** Widens a limit that was learned from few independent values, about as Student's t does. */
export const smallSampleFactor = (correlationTime: number, count: number): number =>
  1 + (8 * correlationTime) / count;

/** The whole window shows a small change, and its last quarter shows a large one sooner. */
export function stretchesOf<Item>(items: readonly Item[], window: number): (readonly Item[])[] {
  if (items.length < MIN_ROWS) return [];
  const short = Math.max(MIN_ROWS, Math.floor(window / 4));
  return items.length > short ? [items, items.slice(-short)] : [items];
}

export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);
