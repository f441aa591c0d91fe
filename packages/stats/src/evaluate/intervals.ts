import {
  check,
  firstFrom,
  HmError,
  presentValues,
  quantile,
  quantileSorted,
  readNumber,
  readOptions,
  readSaved,
  readVector,
  type Envelope,
  type Target,
} from '@hm/core';
import { meanOf } from '../numeric/moments.js';

const ENVELOPE = { format: 'hm-intervals', version: 1 } as const;

export interface IntervalOptions {
  /** The share of results that intervals should hold. Default: 0.9. */
  level?: number;
  /** How many further forecasts are made before a result arrives. Default: 0. */
  delay?: number;
  /** How many past errors set the width, up to 100,000. Default: 500. */
  window?: number;
  /** About how many errors count as recent. Default: 20. */
  memory?: number;
  /** How fast misses widen the intervals and hits narrow them. Default: 0.08, and less beyond a `delay` of 10. */
  rate?: number;
}

/** An interval as it was issued. Keep it until its result arrives. */
export interface IssuedInterval {
  forecast: number;
  lower: number;
  upper: number;
  /** The size of recent errors when it was issued. If it was not kept, the present size stands in. */
  scale?: number;
}

interface IntervalState extends Required<Omit<IntervalOptions, 'delay'>> {
  /** Exponential means of the absolute error, over `memory` and over `window` results. */
  recent: number;
  usual: number;
  /** The last absolute error. */
  previous: number;
  /** The latest absolute errors, each over the scale at which its interval was issued. */
  scores: number[];
  /** The logarithm of the factor that misses and hits have put on the width. */
  correction: number;
}

export type SavedIntervals = Envelope<typeof ENVELOPE.format> & IntervalState;

// These constants and the default rate are set by hand. The simulated errors of
// bench/learners/processes.ts measure the coverage that they give.

/** The usual error's part in the scale, which keeps it from vanishing while a target stands still. */
const USUAL_SHARE = 0.3;

/** An error counts in the scale as at most this many scales, unless the previous one was as large. */
const MAX_SPIKE = 6;

/** The smallest half-width, in scales. The correction is a factor, so it could not widen a width of 0. */
const MIN_SCORE = 0.25;

/** Bounds on the correction, so that a long run of hits or misses is soon undone. */
const CORRECTION = { min: -1.5, max: 3 };

const scaleOf = ({ recent, usual }: IntervalState): number =>
  (1 - USUAL_SHARE) * recent + USUAL_SHARE * usual;

/**
 * The score that the next stays under with a chance of `level`. It passes the largest of n with a
 * chance of 1 / (n + 1). Where that is too often, the tail goes on as an exponential one whose mean
 * is estimated from the scores, which for the next score is Lomax's distribution.
 */
function conformalQuantile(sorted: readonly number[], level: number): number {
  const count = sorted.length;
  const share = level * (1 + 1 / count);
  if (share <= 1) return quantileSorted(sorted, share);
  const tooOften = 1 / ((count + 1) * (1 - level));
  return sorted[count - 1] + meanOf(sorted) * count * (tooOften ** (1 / count) - 1);
}

/** Moves the scale on by one absolute error. */
function learn(state: IntervalState, size: number): void {
  const counted = Math.min(size, Math.max(MAX_SPIKE * scaleOf(state), state.previous) || size);
  state.recent += (counted - state.recent) / state.memory;
  state.usual += (counted - state.usual) / state.window;
  state.previous = size;
}

/**
 * Adaptive conformal intervals. The half-width is the size of recent errors, times the conformal
 * quantile of past errors in those units, times a correction that integrates misses against their
 * target rate (Gibbs and Candès, 2021; Angelopoulos, Candès and Tibshirani, 2023). While the
 * correction stays in bounds, coverage over n results is off by its change / (rate × n).
 */
export class AdaptiveIntervals {
  readonly #state: IntervalState;
  /** The scores in rising order. */
  readonly #sorted: number[];

  /** @internal */
  constructor(state: IntervalState) {
    this.#state = state;
    this.#sorted = Array.from(new Float64Array(state.scores).sort());
  }

  get level(): number {
    return this.#state.level;
  }

