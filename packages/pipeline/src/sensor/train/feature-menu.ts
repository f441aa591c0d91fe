import type { ColumnLag } from '@hm/stats';
import { DAY } from '../../link/clock.js';
import type { Feature, Reading } from '../features/spec.js';
import type { Rhythm, Signal } from '../signals/plan.js';

/** The weights of an average fall by these factors from one event to the one before. */
const SHORT = 0.5;
const LONG = 0.85;

const LAG_LADDER = [1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 24, 32];

const back = (count: number): string => `${count} ${count === 1 ? 'event' : 'events'} back`;

/** The earlier targets as they are, as in the temperature paper. */
export function plainTargetFeatures(target: string, lags: number): Feature[] {
  return Array.from({ length: lags }, (_, lag) => ({
    name: `${target}[t-${lag + 1}]`,
    tag: target,
    of: { builtIn: 'target', at: 'known', n: lag + 1 },
  }));
}

/** The earlier targets as a level, distances from it, averages, ages and unrest. */
export function targetFeatures(target: string, lags: number, { keysRepeat }: Rhythm): Feature[] {
  if (lags === 0) return [];
  const feature = (label: string, of: Reading, minus?: Reading): Feature => ({
    name: `${target}: ${label}`,
    tag: target,
    of,
    minus,
  });
  const base: Reading = { builtIn: 'base' };
  const known = (n: number): Reading => ({ builtIn: 'target', at: 'known', n });
  const mean = (n: number): Reading => ({ builtIn: 'target', at: 'average', n });
  const features = [
    feature('last known', base),
    ...Array.from({ length: lags - 1 }, (_, k) =>
      feature(k === 0 ? 'last change' : `change ${k} before the last`, known(k + 1), known(k + 2)),
    ),
    feature('last minus short average', base, mean(SHORT)),
    feature('last minus long average', base, mean(LONG)),
    feature('last minus longest average', base, mean(0.98)),
    feature('steps since last known', { builtIn: 'time' }, { builtIn: 'time', at: 'known', n: 1 }),
    feature('recent swing', { builtIn: 'swing', n: 4 }),
    feature('usual swing', { builtIn: 'swing', n: 24 }),
  ];
  if (!keysRepeat) return features;
  return [
    ...features,
    feature('known in this key', { builtIn: 'position' }),
    feature('steps since first in this key', { builtIn: 'time' }, { builtIn: 'time', at: 'first' }),
    feature(
      'steps since last but one',
      { builtIn: 'time' },
      { builtIn: 'time', at: 'known', n: 2 },
    ),
    feature('last minus first in this key', base, { builtIn: 'target', at: 'first' }),
  ];
}

export const CLOCK = 'time of day and week';

/** The time of day and the weekday in UTC, where the training data covers them often enough. */
export function clockFeatures({ clock, step }: Rhythm, span: number): Feature[] {
  const daily = clock === 'time' && step <= DAY / 3 && span >= 14 * DAY;
  const weekly = clock === 'time' && step <= DAY && span >= 56 * DAY;
  const features: (Feature | false)[] = [
    daily && { name: 'time of day: sine', tag: CLOCK, of: { builtIn: 'daySine' } },
    daily && { name: 'time of day: cosine', tag: CLOCK, of: { builtIn: 'dayCosine' } },
    weekly && { name: 'weekday', tag: CLOCK, of: { builtIn: 'weekday' } },
  ];
  return features.filter((feature) => feature !== false);
}

/** A signal as it is, or for a variant, its distance from its tag's main signal. */
export function signalFeature({ name, tag, role }: Pick<Signal, 'name' | 'tag' | 'role'>): Feature {
  return role === 'variant'
    ? { name: `${name}, difference`, tag, of: { signal: tag }, minus: { signal: name } }
    : { name, tag, of: { signal: name } };
}

/** A tag at the lag that its test found. */
export function lagFeature({ name: signal, lag }: Pick<ColumnLag, 'name' | 'lag'>): Feature {
  return { name: `${signal}: ${back(lag)}`, tag: signal, of: { signal, at: 'lag', n: lag } };
}

export function changeFeature(signal: string): Feature {
  return {
    name: `${signal}: change since last target`,
    tag: signal,
    of: { signal },
    minus: { signal, at: 'known', n: 1 },
  };
}

/**
 * A tag's recent movement.
 *
 * @param unseen - How many events usually lie between the last known target and the one forecast, counting that one.
 * @param lag - The lag at which the tag acts, if one is known.
 */
export function movementFeatures(signal: string, unseen: number, lag = 0): Feature[] {
  const at = (n: number): Reading => (n === 0 ? { signal } : { signal, at: 'lag', n });
  const ladder = LAG_LADDER.filter((n) => n <= 2 * unseen + 1);
  const around = lag > (ladder.at(-1) ?? 0) - 2 ? [lag - 1, lag, lag + 1, lag + 2] : [];
  const lags = [...new Set([...ladder, ...around])].filter((n) => n > 0).sort((a, b) => a - b);
  const feature = (label: string, of: Reading, minus: Reading): Feature => ({
    name: `${signal}: ${label}`,
    tag: signal,
    of,
    minus,
  });
  return [
    ...lags.flatMap((n, k) => {
      const later = k === 0 ? 0 : lags[k - 1];
      // With no event unseen, the first step is the change since the last target.
      if (n === 1 && unseen === 1) return [];
      return feature(`step from ${back(n)}${later ? ` to ${later}` : ''}`, at(later), at(n));
    }),
    feature('minus short average', at(0), { signal, at: 'average', n: SHORT }),
    feature('minus long average', at(0), { signal, at: 'average', n: LONG }),
  ];
}
