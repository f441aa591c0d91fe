import {
  check,
  dot,
  matchFeatures,
  readSaved,
  type Check,
  type Envelope,
  type FeaturesFor,
} from '@hm/core';
import { cholesky, solveBackward, solveForward } from '../numeric/cholesky.js';
import { blockOf, multiply, transposed, view, type View } from '../numeric/multiply.js';
import { condition, expected, type Belief, type Dynamics } from './kalman.js';
import {
  closenessOf,
  HARMONICS,
  pointsOf,
  settingsCheck,
  viewOf,
  type Points,
  type ProcessSettings,
} from './kernel.js';
import { scalingCheck, toPoints, type Scaling } from './scaling.js';
import { contributionsOf } from './surface.js';

const ENVELOPE = { format: 'hm-online-process', version: 1 } as const;

/** A belief as JSON holds it. */
export interface SavedBelief {
  readonly time: number;
  readonly mean: readonly number[];
  readonly covariance: readonly number[];
}

export interface OnlineState extends Omit<Dynamics, 'driftTimes'> {
  readonly scaling: Scaling;
  readonly settings: ProcessSettings;
  /** The inducing points, which stand for all rows in the smooth part. Row-major. */
  readonly centres: readonly (readonly number[])[];
  /** As training left it. */
  readonly belief: Belief;
}

export type SavedOnlineProcess = Envelope<typeof ENVELOPE.format> &
  Omit<OnlineState, 'belief'> & { readonly belief: SavedBelief };

/** The factor of the centres' covariance. */
class Inducing {
  readonly #lower: Float64Array;

  constructor(private readonly centres: Points) {
    const { count } = centres;
    const covariance = new Float64Array(count * count);
    this.#writeCloseness(centres, view(covariance, count, count));
    this.#lower = cholesky(covariance, count, () => 0, covariance);
  }

