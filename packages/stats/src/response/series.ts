import { dot, presentValues, quantiles } from '@hm/core';
import { meanAndSd } from '../numeric/moments.js';
import type { NumberColumn } from '../select/columns.js';

/** A column as the regressions take it. */
export interface Series {
  readonly name: string;
  /** In standard deviations from the mean. A missing value is the one before it. */
  readonly values: Float64Array;
  /** 1 where the row has a value of its own. */
  readonly isPresent: Float64Array;
  readonly mean: number;
  readonly sd: number;
}

/** A value is a slip of the pen if it lies this many widths beyond the range of 98% of them. */
const WILD_WIDTHS = 1.5;

export function seriesOf({ name, values: given }: NumberColumn): Series {
  const [low, high] = quantiles(given, [0.01, 0.99]);
  const margin = WILD_WIDTHS * (high - low) || Infinity;
  const tame = given.map((value) => (value < low - margin || value > high + margin ? NaN : value));
  const present = presentValues(tame);
  const varies = present.some((value) => value !== present[0]);
  const { mean, sd } = varies ? meanAndSd(present) : { mean: 0, sd: 0 };
  let held = present[0];
  return {
    name,
    values: tame.map((value) => {
      if (!Number.isNaN(value)) held = value;
      return varies ? (held - mean) / sd : 0;
    }),
    isPresent: tame.map((value) => Number(!Number.isNaN(value))),
    mean,
    sd,
  };
}

/** Some rows of a record that may have breaks. Before a break, a series is taken to have stood still. */
export class Rows {
  /** @param starts - For each row of the record, the first row of its unbroken run. */
  constructor(
    readonly starts: Int32Array,
    readonly indices: Int32Array = starts.map((_, row) => row),
  ) {}

  get count(): number {
    return this.indices.length;
  }

  where(test: (row: number) => boolean): Rows {
    return new Rows(this.starts, this.indices.filter(test));
  }

  /** These rows without the first of each run: as `rows` of the record, and as `places` among these. */
  afterFirst(): { rows: Rows; places: Rows } {
    const { indices, starts } = this;
    let first = 0;
    const firsts = indices.map((row, i) =>
      starts[row] === starts[indices[first]] ? first : (first = i),
    );
    const places = new Rows(firsts).where((i) => i > firsts[i]);
    return {
      rows: new Rows(
        starts,
        places.indices.map((i) => indices[i]),
      ),
      places,
    };
  }

  ones(): Float64Array {
    return new Float64Array(this.count).fill(1);
  }

  lag(values: Float64Array, lag: number): Float64Array {
    const { indices, starts } = this;
    const lagged = new Float64Array(indices.length);
    for (let i = 0; i < indices.length; i++) {
      lagged[i] = values[Math.max(starts[indices[i]], indices[i] - lag)];
    }
    return lagged;
  }

  /** Each lag from `first` to `last`. */
  lags(values: Float64Array, first: number, last: number): Float64Array[] {
    return Array.from({ length: last - first + 1 }, (_, k) => this.lag(values, first + k));
  }

  /** Values of these rows as a series of the whole record, with 0 in the other rows. */
  spread(values: Float64Array): Float64Array {
    const whole = new Float64Array(this.starts.length);
    this.indices.forEach((row, i) => (whole[row] = values[i]));
    return whole;
  }
}

/** A reading of a control, such as the flow beside its set-point, keeps within this share of its spread. */
const COPY_SPREAD = 0.5;

export function isCopy(series: Series, { values, mean, sd }: Series): boolean {
  const gaps = series.values.map(
    (value, i) => (series.mean - mean + series.sd * value) / sd - values[i],
  );
  return dot(gaps, gaps) < COPY_SPREAD ** 2 * gaps.length;
}
