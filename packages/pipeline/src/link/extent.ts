import { measureDuration, measureLength } from './clock.js';
import type { LinkKeys } from './dating.js';
import type { Events } from './events.js';
import type { Aggregate } from './options.js';
import { aggregateWindows } from './window/aggregate.js';
import { createSeries } from './window/series.js';
import { windowsBefore, type Extent } from './window/windows.js';

/**
 * The time of the event before each one. That an event took place is itself known only from its
 * time on, so this too goes through the cut-off rule. Within a key, the first event looks back to
 * the key's beginning; across keys, it has no window.
 */
function previousEvents(events: Events, withTarget: boolean, keys?: LinkKeys): Float64Array {
  const { times, target, availableAt, rule } = events.history;
  const measured = withTarget ? target?.values : undefined;
  const series = createSeries({
    times,
    values: measured?.map((value, row) => (Number.isNaN(value) ? NaN : times[row])) ?? times,
    availableAt: withTarget ? availableAt?.values : undefined,
    groups: keys?.history,
  });
  const windows = windowsBefore(withTarget ? rule : { earlierOnly: true }, events, {
    groups: keys?.events,
  });
  const [previous] = aggregateWindows(series, windows, ['last']);
  return keys ? previous.map((time) => (Number.isNaN(time) ? -Infinity : time)) : previous;
}

/** An aggregate's window in the clock's units. With `keys`, each event looks at its own key alone. */
export function extentOf(events: Events, aggregate: Aggregate, keys?: LinkKeys): Extent {
  const { clock } = events.history;
  const { window = 'all' } = aggregate;
  const extent = { lag: measureDuration(aggregate.lag ?? 0, clock, 'lag'), groups: keys?.events };
  if (window === 'all') return extent;
  if (window === 'sincePrevious' || window === 'sinceTarget') {
    return { ...extent, since: previousEvents(events, window === 'sinceTarget', keys) };
  }
  return { ...extent, length: measureLength(window, clock, 'window') };
}
