import { DAY } from '../../link/clock.js';
import { analogues, within } from '../model/estimates.js';
import { textAt } from '../signals/link.js';
import { MEMORY, type Timeline } from '../signals/timeline.js';
import type { Feature, Reading } from './spec.js';

/** An average ends where the weights have fallen below this. */
const LEAST_WEIGHT = 0.01;

/** An event whose key has no known target yet starts from an average of the others', weighted like this. */
const BASE_DECAY = 0.9;

function gather(series: Float64Array, events: Int32Array): Float64Array {
  const values = new Float64Array(events.length);
  for (let i = 0; i < values.length; i++) values[i] = events[i] < 0 ? NaN : series[events[i]];
  return values;
}

function average(
  series: Float64Array,
  known: Int32Array,
  events: Int32Array,
  decay: number,
): Float64Array {
  const values = new Float64Array(events.length);
  const count = Math.min(MEMORY, Math.ceil(Math.log(LEAST_WEIGHT) / Math.log(decay)));
  for (let i = 0; i < values.length; i++) {
    let sum = 0;
    let total = 0;
    let weight = 1;
    for (let at = events[i] * MEMORY, end = at + count; at < end && known[at] >= 0; at++) {
      const value = series[known[at]];
      if (!Number.isNaN(value)) {
        sum += weight * value;
        total += weight;
      }
      weight *= decay;
    }
    values[i] = sum / total;
  }
  return values;
}

/** What features take from training. */
export interface Learned {
  /** The base of an event that knows no target at all: the median target. */
  readonly fallback: number;
  /** By input, 1 over its usual change: the measure of how alike two events are. */
  readonly scales: Readonly<Record<string, number>>;
}

/** Works out features for some events of a timeline. Training and live prediction both use it. */
export class FeatureMaker {
  readonly #readings = new Map<string, Float64Array>();
  readonly #moments = new Map<string, Int32Array>();
  #analogues?: ReturnType<typeof analogues>;

  constructor(
    readonly timeline: Timeline,
    readonly events: Int32Array,
    readonly learned: Learned,
  ) {}

  /** The events whose targets an event knows, of any key, the latest first. */
  knownTo(event: number): Int32Array {
    const known = this.timeline.known.subarray(event * MEMORY, (event + 1) * MEMORY);
    const end = known.indexOf(-1);
    return end < 0 ? known : known.subarray(0, end);
  }

  numbers({ of, minus, bounds = [-Infinity, Infinity] }: Feature): Float64Array {
    const first = this.read(of);
    const second = minus && this.read(minus);
    const [low, high] = bounds;
    const values = new Float64Array(first.length);
    for (let i = 0; i < values.length; i++) {
      values[i] = within(second ? first[i] - second[i] : first[i], low, high);
    }
    return values;
  }

  /** A feature of text. A level that it did not have in training is missing. */
  texts({ of, levels = [] }: Feature): (string | null)[] {
    const signal = this.timeline.signals.get(of.signal ?? '');
    return Array.from(this.events, (event) => {
      const text = signal ? textAt(signal, event) : null;
      return text !== null && levels.includes(text) ? text : null;
    });
  }

  /** The result is shared, so it must not be modified. */
  read(reading: Reading): Float64Array {
    const { signal, builtIn, at, n } = reading;
    const id = `${builtIn} ${at} ${n} ${signal}`;
    let values = this.#readings.get(id);
    if (!values) this.#readings.set(id, (values = this.#compute(reading)));
    return values;
  }

  #compute({ signal, builtIn, at = 'now', n = 1 }: Reading): Float64Array {
    const { timeline, events } = this;
    const { times, targets, known } = timeline;
    const each = (value: (event: number, i: number) => number): Float64Array => {
      const values = new Float64Array(events.length);
      for (let i = 0; i < values.length; i++) values[i] = value(events[i], i);
      return values;
    };
    const turn = (event: number): number => (2 * Math.PI * (times[event] % DAY)) / DAY;
    switch (builtIn) {
      case 'base': {
        const last = this.read({ builtIn: 'target', at: 'known', n: 1 });
        if (!last.includes(NaN)) return last;
        const usual = this.read({ builtIn: 'target', at: 'average', n: BASE_DECAY });
        return each(
          (_, i) =>
            [last[i], usual[i]].find((value) => !Number.isNaN(value)) ?? this.learned.fallback,
        );
      }
      case 'time':
        // Counted from the event's own time, which keeps an age exact however large the times are.
        return gather(times, this.#eventsAt(at === 'average' ? 'now' : at, n)).map(
          (time, i) => (time - times[events[i]]) / timeline.step,
        );
      case 'position':
        return each((event) => this.#walk(event, MEMORY).count);
      case 'swing':
        return each((event) => {
          let sum = 0;
          let count = 0;
          for (let at = event * MEMORY; count < n && known[at + 1] >= 0; at++, count++) {
            sum += Math.abs(targets[known[at]] - targets[known[at + 1]]);
          }
          return sum / count;
        });
      case 'analogue':
      case 'novelty':
        this.#analogues ??= analogues(timeline, events, this.learned.scales);
        return builtIn === 'analogue' ? this.#analogues.estimates : this.#analogues.distances;
      case 'daySine':
        return each((event) => Math.sin(turn(event)));
      case 'dayCosine':
        return each((event) => Math.cos(turn(event)));
      case 'weekday':
        // Monday is 0. The epoch began on a Thursday.
        return each((event) => (((Math.floor(times[event] / DAY) + 3) % 7) + 7) % 7);
      default: {
        const series = builtIn ? targets : timeline.signals.get(signal ?? '')?.values;
        if (!series) return each(() => NaN);
        return at === 'average'
          ? average(series, known, events, n)
          : gather(series, this.#eventsAt(at, n));
      }
    }
  }

  #eventsAt(at: 'now' | 'lag' | 'known' | 'first', n: number): Int32Array {
    if (at === 'now') return this.events;
    const { previous, prior, restarts } = this.timeline;
    const id = `${at} ${n}`;
    const found =
      this.#moments.get(id) ??
      this.events.map((event) => {
        if (at === 'lag') {
          let earlier = previous[event];
          for (let back = 1; back < n && earlier >= 0; back++) earlier = prior[earlier];
          return earlier >= restarts[event] ? earlier : -1;
        }
        const { count, reached } = this.#walk(event, at === 'first' ? MEMORY : n);
        return at === 'first' || count === n ? reached : -1;
      });
    this.#moments.set(id, found);
    return found;
  }

  /** Goes back through at most `most` known events of the same key. */
  #walk(event: number, most: number): { count: number; reached: number } {
    const { known, keys } = this.timeline;
    let count = 0;
    let reached = -1;
    for (
      let at = event * MEMORY, end = at + MEMORY;
      at < end && count < most && known[at] >= 0;
      at++
    ) {
      if (keys[known[at]] !== keys[event]) continue;
      reached = known[at];
      count++;
    }
    return { count, reached };
  }
}
