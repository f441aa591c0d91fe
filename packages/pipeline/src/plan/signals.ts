import { asDuration, type Clock } from '../link/clock.js';
import type { Signal } from './plan.js';

/** A signal before it has its tag and name. Lengths are in the clock's units. */
export interface SignalSpec extends Pick<Signal, 'role' | 'statistic' | 'scope' | 'ownRow'> {
  readonly window: number | 'sinceTarget';
  readonly lag?: number;
  /** What follows the tag in the signal's name. */
  readonly label: string;
}

/** What decides which signals a tag gets. */
export interface TagFacts {
  readonly isText: boolean;
  /** Whether it has several samples an event. */
  readonly isFast: boolean;
  /** For how long its last value stands in for a missing one. */
  readonly hold: number;
  /** Whether the historian stores only its changes. */
  readonly isHeld: boolean;
  readonly linkedBy: 'own-row' | 'time' | 'time-and-key' | 'earlier-key' | 'own-key';
}

interface Settings {
  readonly clock: Clock;
  /** The usual time from one event to the next. */
  readonly step: number;
  readonly horizon: number;
  /** Whether there are few enough tags to give each more than its main signal. */
  readonly isRich: boolean;
}

/** A key's rows are looked for this many steps back. It also keeps apart cast numbers that restart. */
export const KEY_REACH = 64;

/** Signals of a source with a key: what the event's own key has had so far, and the latest key's values. */
function keyedSignals({ isText, linkedBy }: TagFacts, { step, isRich }: Settings): SignalSpec[] {
  const window = KEY_REACH * step;
  const scope = linkedBy === 'own-key' ? 'sameKey' : 'latestKey';
  const main: SignalSpec = {
    role: 'main',
    statistic: isText ? 'last' : 'mean',
    window,
    scope,
    label: '',
  };
  if (isText || linkedBy !== 'time-and-key' || !isRich) return [main];
  const extra = { role: 'extra', scope: 'sameKey', window } as const;
  return [
    main,
    { ...extra, statistic: 'sum', window: 'sinceTarget', label: 'summed since the last target' },
    { ...extra, statistic: 'sum', label: 'summed in this key' },
    { ...extra, statistic: 'last', label: 'last in this key' },
  ];
}

/** Signals that say when a keyed source's rows came, which one tag gives for all. */
export function countingSignals(step: number): SignalSpec[] {
  const extra = { role: 'extra', scope: 'sameKey', window: KEY_REACH * step } as const;
  return [
    { ...extra, statistic: 'count', window: 'sinceTarget', label: 'rows since the last target' },
    { ...extra, statistic: 'count', label: 'rows in this key' },
    { ...extra, statistic: 'age', label: 'age in this key' },
  ];
}

/** The signals that a tag gets without being asked. */
export function signalsFor(facts: TagFacts, settings: Settings): SignalSpec[] {
  const { isText, isFast, isHeld, hold, linkedBy } = facts;
  const { step, horizon, isRich } = settings;
  if (linkedBy !== 'own-row' && linkedBy !== 'time') return keyedSignals(facts, settings);
  const last = { statistic: 'last', window: hold } as const;
  const mean = { statistic: isHeld ? 'timeWeightedMean' : 'mean', window: step } as const;
  const isAveraged = !isText && (isFast || isHeld);
  const ownRow = linkedBy === 'own-row' && !isAveraged;
  const specs: SignalSpec[] = [
    { role: 'main', ...(isAveraged ? mean : last), label: '', ...(ownRow && { ownRow }) },
  ];
  if (isText || !isRich) return specs;
  if (isAveraged) {
    specs.push(
      { role: 'variant', ...last, label: 'latest' },
      { role: 'extra', statistic: 'sd', window: step, label: 'spread' },
    );
  }
  // Earlier events look back from cut-offs a whole horizon ago. These fill in the steps between.
  for (let steps = 1; steps * step <= horizon && steps <= 16; steps *= 2) {
    const lag = steps * step;
    specs.push({
      ...specs[0],
      role: 'variant',
      lag,
      label: `${asDuration(lag, settings.clock)} earlier`,
    });
  }
  return specs;
}
