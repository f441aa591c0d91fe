import { pick, quantile, quantiles } from '@hm/core';
import { fitMars } from '@hm/mars';
import { correlationTime } from '@hm/stats/internal';
import { levelEstimator, levelInputs, type LevelModel } from '../features/level-model.js';
import { changesOf } from '../features/movement.js';
import type { Fallback } from '../forecast/guard.js';
import { valuesOf, type Timeline } from '../history/timeline.js';

/** With fewer events the steady state was seldom of use on the benchmark's tasks, and with more no better. */
const MIN_STEADY_ROWS = 400;
const WINDOW = 4000;

/**
 * A fallback is judged on events next to those that it learned from, and then used for months.
 * In 30 such runs on real data, its 90% intervals held 86% as judged, and 91% when widened by this.
 */
const DRIFT = 1.3;

function fitLevel(timeline: Timeline, rows: Int32Array, tags: readonly string[]): LevelModel {
  const column = (name: string): Float64Array => pick(valuesOf(timeline, name), rows);
  const inputs = Object.fromEntries(
    tags.flatMap((name) => {
      const [low, centre, high] = quantiles(column(name), [0.001, 0.5, 0.999]);
      return low < high ? [[name, { range: [low, high] as const, centre }]] : [];
    }),
  );
  const y = pick(timeline.results, rows);
  const x = Object.keys(inputs).length > 0 ? levelInputs(inputs, column) : Array.from(y, () => []);
  const [min, max] = quantiles(y, [0, 1]);
  const model = fitMars(x, y, { maxDegree: 2, maxTerms: 41 }).toJSON();
  return { model, inputs, range: [min, max] };
}

/** Whether the changes of some estimates foretell the target's, at these events, better than no change does. */
function foretellsChanges(
  timeline: Timeline,
  events: Int32Array,
  estimates: Float64Array,
): boolean {
  const foretold = changesOf(estimates, timeline, events);
  const gains = changesOf(timeline.results, timeline, events).map(
    (change, i) => Math.abs(change) - Math.abs(change - foretold[i]) || 0,
  );
  return gains.reduce((a, b) => a + b, 0) > 0;
}

/**
 * Models of the target from the tags' present values alone, each judged on the first or the last
 * fifth of the events after a fit on the rest. The two kinds share their fits.
 */
export class LevelFits {
  readonly #latest: Int32Array;
  readonly #fifth: number;
  readonly #fits = new Map<string, LevelModel>();

  constructor(
    private readonly timeline: Timeline,
    private readonly rows: Int32Array,
    private readonly tags: readonly string[],
  ) {
    this.#latest = rows.subarray(-WINDOW);
    this.#fifth = Math.floor(this.#latest.length / 5);
  }

  /** The steady state, if its changes foretell the target's. */
  steady(): LevelModel | undefined {
    const { timeline, rows, tags } = this;
    if (rows.length < MIN_STEADY_ROWS) return undefined;
    const estimates = levelEstimator(this.#fit(tags, 0, -this.#fifth))(timeline);
    const isUseful = foretellsChanges(timeline, this.#latest.subarray(-this.#fifth), estimates);
    return isUseful ? this.#fit(tags, 0) : undefined;
  }

  /**
   * The fallback, which is the mean where the tags do no better.
   *
   * @param coverage - What its interval should hold.
   */
  fallback(coverage: number): Fallback | undefined {
    const [latest, fifth] = [this.#latest, this.#fifth];
    if (fifth < 2) return undefined;
    const { timeline, tags } = this;
    const errorsAt = (events: Int32Array, model: LevelModel): number[] => {
      const estimates = levelEstimator(model)(timeline);
      return Array.from(events, (event) => estimates[event] - timeline.results[event]);
    };
    const [withTags, without] = [tags, []].map((inputs) => {
      const errors = [
        errorsAt(latest.subarray(0, fifth), this.#fit(inputs, fifth)),
        errorsAt(latest.subarray(-fifth), this.#fit(inputs, 0, -fifth)),
      ];
      const total = errors.flat().reduce((sum, error) => sum + Math.abs(error), 0);
      return { inputs, errors, total };
    });
    const { inputs, errors } = without.total <= withTags.total ? without : withTags;
    return {
      model: this.#fit(inputs, 0),
      spread: DRIFT * Math.max(...errors.map((part) => quantile(part.map(Math.abs), coverage))),
      memory: timeline.step * Math.max(...errors.map(correlationTime)),
    };
  }

  #fit(inputs: readonly string[], from: number, to?: number): LevelModel {
    const key = [inputs.length, from, to].join();
    const fit =
      this.#fits.get(key) ?? fitLevel(this.timeline, this.#latest.subarray(from, to), inputs);
    this.#fits.set(key, fit);
    return fit;
  }
}
