import { isKnown } from '../../link/cutoff.js';
import type { Status } from '../evaluation.js';
import { MEMORY, momentOf, type Arrivals, type Timeline } from '../signals/timeline.js';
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

/** Whether a target has lately been below zero. */
function hasBeenNegative({ timeline, events, last, fallbacks }: Outlook, i: number): boolean {
  if (last[i] < 0) return true;
  // Of targets that are too old to count, a live forecast reads only the last.
  if (fallbacks[i]?.trust === 0) return false;
  const { known, targets } = timeline;
  for (let at = events[i] * MEMORY, end = at + MEMORY; at < end && known[at] >= 0; at++) {
    if (targets[known[at]] < 0) return true;
  }
  return false;
}

/** The forecast of an outlook's `i`-th event as it is issued, with its interval. */
export function issue(outlook: Outlook, i: number, bands: Bands): Band {
  const { timeline, events, forecasts, last, statuses, fallbacks } = outlook;
  const value = statuses[i] === 'abstained' ? last[i] : withFallback(forecasts[i], fallbacks[i]);
  const [least, high] = timeline.range;
  const low = timeline.isUnsigned && !hasBeenNegative(outlook, i) ? Math.max(0, least) : least;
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
  const arrivalOf = (i: number): number =>
    Math.max(times[events[i]] + (rule.delay ?? 0), availableAt?.[events[i]] ?? -Infinity);
  // In order of arrival, so that an interval does not depend on which other events are forecast.
  const learn = (results: number[]): void => {
    const arrived = results.filter((i) => !Number.isNaN(arrivalOf(i)));
    for (const i of arrived.sort((a, b) => arrivalOf(a) - arrivalOf(b)))
      bands.learn(targets[events[i]], issued[i]);
  };
  events.forEach((event, i) => {
    const now = momentOf(arrivals, event);
    const isIn = (k: number): boolean =>
      isKnown(rule, { stamp: times[events[k]], availableAt: availableAt?.[events[k]] }, now);
    // Without times of arrival, results come in the order of their events.
    if (waiting.length > 0 && (availableAt || isIn(waiting[0]))) {
      learn(waiting.filter(isIn));
      waiting = waiting.filter((k) => !isIn(k));
    }
    issued.push(issue(outlook, i, bands));
    if (statuses[i] !== 'abstained' && !Number.isNaN(targets[event]) && !spared?.(event)) {
      waiting.push(i);
    }
  });
  learn(waiting);
  return issued;
}
