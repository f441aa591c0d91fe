import { clip, quantile } from '@hm/core';
import { percent, rounded } from '../evaluate/words.js';
import { autoregressiveTime, firstAutocorrelation } from '../numeric/autocorrelation.js';
import { meanOf } from '../numeric/moments.js';
import { orNull, stretchesOf, type Finding } from './findings.js';
import { MeanShiftTest } from './mean-shift.js';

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

/**
 * The smallest changes worth a finding, chosen by judgement: three factors on the error, a bias in
 * mean errors, and a fall in coverage.
 */
const MIN_CHANGE = { relativeError: 1.2, behind: 1.05, error: 1.5, bias: 0.5, coverage: 0.05 };

type Outcomes = readonly Outcome[];

const meanSize = (errors: number[]): number => meanOf(errors.map(Math.abs));
const errorsOf = (outcomes: Outcomes): number[] => outcomes.map(({ error }) => error);
const withBaseline = (outcomes: Outcomes): Outcomes =>
  outcomes.filter(({ baselineError }) => baselineError !== null);
const baselineErrorsOf = (outcomes: Outcomes): number[] =>
  outcomes.map(({ baselineError }) => baselineError).filter((error) => error !== null);
const missesOf = (outcomes: Outcomes): number[] =>
  outcomes.filter(({ covered }) => covered !== null).map(({ covered }) => Number(!covered));

/** The sizes of the errors' AR(1) innovations, which show a change of scale even amid long streaks. */
const innovationsOf = (errors: number[], autocorrelation: number): number[] =>
  errors.slice(1).map((error, i) => Math.abs(error - autocorrelation * errors[i]));

export function performanceOf(outcomes: Outcomes): Performance {
  return {
    count: outcomes.length,
    mae: orNull(meanSize(errorsOf(outcomes))),
    baselineMae: orNull(meanSize(baselineErrorsOf(outcomes))),
    bias: orNull(meanOf(errorsOf(outcomes))),
    coverage: orNull(1 - meanOf(missesOf(outcomes))),
  };
}

/** Judges recent outcomes against the test's. A change must be both real and large enough to matter. */
export class PerformanceTests {
  /** How the model did in the test. */
  readonly reference: Performance;
  /** The same over the rows that have a baseline. */
  readonly #paired: Performance;
  readonly #level: number;
  /** Errors are winsorised at this, so that a few outliers neither raise an alarm nor hide one. */
  readonly #limit: number;
  readonly #ratio: number;
  readonly #autocorrelation: number;
  readonly #innovationLimit: number;
  readonly #tests: Record<'error' | 'size' | 'innovation' | 'excess' | 'miss', MeanShiftTest>;

