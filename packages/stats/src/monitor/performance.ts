import { quantile } from '@hm/core';
import { autoregressiveTime, firstAutocorrelation, meanOf, meanSize } from '../evaluate/series.js';
import { percent, rounded } from '../evaluate/words.js';
import { stretchesOf, type Finding } from './findings.js';
import { Yardstick } from './yardstick.js';

/** A forecast once its result is known. Errors are forecast minus actual. */
export interface Outcome {
  error: number;
  baselineError: number | null;
  /** Whether its interval held the result. */
  covered: boolean | null;
}

/** How some forecasts did. A figure is `null` where nothing is known of it. */
export interface Performance {
  count: number;
  mae: number | null;
  baselineMae: number | null;
  bias: number | null;
  coverage: number | null;
}

/** The least changes that matter: in error, as a factor; in bias, in mean errors; in coverage. */
const LEAST = { lostEdge: 1.2, behind: 1.05, error: 1.5, bias: 0.5, coverage: 0.05 };

type Outcomes = readonly Outcome[];

const errorsOf = (outcomes: Outcomes): number[] => outcomes.map(({ error }) => error);
const withBaseline = (outcomes: Outcomes): Outcomes =>
  outcomes.filter(({ baselineError }) => baselineError !== null);
const baselineErrorsOf = (outcomes: Outcomes): number[] =>
  outcomes.map(({ baselineError }) => baselineError).filter((error) => error !== null);
const missesOf = (outcomes: Outcomes): number[] =>
  outcomes.filter(({ covered }) => covered !== null).map(({ covered }) => Number(!covered));

/** The size of what is new in each error. These show a change of scale that long streaks hide. */
const shocksOf = (errors: number[], carried: number): number[] =>
  errors.slice(1).map((error, i) => Math.abs(error - carried * errors[i]));

export function performanceOf(outcomes: Outcomes): Performance {
  const known = (value: number): number | null => (Number.isNaN(value) ? null : value);
  return {
    count: outcomes.length,
    mae: known(meanSize(errorsOf(outcomes))),
    baselineMae: known(meanSize(baselineErrorsOf(outcomes))),
    bias: known(meanOf(errorsOf(outcomes))),
    coverage: known(1 - meanOf(missesOf(outcomes))),
  };
}

/** Judges recent outcomes against the test's. A change must be both real and large enough to matter. */
export class PerformanceJudge {
  /** How the model did in the test. */
  readonly reference: Performance;
  /** The same over the rows that have a baseline. */
  readonly #paired: Performance;
  readonly #level: number;
  /** Errors are held within this, so that a few wild results neither raise an alarm nor hide one. */
  readonly #limit: number;
  readonly #ratio: number;
  /** The share of an error that carries over into the next. */
  readonly #carried: number;
  readonly #shockLimit: number;
  readonly #yardsticks: Record<'error' | 'size' | 'shock' | 'excess' | 'miss', Yardstick>;

