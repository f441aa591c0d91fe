import { screenLeaks, type LeakSuspect } from '@hm/stats';
import { columnConfigOf } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import type { Event } from '../history/events.js';
import type { History } from '../history/history.js';
import { valuesOf } from '../history/timeline.js';
import { delayOf, type Plan, type Tag } from '../plan/plan.js';

/** The tags that track the results of some events too well to have been known before them. */
export function findLeaks(
  settings: Settings,
  history: History,
  early: readonly Event[],
): LeakSuspect[] {
  const { plan } = history;
  const tags = plan.tags.filter(
    ({ isText, source, column, timing }) =>
      !isText && !timing.arrives && !columnConfigOf(settings, source, column).vouched,
  );
  if (!settings.leakScreen || tags.length === 0) return [];
  const timeline = history.timeline(early, { events: 0 });
  const asked = (values: Float64Array): Float64Array => values.subarray(0, early.length);
  const x = Object.fromEntries(tags.map(({ name }) => [name, asked(valuesOf(timeline, name))]));
  return screenLeaks(x, asked(timeline.results), { target: plan.target.column }).suspects;
}

/** The plan in which these tags arrive with the target. */
export function withLateTags(plan: Plan, names: ReadonlySet<string>): Plan {
  const late = (tag: Tag): Tag => ({
    ...tag,
    timing: { ...tag.timing, arrives: 'withTarget' },
    rules: { sentinel: tag.rules.sentinel, limits: tag.rules.limits },
    reach: tag.reach + delayOf(plan),
  });
  return {
    ...plan,
    tags: plan.tags.map((tag) => (names.has(tag.name) ? late(tag) : tag)),
    signals: plan.signals.map((signal) =>
      names.has(signal.tag) ? { ...signal, ownRow: undefined } : signal,
    ),
  };
}
