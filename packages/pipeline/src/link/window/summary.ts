/**
 * A summary of a run of samples is a few numbers from which every statistic but the median follows,
 * and two summaries merge into one. Its fields come in tiers, and it is only as wide as needed.
 */
export const FIRST_TIME = 0;
export const LAST_TIME = 1;
/** The last sample's value, or NaN if that sample ended a hold. */
export const HELD = 2;
const COUNT = 3;
const SUM = 4;
/** Sums over v, each value less the first. That keeps them small, and at 0 for a constant tag. */
const FIRST_VALUE = 5;
const SUM_V = 6;
const SUM_VV = 7;
const MIN = 8;
const MAX = 9;
/** The integral of the held value from the first sample to the last, and the time that it covers. */
const AREA = 10;
const COVERED = 11;
/** Sums over t, each value's time less the first value's. */
const FIRST_VALUE_TIME = 12;
const SUM_T = 13;
const SUM_TT = 14;
const SUM_TV = 15;

/** The width of summary that each statistic needs. */
export const WIDTHS = {
  last: HELD + 1,
  age: HELD + 1,
  median: HELD + 1,
  count: SUM_VV + 1,
  sum: SUM_VV + 1,
  mean: SUM_VV + 1,
  sd: SUM_VV + 1,
  min: MAX + 1,
  max: MAX + 1,
  timeWeightedMean: COVERED + 1,
  slope: SUM_TV + 1,
};

/** What can be asked of a window. */
export type Statistic = keyof typeof WIDTHS;

export const STATISTICS = /* @__PURE__ */ Object.keys(WIDTHS) as Statistic[];

/** The width of summary that gives all of these statistics. */
export const widthFor = (statistics: readonly Statistic[]): number =>
  statistics.reduce((width, statistic) => Math.max(width, WIDTHS[statistic]), HELD + 1);

/** A summary being built. Adding a run in one call or in several gives the same bits. */
export class Summary {
  readonly fields: Float64Array;

  constructor(
    width: number,
    readonly maxHold: number,
  ) {
    this.fields = new Float64Array(width);
    this.clear();
  }

  get isEmpty(): boolean {
    return Number.isNaN(this.fields[FIRST_TIME]);
  }

  clear(): void {
    const s = this.fields;
    for (let field = COUNT; field < s.length; field++) s[field] = 0;
    s[FIRST_TIME] = s[LAST_TIME] = s[HELD] = NaN;
    if (s.length > MAX) {
      s[MIN] = Infinity;
      s[MAX] = -Infinity;
    }
  }

  /** Adds the samples from `from` up to `to`, which follow those already here. */
  add(times: Float64Array, values: Float64Array, from: number, to: number): void {
    if (from >= to) return;
    const s = this.fields;
    if (s.length > SUM_VV) {
      if (s[COUNT] === 0) this.#setOrigin(times, values, from, to);
      this.#addTotals(values, from, to);
    }
    if (s.length > MAX) this.#addExtremes(values, from, to);
    if (s.length > COVERED) this.#addArea(times, values, from, to);
    if (s.length > SUM_TV) this.#addTrend(times, values, from, to);
    if (this.isEmpty) s[FIRST_TIME] = times[from];
    s[LAST_TIME] = times[to - 1];
    s[HELD] = values[to - 1];
  }

  /** Adds the summary that starts at `other[at]`, whose samples follow those already here. */
  merge(other: Float64Array, at: number): void {
    const s = this.fields;
    if (s.length > SUM_VV && other[at + COUNT] > 0) this.#mergeSums(other, at);
    if (s.length > COVERED) {
      this.#hold(s[HELD], Math.min(other[at + FIRST_TIME] - s[LAST_TIME], this.maxHold));
      s[AREA] += other[at + AREA];
      s[COVERED] += other[at + COVERED];
    }
    if (s.length > MAX) {
      s[MIN] = Math.min(s[MIN], other[at + MIN]);
      s[MAX] = Math.max(s[MAX], other[at + MAX]);
    }
    if (this.isEmpty) s[FIRST_TIME] = other[at + FIRST_TIME];
    s[LAST_TIME] = other[at + LAST_TIME];
    s[HELD] = other[at + HELD];
  }

  /** A statistic that depends on the samples alone. `sd` uses n − 1; `slope` is by least squares. */
  get(statistic: 'count' | 'sum' | 'mean' | 'min' | 'max' | 'sd' | 'slope'): number {
    const s = this.fields;
    const count = s[COUNT];
    switch (statistic) {
      case 'count':
        return count;
      case 'sum':
        return s[SUM];
      case 'mean':
        // Rounding must not carry the mean of a constant tag off its value.
        return count > 0 && s[SUM_V] === 0 ? s[FIRST_VALUE] : s[SUM] / count;
      case 'min':
        return count > 0 ? s[MIN] : NaN;
      case 'max':
        return count > 0 ? s[MAX] : NaN;
      case 'sd':
        return Math.sqrt(Math.max(0, s[SUM_VV] - s[SUM_V] ** 2 / count) / (count - 1));
      case 'slope':
        return (s[SUM_TV] - (s[SUM_T] * s[SUM_V]) / count) / (s[SUM_TT] - s[SUM_T] ** 2 / count);
    }
  }

