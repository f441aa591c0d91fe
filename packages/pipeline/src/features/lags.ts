import { laggedOf, valuesOf } from '../history/timeline.js';
import { at, eachEvent, type Family, type Reading } from './family.js';
import { valueOf } from './present.js';

export const lagOf = (signal: string, n: number): Reading =>
  n === 0 ? valueOf(signal) : { kind: 'lagged', signal, n };

export const eventsBack = (n: number): string => `${n} ${n === 1 ? 'event' : 'events'} back`;

/** Each tag at the lag that its test found. */
export const lags: Family = {
  readers: {
    lagged: {
      reach: ({ n = 1 }) => ({ events: n }),
      read({ signal = '', n = 1 }, timeline, events) {
        const series = valuesOf(timeline, signal);
        return eachEvent(events, (event) => at(series, laggedOf(timeline, event, n)));
      },
    },
  },
  propose: ({ acting }) =>
    [...acting.values()]
      .filter(({ lag }) => lag > 0)
      .map(({ name, lag }) => ({
        name: `${name}: ${eventsBack(lag)}`,
        tag: name,
        of: lagOf(name, lag),
        describes: true,
      })),
};
