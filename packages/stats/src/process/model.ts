import {
  check,
  matchFeatures,
  readOptions,
  readSaved,
  readVector,
  rowReader,
  type Envelope,
  type FeaturesFor,
  type MarginOptions,
  type RowFor,
} from '@hm/core';
import {
  pointsOf,
  settingsCheck,
  timeCovariance,
  type Points,
  type ProcessSettings,
} from './kernel.js';
import { scalingCheck, toPoints, type Scaling } from './scaling.js';
import { contributionsOf, heightAt, type Surface } from './surface.js';

const ENVELOPE = { format: 'hm-gaussian-process', version: 1 } as const;

interface ProcessState {
  readonly scaling: Scaling;
  readonly settings: ProcessSettings;
  /** The rows that it is conditioned on: as points, their times if it has any, and K⁻¹y. */
  readonly points: readonly number[];
  readonly times: readonly number[];
  readonly alpha: readonly number[];
}

export type SavedGaussianProcess = Envelope<typeof ENVELOPE.format> & ProcessState;

export interface ProcessPredictOptions extends MarginOptions {
  /** The time of each row. Without it, the prediction is that of the inputs alone. */
  times?: ArrayLike<number | Date>;
}

/** A Gaussian process, conditioned on its training rows. Make one with {@link fitGaussianProcess}. */
export class GaussianProcess<Name extends string = string> {
  readonly inputs: readonly Name[];
  readonly settings: ProcessSettings;
  readonly #state: ProcessState;
  readonly #surface: Surface;

  /** @internal */
  constructor(state: ProcessState) {
    const { scaling, settings, alpha } = state;
    const centres = pointsOf(Float64Array.from(state.points), alpha.length);
    const slopes = new Float64Array(centres.width);
    centres.values.forEach((value, at) => {
      slopes[at % centres.width] +=
        settings.linear ** 2 * alpha[Math.floor(at / centres.width)] * value;
    });
    const heights = Float64Array.from(alpha, (weight) => settings.smooth ** 2 * weight);
    this.#state = state;
    this.#surface = { slopes, centres, heights };
    this.inputs = Object.freeze(scaling.inputs.map(({ name }) => name as Name));
    this.settings = structuredClone(settings);
    Object.freeze(this);
  }

  /** The posterior mean of each row. */
  predict(x: FeaturesFor<Name>, options?: ProcessPredictOptions): Float64Array {
    return this.#meanAt(this.#pointsOf(x), 'predict', options);
  }

  predictOne(row: RowFor<Name>, options?: ProcessPredictOptions): number {
    const { scaling, settings } = this.#state;
    const cells = rowReader(scaling.inputs, { missing: true })(row);
    const columns = Array.from(cells, (cell) => Float64Array.of(cell));
    return this.#meanAt(
      toPoints(columns, 1, scaling, settings.relevance),
      'predictOne',
      options,
    )[0];
  }

  /** Row-major: each input's share of each prediction, by integrated gradients, and then the base. */
  contributions(x: FeaturesFor<Name>, options?: ProcessPredictOptions): Float64Array {
    const points = this.#pointsOf(x);
    const predicted = this.#meanAt(points, 'contributions', options);
    return contributionsOf(this.#surface, points, predicted, this.#state.scaling.spread);
  }

  /** Each input's relevance: 1 over its length scale, in standard deviations. */
  importance(): Record<Name, number> {
    const { scaling, settings } = this.#state;
    const entries = this.inputs.map((name, j) => [
      name,
      scaling.factors[j] && settings.relevance[j],
    ]);
    return Object.fromEntries(entries) as Record<Name, number>;
  }

  toJSON(): SavedGaussianProcess {
    return { ...ENVELOPE, ...structuredClone(this.#state) };
  }

  #pointsOf(x: FeaturesFor<Name>): Points {
    const { scaling, settings } = this.#state;
    const { columns, rows } = matchFeatures(x, scaling.inputs, { missing: true });
    return toPoints(columns, rows, scaling, settings.relevance);
  }

  #meanAt(points: Points, owner: string, options: ProcessPredictOptions | undefined): Float64Array {
    const { scaling, settings, times: known, alpha } = this.#state;
    const checks = { times: check.list<number | Date>(), margin: check.boolean };
    const given = readOptions<ProcessPredictOptions>(owner, options, checks).times;
    const times = given && readVector(given, 'times', { rows: points.count });
    return new Float64Array(points.count).map((_, i) => {
      let sum = heightAt(this.#surface, points, i);
      for (let k = 0; times && k < known.length; k++) {
        sum += alpha[k] * timeCovariance(settings, times[i] - known[k]);
      }
      return scaling.mean + scaling.spread * sum;
    });
  }
}

/** Opens a process that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadGaussianProcess<Name extends string = string>(
  saved: string | object,
): GaussianProcess<Name> {
  const numbers = check.array(check.number());
  const body = check.object<ProcessState>({
    scaling: scalingCheck,
    settings: settingsCheck(),
    points: numbers,
    times: numbers,
    alpha: numbers,
  });
  return readSaved(saved, ENVELOPE, (value, path) => {
    const state = body(value, path);
    const [width, rows] = [state.scaling.inputs.length, state.alpha.length];
    check.oneOf(width)(state.settings.relevance.length, 'the length of relevance');
    check.oneOf(rows * width)(state.points.length, 'the length of points');
    check.oneOf(0, rows)(state.times.length, 'the length of times');
    return new GaussianProcess<Name>(state);
  });
}