  constructor(test: Outcomes, level: number) {
    const sizes = errorsOf(test).map(Math.abs);
    const pooled = [...sizes, ...baselineErrorsOf(test).map(Math.abs)];
    this.reference = performanceOf(test);
    this.#paired = performanceOf(withBaseline(test));
    this.#level = level;
    this.#limit = 3 * quantile(pooled, 0.95) || Infinity;
    this.#ratio = this.#ratioOf(test);
    const edge = quantile(sizes, level);
    const errors = this.#held(errorsOf(test));
    // A short test can hide streaks of large errors, but they follow from the errors' own.
    const time = autoregressiveTime(errors);
    this.#carried = Math.max(0, firstAutocorrelation(errors));
    this.#shockLimit = 2 * quantile(shocksOf(errors, this.#carried), 0.95) || Infinity;
    this.#yardsticks = {
      error: new Yardstick(errors, time, 0),
      size: new Yardstick(this.#held(sizes), time / 2),
      shock: new Yardstick(this.#shocks(errors), 1),
      excess: new Yardstick(this.#excesses(test), time / 2),
      miss: new Yardstick(
        sizes.map((size) => Number(size > edge)),
        time / 3,
      ),
    };
  }

  findings(outcomes: Outcomes, window: number): Finding[] {
    const first = (test: (stretch: Outcomes) => Finding | undefined, rows = outcomes): Finding[] =>
      stretchesOf(rows, window)
        .flatMap((stretch) => test(stretch) ?? [])
        .slice(0, 1);
    const withInterval = outcomes.filter(({ covered }) => covered !== null);
    return [
      ...first((stretch) => this.#againstBaseline(stretch), withBaseline(outcomes)),
      ...first((stretch) => this.#bias(stretch)),
      ...first((stretch) => this.#coverage(stretch), withInterval),
      ...first((stretch) => this.#error(stretch)),
    ];
  }

  #held(errors: number[]): number[] {
    return errors.map((error) => Math.max(-this.#limit, Math.min(this.#limit, error)));
  }

  #shocks(errors: number[]): number[] {
    return shocksOf(errors, this.#carried).map((size) => Math.min(this.#shockLimit, size));
  }

  /** The model's mean error over the baseline's, or 1 where that says nothing. */
  #ratioOf(outcomes: Outcomes): number {
    const paired = withBaseline(outcomes);
    const [ours, theirs] = [errorsOf, baselineErrorsOf].map((of) =>
      meanSize(this.#held(of(paired))),
    );
    return ours / theirs || 1;
  }

  /** How much each error exceeds what the baseline's error would suggest, going by the test. */
  #excesses(outcomes: Outcomes): number[] {
    const paired = withBaseline(outcomes);
    const theirs = this.#held(baselineErrorsOf(paired));
    const ratio = Number.isFinite(this.#ratio) ? this.#ratio : 1;
    return this.#held(errorsOf(paired)).map((e, i) => Math.abs(e) - ratio * Math.abs(theirs[i]));
  }

  #againstBaseline(outcomes: Outcomes): Finding | undefined {
    const ratio = this.#ratioOf(outcomes);
    const matters =
      ratio > LEAST.lostEdge * this.#ratio || (ratio > LEAST.behind && this.#ratio <= 1);
    if (!matters || this.#paired.count === 0) return undefined;
    if (!this.#yardsticks.excess.isAbove(this.#excesses(outcomes))) return undefined;
    const pair = ({ mae, baselineMae }: Performance): string =>
      `${rounded(mae ?? 0)} against ${rounded(baselineMae ?? 0)}`;
    const change = ratio > 1 ? 'fallen behind' : 'lost much of its lead over';
    const sentence = `The model has ${change} the baseline: its mean error over the last ${outcomes.length} results is ${pair(performanceOf(outcomes))}, and in its test it was ${pair(this.#paired)}.`;
    return { kind: 'baseline', action: 'retrain', sentence };
  }

  #bias(outcomes: Outcomes): Finding | undefined {
    const { error, size } = this.#yardsticks;
    const errors = this.#held(errorsOf(outcomes));
    const side = Math.sign(meanOf(errors));
    const leaning = errors.map((value) => side * value);
    // A bias that the test already had is no news, and losing it is no harm.
    const usual = Math.max(0, side * error.mean);
    if (meanOf(leaning) - usual <= LEAST.bias * size.mean || !error.isAbove(leaning, usual)) {
      return undefined;
    }
    const sentence = `Forecasts have run ${side > 0 ? 'high' : 'low'} by ${rounded(Math.abs(meanOf(errorsOf(outcomes))))} on average over the last ${outcomes.length} results. The mean error in the test was ${rounded(this.reference.mae ?? 0)}.`;
    return { kind: 'bias', action: 'retrain', sentence };
  }

  #coverage(outcomes: Outcomes): Finding | undefined {
    const misses = missesOf(outcomes);
    const coverage = 1 - meanOf(misses);
    if (coverage > this.#level - LEAST.coverage) return undefined;
    if (!this.#yardsticks.miss.isMoreOften(misses, 1 - this.#level)) return undefined;
    const sentence = `The ${percent(this.#level)} intervals held only ${percent(coverage)} of the last ${misses.length} results.`;
    return { kind: 'coverage', action: 'retrain', sentence };
  }

  /** Where the baseline suffers as much, the plant is harder to forecast and the model is not to blame. */
  #error(outcomes: Outcomes): Finding | undefined {
    const { size, shock } = this.#yardsticks;
    const errors = this.#held(errorsOf(outcomes));
    const sizes = errors.map(Math.abs);
    if (meanOf(sizes) <= LEAST.error * size.mean) return undefined;
    if (!size.isAbove(sizes) && !shock.isAbove(this.#shocks(errors))) return undefined;
    const hasBaseline = this.#paired.count > 0 && withBaseline(outcomes).length > 0;
    const isShared =
      hasBaseline && this.#ratioOf(outcomes) <= Math.max(1, LEAST.lostEdge * this.#ratio);
    const risen = `The mean error has risen to ${rounded(meanSize(errorsOf(outcomes)))} over the last ${outcomes.length} results, from ${rounded(this.reference.mae ?? 0)} in the test.`;
    return {
      kind: 'error',
      action: isShared ? 'watch' : 'retrain',
      sentence: isShared
        ? `${risen} The baseline's has risen too, so the process may just be harder to forecast.`
        : risen,
    };
  }
}
