import { hasArrived } from '../link/cutoff.js';
import type { EventSpacing } from '../plan/plan.js';
import type { Event, EventLog } from './events.js';
import { countLeading } from './search.js';

/** By key, the time from which its rows count. */
export type KeyDates = ReadonlyMap<string, number>;

/** The rows from `earliest` to `latest` that have a key, the latest first. */
function keyedRows({ rows }: EventLog, earliest: number, latest: number) {
  const from = countLeading(rows, ({ time }) => time < earliest);
  const to = countLeading(rows, ({ time }) => time <= latest);
  return rows
    .slice(from, to)
    .filter((row): row is Event & { key: string } => row.key !== undefined)
    .reverse();
}

/** The keys that have begun by `latest`, each dated by its latest event. The one being forecast counts. */
export function begunKeys(log: EventLog, event: Event, earliest: number, latest: number): KeyDates {
  const dates = new Map<string, number>();
  if (event.key !== undefined && event.time <= latest) dates.set(event.key, event.time);
  for (const { key, time } of keyedRows(log, earliest, latest)) {
    if (!dates.has(key)) dates.set(key, time);
  }
  return dates;
}

/**
 * The other keys that an event's cut-off shows to have ended, each dated by its last event. Later
 * rows must not settle that, so a key has ended once it has been silent for `keyGap` or, where keys
 * do not overlap, once another has followed it. All of its results must have come in.
 */
export function endedKeys(
  log: EventLog,
  event: Event,
  earliest: number,
  { keyGap, keysOverlap }: EventSpacing,
): KeyDates {
  const { cutoff } = event;
  const rows = keyedRows(log, earliest, cutoff);
  // A moment before the cut-off follows other keys only if it has a row.
  const isNow = event.key !== undefined && event.time === cutoff;
  const newest = isNow ? event.time : (rows.at(0)?.time ?? -Infinity);
  const dates = new Map<string, number>();
  const open = new Set([event.key]);
  for (const { key, time, availableAt } of rows) {
    if (!dates.has(key)) {
      dates.set(key, time);
      const isFollowed = !keysOverlap && newest > time;
      if (!isFollowed && cutoff - time < keyGap) open.add(key);
    }
    if (!hasArrived(availableAt, cutoff)) open.add(key);
  }
  for (const key of open) if (key !== undefined) dates.delete(key);
  return dates;
}