  /** The interval around a forecast. It changes nothing. */
  interval(forecast: number): Required<IssuedInterval> {
    const centre = readNumber(forecast, 'forecast');
    const { scores, level, correction } = this.#state;
    const score = scores.length > 0 ? conformalQuantile(this.#sorted, level) : 1;
    const scale = scaleOf(this.#state);
    const half = scale * Math.max(MIN_SCORE, score) * Math.exp(correction);
    return { forecast: centre, lower: centre - half, upper: centre + half, scale };
  }

  /** Takes in a result with the interval that was issued for it. A missing result changes nothing. */
  update(actual: number | null | undefined, issued: IssuedInterval): void {
    const state = this.#state;
    const value = readNumber(actual, 'actual', { missing: true });
    if (Number.isNaN(value)) return;
    const given = issued as Partial<IssuedInterval> | undefined;
    const forecast = readNumber(given?.forecast, "The interval's forecast");
    const lower = readNumber(given?.lower, "The interval's lower");
    const upper = readNumber(given?.upper, "The interval's upper");
    const scale = readNumber(issued.scale ?? scaleOf(state), "The interval's scale");
    this.#keep(Math.abs((value - forecast) / scale));
    learn(state, Math.abs(value - forecast));
    const excess = Number(value < lower || value > upper) - (1 - state.level);
    const correction = state.correction + state.rate * excess;
    state.correction = Math.max(CORRECTION.min, Math.min(CORRECTION.max, correction));
  }

  #keep(score: number): void {
    if (!Number.isFinite(score)) return;
    const { scores, window } = this.#state;
    const sorted = this.#sorted;
    const placeOf = (value: number): number => firstFrom(sorted, value, 0, sorted.length);
    sorted.splice(placeOf(score), 0, score);
    if (scores.push(score) > window) sorted.splice(placeOf(scores.shift() ?? 0), 1);
  }

  toJSON(): SavedIntervals {
    return { ...ENVELOPE, ...this.#state, scores: [...this.#state.scores] };
  }
}

const settingChecks = () => ({
  level: check.number({ above: 0, below: 1 }),
  window: check.integer({ min: 10, max: 100_000 }),
  memory: check.number({ min: 1 }),
  rate: check.number({ min: 0, max: 1 }),
});

/**
 * Starts intervals from a model's errors on rows that it was not fitted on, in time order.
 *
 * Where the errors are too few for the level, as under 99 are for 99%, an exponential tail carries
 * on from the largest. If more than the level's share of forecasts are exactly right, coverage is
 * at least that share.
 *
 * @example
 * const intervals = createIntervals(validationErrors, { level: 0.9 });
 * const issued = intervals.interval(forecast);
 * intervals.update(labResult, issued);
 */
export function createIntervals(errors: Target, options: IntervalOptions = {}): AdaptiveIntervals {
  const { delay = 0, ...given } = readOptions<IntervalOptions>('createIntervals', options, {
    ...settingChecks(),
    delay: check.integer({ min: 0 }),
  });
  const sizes = presentValues(readVector(errors, 'errors', { missing: true })).map(Math.abs);
  if (sizes.length === 0) {
    throw new HmError('missing-value', 'Intervals need at least one past error to start from.');
  }
  // Feedback that is both strong and late overshoots.
  const rate = Math.min(0.08, 0.8 / delay);
  const settings = { level: 0.9, window: 500, memory: 20, rate, ...given };
  const spike = MAX_SPIKE * quantile(sizes, 0.9) || Infinity;
  const usual = meanOf(sizes.map((size) => Math.min(size, spike)));
  const state = { ...settings, recent: usual, usual, previous: 0, scores: [], correction: 0 };
  const scales: number[] = [];
  const scores: number[] = [];
  sizes.forEach((size, i) => {
    scales.push(scaleOf(state));
    const score = size / scales[Math.max(0, i - delay)];
    if (Number.isFinite(score)) scores.push(score);
    learn(state, size);
  });
  return new AdaptiveIntervals({ ...state, scores: scores.slice(-state.window) });
}

/** Opens intervals that `JSON.stringify` wrote, from the text or the parsed object. */
export function loadIntervals(saved: string | object): AdaptiveIntervals {
  const size = check.number({ min: 0 });
  const body = check.object<IntervalState>({
    ...settingChecks(),
    recent: size,
    usual: size,
    previous: size,
    scores: check.array(size),
    correction: check.number(CORRECTION),
  });
  return new AdaptiveIntervals(readSaved(saved, ENVELOPE, body));
}
