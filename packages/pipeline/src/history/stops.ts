import { delayOf, type OperatingRule, type Plan } from '../plan/plan.js';
import { nthOf, textAt, type SignalValues, type Timeline } from './timeline.js';

function breaks(
  { min = -Infinity, max = Infinity, is }: OperatingRule,
  signal: SignalValues | undefined,
  event: number,
): boolean {
  const value = signal?.values[event] ?? NaN;
  if (Number.isNaN(value)) return false;
  return value < min || value > max || (is !== undefined && textAt(signal, event) !== is);
}

/** Finds where the plant stood still, by the operating rule or by a long gap between events. */
export function findStops(
  plan: Plan,
  { times, horizon, signals, earlier }: Pick<Timeline, 'times' | 'horizon' | 'signals' | 'earlier'>,
): Pick<Timeline, 'stopped' | 'unbroken'> {
  const stopped = new Uint8Array(times.length);
  const restarted = new Uint8Array(times.length);
  for (const rule of plan.operating) {
    for (let event = 0; event < times.length; event++) {
      if (breaks(rule, signals.get(rule.now), event)) stopped[event] = 1;
      if (rule.since.some((name) => breaks(rule, signals.get(name), event))) restarted[event] = 1;
    }
  }
  // Where only results are events, the latest is known no sooner than the target's delay.
  const wait = plan.sparse ? delayOf(plan) : 0;
  const unbroken = new Int32Array(times.length).map((_, event) => {
    let [later, time] = [event, times[event] - horizon - wait];
    for (let count = 0; ; count++) {
      const before = nthOf(earlier, event, count + 1);
      if (before < 0 || restarted[later] || stopped[before]) return count;
      if (time - times[before] > plan.longestGap) return count;
      later = before;
      time = times[before];
    }
  });
  return { stopped, unbroken };
}
