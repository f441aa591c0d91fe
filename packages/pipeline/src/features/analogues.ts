import { presentValues, quantilesInPlace } from '@hm/core';
import { valuesOf, type Timeline } from '../history/timeline.js';
import type { Family, Reader, Reading } from './family.js';
import { changesOf } from './movement.js';
import { baseFor } from './results.js';
import { STEADY } from './steady-state.js';

/** These were chosen on the benchmark's tasks, and are saved with each model. */
const SETTINGS = {
  /** A tag's change counts as at most this many of its usual changes. */
  farthest: 6,
  /** Events nearer than this mean squared distance count about the same. */
  near: 0.1,
  /** Of two events equally alike, the one before counts this much of the one after. */
  recency: 0.95,
};

type Found = Record<'estimates' | 'distances', Float64Array>;

function search(
  { weights = {}, settings = {} }: Reading,
  timeline: Timeline,
  events: Int32Array,
): Found {
  const { results } = timeline;
  const { starts, items } = timeline.known;
  const { near, recency } = settings;
  const cap = settings.farthest ** 2;
  const steady = timeline.signals.get(STEADY)?.values;
  const tags = Object.entries(weights).map(([name, scale]) => ({
    values: valuesOf(timeline, name),
    scale,
  }));
  const estimates = new Float64Array(events.length);
  const distances = new Float64Array(events.length);
  const squares: number[] = [];
  events.forEach((event, i) => {
    const first = starts[event];
    const count = starts[event + 1] - first;
    for (let k = 0; k < count; k++) squares[k] = 0;
    for (const { values, scale } of tags) {
      const now = values[event];
      for (let k = 0; k < count; k++) {
        const square = ((now - values[items[first + k]]) * scale) ** 2;
        // A missing value says nothing, so it counts as a usual change.
        squares[k] += square < cap ? square : Number.isNaN(square) ? 1 : cap;
      }
    }
    let sum = 0;
    let total = 0;
    let least = Infinity;
    for (let k = 0, fade = 1; k < count; k++, fade *= recency) {
      const earlier = items[first + k];
      const distance = squares[k] / tags.length;
      const weight = fade / (distance + near) ** 2;
      sum += weight * (results[earlier] + (steady ? steady[event] - steady[earlier] : 0));
      total += weight;
      least = Math.min(least, distance);
    }
    estimates[i] = sum / total;
    distances[i] = count > 0 ? Math.sqrt(least) : NaN;
  });
  return { estimates, distances };
}

const foundBySearch =
  (part: keyof Found): Reader['read'] =>
  (reading, timeline, events, shared) => {
    if (!shared.has('analogues')) shared.set('analogues', search(reading, timeline, events));
    return (shared.get('analogues') as Found)[part];
  };

/** 1 over a tag's mean absolute change since the last known result, or 0 if it does not change. */
function scaleOf(timeline: Timeline, rows: Int32Array, tag: string): number {
  const sizes = presentValues(changesOf(valuesOf(timeline, tag), timeline, rows)).map(Math.abs);
  const [cap] = quantilesInPlace(sizes, [0.99]);
  const usual = sizes.reduce((sum, size) => sum + Math.min(size, cap), 0) / sizes.length;
  return usual > 0 ? 1 / usual : 0;
}

/**
 * The known results, weighted by how alike the tags were then and now, and moved by what the steady
 * state makes of the difference. With that, how unlike the present the nearest of them is.
 */
export const analogues: Family = {
  readers: {
    analogue: { read: /* @__PURE__ */ foundBySearch('estimates') },
    novelty: { isUnitless: true, read: /* @__PURE__ */ foundBySearch('distances') },
  },
  propose({ plan, timeline, rows, kept, isWide, derived }) {
    if (!derived || isWide || kept.length === 0) return [];
    const scales = kept.map((name) => [name, scaleOf(timeline, rows, name)] as const);
    const weights = Object.fromEntries(scales.filter(([, scale]) => scale > 0));
    const reading = (kind: string): Reading => ({ kind, weights, settings: SETTINGS });
    const tag = plan.target.column;
    const minus = baseFor(timeline, rows);
    return [
      { name: 'similar events minus last target', tag, of: reading('analogue'), minus },
      { name: 'distance from recent events', tag, of: reading('novelty') },
    ];
  },
};
