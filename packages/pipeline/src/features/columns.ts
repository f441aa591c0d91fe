import { textAt, type Timeline } from '../history/timeline.js';
import { readerOf } from './families.js';
import { readingsOf, type Feature, type Reach, type Reader, type Reading } from './family.js';

export type Columns = Record<string, Float64Array | (string | null)[]>;

/** A value held between two bounds. NaN stays. */
export const within = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

export const read = (reading: Reading, timeline: Timeline, events: Int32Array): Float64Array =>
  readerOf(reading.kind).read(reading, timeline, events, new Map());

/** Works out some features for any events. A reading that several share is made once. */
export class FeatureColumns {
  readonly #readings: { reading: Reading; reader: Reader }[] = [];
  /** For each feature, where its readings stand among those. */
  readonly #places: number[][];

  constructor(readonly features: readonly Feature[]) {
    const places = new Map<string, number>();
    const placeOf = (reading: Reading): number => {
      const id = JSON.stringify(reading);
      const place =
        places.get(id) ?? this.#readings.push({ reading, reader: readerOf(reading.kind) }) - 1;
      places.set(id, place);
      return place;
    };
    this.#places = features.map((feature) => readingsOf(feature).map(placeOf));
  }

  /** How far back the features look. */
  get reach(): Required<Reach> {
    const each = this.#readings.map(({ reading, reader }) => reader.reach?.(reading) ?? {});
    return {
      events: Math.max(0, ...each.map(({ events = 0 }) => events)),
      results: Math.max(0, ...each.map(({ results = 0 }) => results)),
    };
  }

  of(timeline: Timeline, events: Int32Array): Columns {
    const shared = new Map<string, unknown>();
    const made = this.#readings.map(({ reading, reader }) =>
      reader.read(reading, timeline, events, shared),
    );
    const columns = Object.create(null) as Columns;
    this.features.forEach((feature, j) => {
      const places = this.#places[j];
      columns[feature.name] = feature.levels
        ? textsOf(feature, timeline, events)
        : numbersOf(feature, made[places[0]], made[places[1]]);
    });
    return columns;
  }
}

function numbersOf({ bounds }: Feature, first: Float64Array, second?: Float64Array): Float64Array {
  const low = bounds ? bounds[0] : -Infinity;
  const high = bounds ? bounds[1] : Infinity;
  const values = new Float64Array(first.length);
  for (let i = 0; i < values.length; i++) {
    values[i] = within(second ? first[i] - second[i] : first[i], low, high);
  }
  return values;
}

/** A level that the feature did not have in training is missing. */
function textsOf({ of, levels = [] }: Feature, timeline: Timeline, events: Int32Array) {
  const signal = timeline.signals.get(of.signal ?? '');
  return Array.from(events, (event) => {
    const text = textAt(signal, event);
    return text !== null && levels.includes(text) ? text : null;
  });
}
