import type { EventLists } from '../history/timeline.js';

/** From one result to the one before, the weights of an average fall by these: half-lives of 1 and 4 results. */
export const SHORT = 0.5;
export const LONG = 0.85;

/** An average ends where the weights have fallen below this. */
const MIN_WEIGHT = 0.01;

/** For each of `events`, an exponential average of a series over the events in its list. */
export function averageOver(
  series: Float64Array,
  { starts, items }: EventLists,
  events: Int32Array,
  decay: number,
): Float64Array {
  const values = new Float64Array(events.length);
  const most = Math.ceil(Math.log(MIN_WEIGHT) / Math.log(decay));
  for (let i = 0; i < values.length; i++) {
    const first = starts[events[i]];
    const end = Math.min(first + most, starts[events[i] + 1]);
    let sum = 0;
    let total = 0;
    for (let item = first, weight = 1; item < end; item++, weight *= decay) {
      const value = series[items[item]];
      if (Number.isNaN(value)) continue;
      sum += weight * value;
      total += weight;
    }
    values[i] = sum / total;
  }
  return values;
}
