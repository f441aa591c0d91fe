import { loadMars } from '@hm/mars';
import { MEMORY, valuesOf, type Timeline } from '../signals/timeline.js';

/** The names of the signals that are themselves estimates of the target. */
export const STEADY = 'steady state';
export const ANALOGUE = 'similar events';
export const NOVELTY = 'distance from recent events';

type Range = readonly [number, number];

/** A MARS model of the target from the inputs' present values alone. */
export interface SteadyState {
  readonly model: object;
  /** For each input, the range that it is held within and what stands in for a missing value. */
  readonly inputs: Readonly<Record<string, { readonly range: Range; readonly centre: number }>>;
  /** The range that its estimate is held within. */
  readonly range: Range;
}

/** A value held between two bounds. NaN stays. */
export const within = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

/** The inputs of a steady-state model, without gaps and without extrapolation. */
export function steadyInputs(
  inputs: SteadyState['inputs'],
  column: (name: string) => Float64Array,
): Record<string, Float64Array> {
  return Object.fromEntries(
    Object.entries(inputs).map(
      ([
        name,
        {
          range: [low, high],
          centre,
        },
      ]) => [
        name,
        column(name).map((value) => (Number.isNaN(value) ? centre : within(value, low, high))),
      ],
    ),
  );
}

/** Makes the function that gives a steady-state model's estimate at every event. */
export function steadyEstimator({
  model,
  inputs,
  range: [low, high],
}: SteadyState): (timeline: Timeline) => Float64Array {
  const mars = loadMars(model);
  return (timeline) =>
    mars
      .predict(steadyInputs(inputs, (name) => valuesOf(timeline, name)))
      .map((value) => within(value, low, high));
}

/** An input whose change is larger than this many of its usual changes counts as this many. */
const FARTHEST = 6;

/** Events nearer than this mean squared distance count about the same. */
const NEAR = 0.1;

/** Of two events equally alike, the one before counts this much of the one after. */
const RECENCY = 0.95;

/**
 * For each of `events`, the average of its known targets, weighted by how alike the inputs were then
 * and now, and moved by what the steady state makes of the difference. With it, the least distance.
 *
 * @param scales - By input, 1 over its usual change.
 */
export function analogues(
  timeline: Timeline,
  events: Int32Array,
  scales: Readonly<Record<string, number>>,
): { estimates: Float64Array; distances: Float64Array } {
  const { known, targets } = timeline;
  const steady = timeline.signals.get(STEADY)?.values;
  const inputs = Object.entries(scales).map(([name, scale]) => ({
    values: valuesOf(timeline, name),
    scale,
  }));
  const estimates = new Float64Array(events.length);
  const distances = new Float64Array(events.length);
  const squares = new Float64Array(MEMORY);
  events.forEach((event, i) => {
    const first = event * MEMORY;
    let count = 0;
    while (count < MEMORY && known[first + count] >= 0) count++;
    squares.fill(0);
    for (const { values, scale } of inputs) {
      const now = values[event];
      for (let k = 0; k < count; k++) {
        const square = ((now - values[known[first + k]]) * scale) ** 2;
        // A missing value says nothing, so it counts as a usual change.
        squares[k] += square < FARTHEST ** 2 ? square : Number.isNaN(square) ? 1 : FARTHEST ** 2;
      }
    }
    let sum = 0;
    let total = 0;
    let least = Infinity;
    for (let k = 0, recency = 1; k < count; k++, recency *= RECENCY) {
      const earlier = known[first + k];
      const distance = squares[k] / inputs.length;
      const weight = recency / (distance + NEAR) ** 2;
      sum += weight * (targets[earlier] + (steady ? steady[event] - steady[earlier] : 0));
      total += weight;
      least = Math.min(least, distance);
    }
    estimates[i] = sum / total;
    distances[i] = count > 0 ? Math.sqrt(least) : NaN;
  });
  return { estimates, distances };
}