  /** Writes points, a row each, in coordinates in which the centres' covariance is the identity (Nyström's features). */
  whiten(points: Points, rows: View): void {
    this.#writeCloseness(points, rows);
    solveForward(view(this.#lower, this.centres.count, this.centres.count), rows);
  }

  /** The heights of the centres' bumps that weights in those coordinates stand for. */
  heightsOf(weights: Float64Array): Float64Array {
    return solveBackward(this.#lower, weights);
  }

  #writeCloseness(points: Points, { values, down }: View): void {
    const { centres } = this;
    multiply(viewOf(points), transposed(viewOf(centres)), values, down);
    for (let i = 0; i < points.count; i++) {
      for (let k = 0, at = i * down; k < centres.count; k++, at++) {
        values[at] = closenessOf(points, i, centres, k, values[at]);
      }
    }
  }
}

/** The number of weights: a constant, the inputs, the centres, the harmonics and the drifts. */
export const sizeOf = ({ settings, centres }: Pick<OnlineState, 'settings' | 'centres'>): number =>
  1 +
  settings.relevance.length +
  centres.length +
  (settings.cycle ? 2 * HARMONICS : 0) +
  settings.drifts.length;

/**
 * A Gaussian process as a Kalman filter, which takes in a row in a time that does not grow with their
 * number. The linear part, the cycle and the drifts are exact; the smooth part goes through inducing
 * points (Snelson and Ghahramani 2006). The model does not change: its caller holds the belief.
 */
export class OnlineProcess {
  readonly inputs: readonly string[];
  readonly #state: OnlineState;
  readonly #centres: Points;
  readonly #inducing: Inducing;
  readonly #dynamics: Dynamics;

  /** @internal */
  constructor(state: OnlineState) {
    const { scaling, settings, centres, forgetting, threshold } = state;
    this.inputs = scaling.inputs.map(({ name }) => name);
    this.#state = state;
    this.#centres = pointsOf(Float64Array.from(centres.flat()), centres.length);
    this.#inducing = new Inducing(this.#centres);
    this.#dynamics = { driftTimes: settings.drifts.map(({ time }) => time), forgetting, threshold };
  }

  /** Whether it has a part that drifts in time. */
  get drifts(): boolean {
    return this.#dynamics.driftTimes.length > 0;
  }

  /** A new belief: a copy of one, or else that which training left. */
  start(from: Belief | SavedBelief = this.#state.belief): Belief {
    return copyOf(from);
  }

  /** What {@link forecast} and {@link observe} take of each row: its basis, and then its time. */
  rowsOf(x: FeaturesFor<string>, times: ArrayLike<number>): Float64Array[] {
    const { linear, smooth, cycle, drifts } = this.#state.settings;
    const points = this.#pointsOf(x, times.length);
    const { count, width, values } = points;
    const stride = sizeOf(this.#state) + 1;
    const end = 1 + width + this.#centres.count;
    const all = view(new Float64Array(count * stride), count, stride);
    this.#inducing.whiten(points, blockOf(all, 0, 1 + width, count, this.#centres.count));
    return Array.from(times, (time, i) => {
      const row = all.values.subarray(i * stride, (i + 1) * stride);
      let at = 0;
      row[at++] = 1;
      for (let j = 0; j < width; j++) row[at++] = linear * values[i * width + j];
      while (at < end) row[at++] *= smooth;
      for (let h = 1; cycle && h <= HARMONICS; h++) {
        const angle = (2 * Math.PI * h * (time % cycle.period)) / cycle.period;
        for (const wave of [Math.cos, Math.sin])
          row[at++] = (cycle.size * wave(angle)) / Math.sqrt(HARMONICS);
      }
      for (const drift of drifts) row[at++] = drift.size;
      row[at] = time;
      return row;
    });
  }

  forecast(belief: Belief, row: Float64Array): number {
    const { mean, spread } = this.#state.scaling;
    return mean + spread * expected(belief, this.#dynamics, row, row[row.length - 1]);
  }

  /** Conditions a belief, in place, on a row's target. */
  observe(belief: Belief, row: Float64Array, y: number, weight = 1): void {
    const { scaling, settings } = this.#state;
    const first = 1 + this.inputs.length;
    // What the centres miss of the smooth part counts as noise.
    const missed = settings.smooth ** 2 - dot(row, row, first, first, this.#centres.count);
    condition(belief, this.#dynamics, {
      basis: row,
      time: row[row.length - 1],
      target: (y - scaling.mean) / scaling.spread,
      noise: (settings.noise ** 2 + Math.max(0, missed)) / weight,
    });
  }

  /** Row-major: each input's share of each forecast, and then the rest. */
  contributions(belief: Belief, x: FeaturesFor<string>, times: ArrayLike<number>): Float64Array {
    const { scaling, settings } = this.#state;
    const first = 1 + this.inputs.length;
    const weights = belief.mean.slice(first, first + this.#centres.count);
    const surface = {
      slopes: belief.mean.slice(1, first).map((weight) => weight * settings.linear),
      centres: this.#centres,
      heights: this.#inducing.heightsOf(weights).map((height) => height * settings.smooth),
    };
    const predicted = Float64Array.from(this.rowsOf(x, times), (row) => this.forecast(belief, row));
    return contributionsOf(surface, this.#pointsOf(x, times.length), predicted, scaling.spread);
  }

  /** Checks a belief that {@link saveBelief} wrote for this model. */
  get beliefCheck(): Check<SavedBelief> {
    return beliefCheck(sizeOf(this.#state));
  }

  toJSON(): SavedOnlineProcess {
    const { belief, centres, ...rest } = this.#state;
    const copies = { centres: centres.map((centre) => [...centre]), belief: saveBelief(belief) };
    return { ...ENVELOPE, ...structuredClone(rest), ...copies };
  }

  #pointsOf(x: FeaturesFor<string>, rows: number): Points {
    const { scaling, settings } = this.#state;
    const { columns } = matchFeatures(x, scaling.inputs, { missing: true });
    return toPoints(columns, rows, scaling, settings.relevance);
  }
}

const copyOf = ({ time, mean, covariance }: Belief | SavedBelief): Belief => ({
  time,
  mean: new Float64Array(mean),
  covariance: new Float64Array(covariance),
});

export const saveBelief = ({ time, mean, covariance }: Belief): SavedBelief => ({
  time,
  mean: Array.from(mean),
  covariance: Array.from(covariance),
});

const beliefCheck = (size: number): Check<SavedBelief> =>
  check.object<SavedBelief>({
    time: check.number(),
    mean: check.array(check.number(), size),
    covariance: check.array(check.number(), (size * (size + 1)) / 2),
  });

/** Opens an online process that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadOnlineProcess(saved: string | object): OnlineProcess {
  const body = check.object<Omit<OnlineState, 'belief'> & { belief: unknown }>({
    scaling: scalingCheck,
    settings: settingsCheck(),
    centres: check.array(check.array(check.number())),
    forgetting: check.number({ min: 0, max: 1 }),
    threshold: check.number({ above: 0 }),
    belief: (value) => value,
  });
  return readSaved(saved, ENVELOPE, (value, path) => {
    const state = body(value, path);
    const isWidth = check.oneOf(state.scaling.inputs.length);
    for (const each of [state.settings.relevance, ...state.centres])
      isWidth(each.length, 'the length of a point');
    return new OnlineProcess({
      ...state,
      belief: copyOf(beliefCheck(sizeOf(state))(state.belief, 'belief')),
    });
  });
}
