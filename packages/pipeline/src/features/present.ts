import { pick } from '@hm/core';
import { textAt, valuesOf } from '../history/timeline.js';
import type { Signal } from '../plan/plan.js';
import type { Family, FamilyContext, Feature, Reading } from './family.js';

/** Text keeps its commonest levels: enough for grades and crews, and few for one-hot codes. */
const MAX_LEVELS = 12;

export const valueOf = (signal: string): Reading => ({ kind: 'value', signal });

function signalFeature({ name, tag, role }: Signal): Feature {
  return role === 'variant'
    ? { name: `${name}, difference`, tag, of: valueOf(tag), minus: valueOf(name), describes: true }
    : { name, tag, of: valueOf(name) };
}

function textFeature({ timeline, rows }: FamilyContext, name: string): Feature[] {
  const signal = timeline.signals.get(name);
  const counts = new Map<string, number>();
  for (const row of rows) {
    const text = textAt(signal, row);
    if (text !== null) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_LEVELS);
  const levels = commonest.map(([level]) => level);
  return levels.length > 1 ? [{ name, tag: name, of: valueOf(name), levels }] : [];
}

/** Each signal at the event itself. A variant enters as its distance from its tag's main signal. */
export const present: Family = {
  readers: {
    value: {
      read: ({ signal = '' }, timeline, events) => pick(valuesOf(timeline, signal), events),
    },
  },
  propose(context) {
    const { plan, kept, isWide } = context;
    const isUsed = ({ role, tag }: Signal): boolean =>
      role !== 'operating' && (kept.includes(tag) || (role === 'extra' && !isWide));
    return [
      ...plan.signals.filter(isUsed).map(signalFeature),
      ...plan.tags.filter(({ isText }) => isText).flatMap(({ name }) => textFeature(context, name)),
    ];
  },
};