  constructor(test: Outcomes, level: number) {
    const sizes = errorsOf(test).map(Math.abs);
    const pooled = [...sizes, ...baselineErrorsOf(test).map(Math.abs)];
    this.reference = performanceOf(test);
    this.#paired = performanceOf(withBaseline(test));
    this.#level = level;
    this.#limit = 3 * quantile(pooled, 0.95) || Infinity;
    this.#ratio = this.#ratioOf(test);
    const edge = quantile(sizes, level);
    const errors = this.#winsorised(errorsOf(test));
    // A short test can understate the correlation time of sizes and misses, so the errors' own bounds it.
    const time = autoregressiveTime(errors);
    this.#autocorrelation = Math.max(0, firstAutocorrelation(errors));
    this.#innovationLimit =
      2 * quantile(innovationsOf(errors, this.#autocorrelation), 0.95) || Infinity;
    this.#tests = {
      error: new MeanShiftTest(errors, time, 0),
      size: new MeanShiftTest(this.#winsorised(sizes), time / 2),
      innovation: new MeanShiftTest(this.#innovations(errors), 1),
      excess: new MeanShiftTest(this.#excesses(test), time / 2),
      miss: new MeanShiftTest(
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

  #winsorised(errors: number[]): number[] {
    return errors.map((error) => clip(error, this.#limit));
  }

  #innovations(errors: number[]): number[] {
    return innovationsOf(errors, this.#autocorrelation).map((size) =>
      Math.min(this.#innovationLimit, size),
    );
  }

  /** The model's mean error over the baseline's, or 1 where that says nothing. */
  #ratioOf(outcomes: Outcomes): number {
    const paired = withBaseline(outcomes);
    const [ours, theirs] = [errorsOf, baselineErrorsOf].map((of) =>
      meanSize(this.#winsorised(of(paired))),
    );
    return ours / theirs || 1;
  }

  /** How much each error exceeds what the baseline's error would suggest, going by the test. */
  #excesses(outcomes: Outcomes): number[] {
    const paired = withBaseline(outcomes);
    const theirs = this.#winsorised(baselineErrorsOf(paired));
    const ratio = Number.isFinite(this.#ratio) ? this.#ratio : 1;
    return this.#winsorised(errorsOf(paired)).map(
      (e, i) => Math.abs(e) - ratio * Math.abs(theirs[i]),
    );
  }

  #againstBaseline(outcomes: Outcomes): Finding | undefined {
    const ratio = this.#ratioOf(outcomes);
    const matters =
      ratio > MIN_CHANGE.relativeError * this.#ratio ||
      (ratio > MIN_CHANGE.behind && this.#ratio <= 1);
    if (!matters || this.#paired.count === 0) return undefined;
    if (!this.#tests.excess.isAbove(this.#excesses(outcomes))) return undefined;
    const pair = ({ mae, baselineMae }: Performance): string =>
      `${rounded(mae ?? 0)} against ${rounded(baselineMae ?? 0)}`;
    const change = ratio > 1 ? 'fallen behind' : 'lost much of its lead over';
    const sentence = `The model has ${change} the baseline: its mean error over the last ${outcomes.length} results is ${pair(performanceOf(outcomes))}, and in its test it was ${pair(this.#paired)}.`;
    return { kind: 'baseline', action: 'retrain', sentence };
  }

  #bias(outcomes: Outcomes): Finding | undefined {
    const { error, size } = this.#tests;
    const errors = this.#winsorised(errorsOf(outcomes));
    const side = Math.sign(meanOf(errors));
    const leaning = errors.map((value) => side * value);
    // Only bias beyond the test's, on the same side, counts.
    const usual = Math.max(0, side * error.mean);
    if (meanOf(leaning) - usual <= MIN_CHANGE.bias * size.mean || !error.isAbove(leaning, usual)) {
      return undefined;
    }
    const sentence = `Forecasts have run ${side > 0 ? 'high' : 'low'} by ${rounded(Math.abs(meanOf(errorsOf(outcomes))))} on average over the last ${outcomes.length} results. The mean error in the test was ${rounded(this.reference.mae ?? 0)}.`;
    return { kind: 'bias', action: 'retrain', sentence };
  }

  #coverage(outcomes: Outcomes): Finding | undefined {
    const misses = missesOf(outcomes);
    const coverage = 1 - meanOf(misses);
    if (coverage > this.#level - MIN_CHANGE.coverage) return undefined;
    if (!this.#tests.miss.isMoreOften(misses, 1 - this.#level)) return undefined;
    const sentence = `The ${percent(this.#level)} intervals held only ${percent(coverage)} of the last ${misses.length} results.`;
    return { kind: 'coverage', action: 'retrain', sentence };
  }

  /** Where the baseline suffers as much, the plant is harder to forecast and the model is not to blame. */
  #error(outcomes: Outcomes): Finding | undefined {
    const { size, innovation } = this.#tests;
    const errors = this.#winsorised(errorsOf(outcomes));
    const sizes = errors.map(Math.abs);
    if (meanOf(sizes) <= MIN_CHANGE.error * size.mean) return undefined;
    if (!size.isAbove(sizes) && !innovation.isAbove(this.#innovations(errors))) return undefined;
    const hasBaseline = this.#paired.count > 0 && withBaseline(outcomes).length > 0;
    const isShared =
      hasBaseline && this.#ratioOf(outcomes) <= Math.max(1, MIN_CHANGE.relativeError * this.#ratio);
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
