import type { Context } from './context.js';
import type { Station } from './station.js';

/** With no row for a week, the plant is not running, or these are old files. */
const SILENCE = 7 * 864e5;

/** The default periods, which fall on round times. */
const PERIODS = [1, 5, 10, 15, 30, 60].map((minutes) => minutes * 60_000);

/** How often a station forecasts from the present. For a horizon, an event's row comes too late to act on. */
function periodOf(
  { plan, horizon }: Station,
  { settings: { every } }: Context,
): number | undefined {
  if (every === false || plan.clock !== 'time') return undefined;
  if (every !== undefined || horizon === 0) return every;
  return PERIODS.findLast((period) => period <= Math.min(plan.step, horizon / 2)) ?? PERIODS[0];
}

/** Makes a forecast due for each station whose period has begun anew between two moments. */
export function schedule(from: number, to: number, context: Context): void {
  const { store, stations, sources } = context;
  if ([...sources.values()].every(({ reached }) => reached < to - SILENCE)) return;
  for (const station of stations.values()) {
    const period = periodOf(station, context);
    const cutoff = period === undefined ? -Infinity : Math.floor(to / period) * period;
    if (cutoff <= from) continue;
    const { name: sensor, plan, horizon } = station;
    const latest = store.rows.before(plan.target.source, 1, to).at(0);
    const key = latest && plan.keysRepeat ? latest.key : '';
    const due = { sensor, time: cutoff + horizon, cutoff, key, since: Date.now() };
    store.forecasts.addDue({ ...due, trigger: 'schedule' });
  }
}
