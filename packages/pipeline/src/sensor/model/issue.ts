import { isKnown } from '../../link/cutoff.js';
import type { Status } from '../evaluation.js';
import { momentOf, type Arrivals, type Timeline } from '../signals/timeline.js';
import { groupOf, type Band, type Bands } from './bands.js';
import { within } from './estimates.js';
import { withFallback, type Fallback } from './fallback.js';

/** What a model makes of some events, in order of time, before abstentions and intervals. */
export interface Outlook {
  readonly timeline: Timeline;
  readonly events: Int32Array;
  /** The blend of the learners. */
  readonly forecasts: Float64Array;
  readonly last: Float64Array;
  readonly statuses: Status[];
  readonly fallbacks: (Fallback | undefined)[];
}

/** The forecast of an outlook's `i`-th event as it is issued, with its interval. */
export function issue(outlook: Outlook, i: number, bands: Bands): Band {
  const { timeline, events, forecasts, last, statuses, fallbacks } = outlook;
  const value = statuses[i] === 'abstained' ? last[i] : withFallback(forecasts[i], fallbacks[i]);
  const [least, high] = timeline.range;
  // A target that has gone below zero after all may stay there.
  const low = last[i] < least ? -Infinity : least;
  const band = bands.around(within(value, low, high), groupOf(timeline, events[i]), fallbacks[i]);
  band.lower = Math.max(band.lower, low);
  band.upper = Math.min(band.upper, high);
  return band;
}

/**
 * Issues all of an outlook's forecasts, each with an interval from the results known at its cut-off.
 * In the end `bands` has learned from all results but those of the events that are `spared`.
 */
export function issueAll(
  outlook: Outlook,
  arrivals: Arrivals,
  bands: Bands,
  spared?: (event: number) => boolean,
): Band[] {
  const { events, statuses } = outlook;
  const { times, rule, targets, availableAt } = arrivals;
  const issued: Band[] = [];
  let waiting: number[] = [];
  const learn = (i: number): void => {
    bands.learn(targets[events[i]], issued[i]);
  };
  events.forEach((event, i) => {
    const now = momentOf(arrivals, event);
    const isIn = (k: number): boolean =>
      isKnown(rule, { stamp: times[events[k]], availableAt: availableAt?.[events[k]] }, now);
    // Without times of arrival, results come in the order of their events.
    if (waiting.length > 0 && (availableAt || isIn(waiting[0]))) {
      waiting.filter(isIn).forEach(learn);
      waiting = waiting.filter((k) => !isIn(k));
    }
    issued.push(issue(outlook, i, bands));
    if (statuses[i] !== 'abstained' && !Number.isNaN(targets[event]) && !spared?.(event)) {
      waiting.push(i);
    }
  });
  waiting.forEach(learn);
  return issued;
}
