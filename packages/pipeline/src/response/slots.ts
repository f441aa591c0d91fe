import type { Event, EventLog } from '../history/events.js';
import type { Plan } from '../plan/plan.js';
import type { Layout } from './state.js';

/**
 * Events in order as unbroken runs of slots, one for each step of a response. Moments without a row
 * fill the gaps where steps are counted by time, and the gap before a moment that has no row itself.
 */
export function runsOf(
  log: EventLog,
  { longestGap, step }: Plan,
  events: readonly Event[],
  { by, spacing }: Layout,
): Event[][] {
  const runs: Event[][] = [];
  events.forEach((event, i) => {
    const before = events[i - 1] as Event | undefined;
    const gap = event.time - (before?.time ?? -Infinity);
    if (gap > (longestGap * spacing) / step) runs.push([]);
    else if (by === 'time' || event.row < 0) {
      const count = Math.round(gap / spacing);
      for (let k = count - 1; k > 0; k--) {
        runs[runs.length - 1].push(log.eventAt(event.time - (gap * k) / count, before?.key));
      }
    }
    runs[runs.length - 1].push(event);
  });
  return runs;
}