  /**
   * The mean of the held value from `from` to `to`, over the time that any value is held. The
   * sample before the window, `before` at `beforeTime`, is carried in.
   */
  timeWeightedMean(from: number, to: number, beforeTime: number, before: number): number {
    const s = this.fields;
    const firstTime = this.isEmpty ? to : s[FIRST_TIME];
    const lead = Number.isNaN(before) ? 0 : Math.min(firstTime, beforeTime + this.maxHold) - from;
    const tail = Number.isNaN(s[HELD]) ? 0 : Math.min(to - s[LAST_TIME], this.maxHold);
    const area = (lead > 0 ? before * lead : 0) + s[AREA] + (tail > 0 ? s[HELD] * tail : 0);
    const covered = Math.max(0, lead) + s[COVERED] + tail;
    return covered > 0 ? area / covered : s[HELD];
  }

  #hold(value: number, span: number): void {
    if (Number.isNaN(value)) return;
    this.fields[AREA] += value * span;
    this.fields[COVERED] += span;
  }

  #setOrigin(times: Float64Array, values: Float64Array, from: number, to: number): void {
    const s = this.fields;
    while (from < to && Number.isNaN(values[from])) from++;
    if (from === to) return;
    s[FIRST_VALUE] = values[from];
    if (s.length > SUM_TV) s[FIRST_VALUE_TIME] = times[from];
  }

  #addTotals(values: Float64Array, from: number, to: number): void {
    const s = this.fields;
    const firstValue = s[FIRST_VALUE];
    let count = 0;
    let sum = s[SUM];
    let sumV = s[SUM_V];
    let sumVV = s[SUM_VV];
    for (let i = from; i < to; i++) {
      const value = values[i];
      if (Number.isNaN(value)) continue;
      const v = value - firstValue;
      count++;
      sum += value;
      sumV += v;
      sumVV += v * v;
    }
    s[COUNT] += count;
    s[SUM] = sum;
    s[SUM_V] = sumV;
    s[SUM_VV] = sumVV;
  }

  #addExtremes(values: Float64Array, from: number, to: number): void {
    let min = this.fields[MIN];
    let max = this.fields[MAX];
    for (let i = from; i < to; i++) {
      if (values[i] < min) min = values[i];
      if (values[i] > max) max = values[i];
    }
    this.fields[MIN] = min;
    this.fields[MAX] = max;
  }

  #addArea(times: Float64Array, values: Float64Array, from: number, to: number): void {
    const { fields: s, maxHold } = this;
    this.#hold(s[HELD], Math.min(times[from] - s[LAST_TIME], maxHold));
    let area = s[AREA];
    let covered = s[COVERED];
    for (let i = from; i + 1 < to; i++) {
      if (Number.isNaN(values[i])) continue;
      const gap = times[i + 1] - times[i];
      const span = gap < maxHold ? gap : maxHold;
      area += values[i] * span;
      covered += span;
    }
    s[AREA] = area;
    s[COVERED] = covered;
  }

  #addTrend(times: Float64Array, values: Float64Array, from: number, to: number): void {
    const s = this.fields;
    const firstValue = s[FIRST_VALUE];
    const firstTime = s[FIRST_VALUE_TIME];
    let sumT = s[SUM_T];
    let sumTT = s[SUM_TT];
    let sumTV = s[SUM_TV];
    for (let i = from; i < to; i++) {
      const v = values[i] - firstValue;
      if (Number.isNaN(v)) continue;
      const t = times[i] - firstTime;
      sumT += t;
      sumTT += t * t;
      sumTV += t * v;
    }
    s[SUM_T] = sumT;
    s[SUM_TT] = sumTT;
    s[SUM_TV] = sumTV;
  }

  /** Moves the other's sums to this origin: Σ(a + x)(b + y) = Σab + xΣb + yΣa + nxy. */
  #mergeSums(other: Float64Array, at: number): void {
    const s = this.fields;
    const isFirst = s[COUNT] === 0;
    if (isFirst) s[FIRST_VALUE] = other[at + FIRST_VALUE];
    const count = other[at + COUNT];
    const sumV = other[at + SUM_V];
    const v = other[at + FIRST_VALUE] - s[FIRST_VALUE];
    s[COUNT] += count;
    s[SUM] += other[at + SUM];
    s[SUM_V] += sumV + count * v;
    s[SUM_VV] += other[at + SUM_VV] + 2 * v * sumV + count * v * v;
    if (s.length <= SUM_TV) return;
    if (isFirst) s[FIRST_VALUE_TIME] = other[at + FIRST_VALUE_TIME];
    const sumT = other[at + SUM_T];
    const t = other[at + FIRST_VALUE_TIME] - s[FIRST_VALUE_TIME];
    s[SUM_T] += sumT + count * t;
    s[SUM_TT] += other[at + SUM_TT] + 2 * t * sumT + count * t * t;
    s[SUM_TV] += other[at + SUM_TV] + t * sumV + v * sumT + count * t * v;
  }
}
