import { clip, dot } from '@hm/core';
import { addColumns, plus, project } from '../numeric/algebra.js';
import { solveRidge } from '../numeric/cholesky.js';
import { gram } from '../numeric/gram.js';
import { ArimaFilter, type Arima, type Gains } from './filter.js';

export type Order = readonly [ar: number, differences: number, ma: number];

/**
 * The likelihood at one point. With the variance profiled out, the exact likelihood is highest where
 * the sum of squares of `residuals` is least: the innovations times their mean standard deviation.
 */
export interface Point {
  /** The AR and then the MA parameters, on a scale where every value is allowed. */
  free: Float64Array;
  beta: Float64Array;
  process: Arima;
  filter: ArimaFilter;
  gains: Gains;
  /** The target less the regression. */
  errors: Float64Array;
  residuals: Float64Array;
  squares: number;
}

/** The search ends when a step gains less log-likelihood than this. */
const TOLERANCE = 1e-6;
const MAX_ROUNDS = 50;
const MAX_PROCESS_STEPS = 30;

/** Keeps a partial autocorrelation 2e-6 away from ±1, where the variance would be infinite. */
const FREE_LIMIT = 7;
const MAX_MOVE = 1;
const NUDGE = 1e-6;

/** Durbin and Levinson's recursion: any partial autocorrelations give a stationary polynomial. */
function stationary(free: Float64Array): number[] {
  return free.reduce<number[]>((earlier, value) => {
    const partial = Math.tanh(value);
    return [...earlier.map((term, i) => term - partial * earlier[earlier.length - 1 - i]), partial];
  }, []);
}

/** A series' innovations, scaled as `Point.residuals` are. */
function whiten(filter: ArimaFilter, gains: Gains, series: Float64Array): Float64Array {
  const white = new Float64Array(series.length);
  filter.run(series, gains, white);
  const scale = Math.exp(gains.logVariance / (2 * gains.count));
  for (let i = 0; i < white.length; i++) white[i] *= scale;
  return white;
}

/** Maximises the exact Gaussian likelihood by Levenberg and Marquardt's method. */
export class Likelihood {
  constructor(
    readonly columns: Float64Array[],
    readonly target: Float64Array,
    readonly order: Order,
  ) {}

  /**
   * Steps in the process alone filter one series and are cheap. Steps in all the parameters filter
   * every input, so the two alternate, and few of the costly ones are needed.
   */
  maximise(): { best: Point; converged: boolean } {
    const [ar, , ma] = this.order;
    const white = this.#at(new Float64Array(ar + ma), new Float64Array(this.columns.length));
    const ordinary = this.#regress(white);
    // A mixed model can have several peaks. The second start is a slow level seen through noise.
    const starts = [ordinary];
    if (ar > 0 && ma > 0) {
      starts.push(this.#at(white.free.with(0, 2).with(ar, 1), ordinary.beta, ordinary.errors));
    }
    let best = starts
      .map((start) => this.#fitProcess(start))
      .reduce((a, b) => (b.squares < a.squares ? b : a));
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const before = best;
      best = this.#fitProcess(this.#step(best, this.columns));
      if (!gained(before, best)) return { best, converged: true };
    }
    return { best, converged: false };
  }

  #at(
    free: Float64Array,
    beta: Float64Array,
    errors = addColumns(this.target.slice(), this.columns, beta, -1),
  ): Point {
    const [terms, differences] = this.order;
    const ma = stationary(free.subarray(terms)).map((value) => 0 - value);
    const process = { ar: stationary(free.subarray(0, terms)), differences, ma };
    const filter = new ArimaFilter(process);
    const gains = filter.gains(this.target);
    const residuals = whiten(filter, gains, errors);
    const squares = filter.isStationary ? dot(residuals, residuals) : NaN;
    return { free, beta, process, filter, gains, errors, residuals, squares };
  }

  /** Generalised least squares, with the process held. */
  #regress({ filter, gains, residuals, free, beta }: Point): Point {
    const white = this.columns.map((column) => whiten(filter, gains, column));
    const move = solveRidge(gram(white), project(white, residuals), () => 0);
    return this.#at(free, plus(beta, move));
  }

  #fitProcess(start: Point): Point {
    let point = start;
    for (let step = 0; step < MAX_PROCESS_STEPS && point.free.length > 0; step++) {
      const before = point;
      point = this.#step(point, []);
      if (!gained(before, point)) break;
    }
    return point;
  }

  /** One step in the process and the coefficients of `columns`, damped until it gains. */
  #step(point: Point, columns: Float64Array[]): Point {
    const { free, beta, errors, residuals, filter, gains } = point;
    const slopes = Array.from(free, (value, j) => {
      const nudge = value > 0 ? -NUDGE : NUDGE;
      const slope = this.#at(free.with(j, value + nudge), beta, errors).residuals;
      for (let i = 0; i < slope.length; i++) slope[i] = (residuals[i] - slope[i]) / nudge;
      return Number.isFinite(dot(slope, slope)) ? slope : slope.fill(0);
    });
    slopes.push(...columns.map((column) => whiten(filter, gains, column)));
    const products = gram(slopes);
    const right = project(slopes, residuals);
    const moved = (move: Float64Array, length: number): Point => {
      const next = free.map((value, j) => clip(value + length * move[j], FREE_LIMIT));
      if (columns.length === 0) return this.#at(next, beta, errors);
      return this.#at(next, plus(beta, move.subarray(free.length), length));
    };
    for (let damping = 1e-9; damping < 1e4; damping *= 10) {
      const move = solveRidge(products, right, (j) =>
        j < free.length ? damping * point.squares : 0,
      );
      if (free.some((_, j) => Math.abs(move[j]) > MAX_MOVE)) continue;
      const expected = dot(move, right);
      if (expected <= 1e-15 * point.squares) break;
      const next = moved(move, 1);
      // A parabola through both ends corrects a length that the linear model misjudged.
      const achieved = (point.squares - next.squares) / expected;
      const length = Math.min(4, 1 / Math.max(2 - achieved, 0));
      const other = Math.abs(length - 1) > 0.2 ? moved(move, length) : next;
      const better = other.squares < next.squares ? other : next;
      if (better.squares < point.squares) return better;
      damping *= 10;
    }
    return point;
  }
}

const gained = (before: Point, after: Point): boolean =>
  (before.gains.count / 2) * Math.log(before.squares / after.squares) > TOLERANCE;
