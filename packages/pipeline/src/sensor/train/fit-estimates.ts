import { pick, presentValues, quantile, quantiles, quantilesInPlace } from '@hm/core';
import { fitMars } from '@hm/mars';
import { correlationTime } from '@hm/stats/internal';
import { FeatureMaker } from '../features/compute.js';
import { steadyEstimator, steadyInputs, type SteadyState } from '../model/estimates.js';
import type { LevelModel } from '../model/fallback.js';
import { valuesOf, type Timeline } from '../signals/timeline.js';
import { changeFeature } from './feature-menu.js';

/** The steady-state model needs this many events, and learns from at most the latest `STEADY_WINDOW`. */
const STEADY_ROWS = 400;
const STEADY_WINDOW = 4000;

function fitOn(timeline: Timeline, rows: Int32Array, names: readonly string[]): SteadyState {
  const column = (name: string): Float64Array => pick(valuesOf(timeline, name), rows);
  const inputs = Object.fromEntries(
    names.flatMap((name) => {
      const [low, centre, high] = quantiles(column(name), [0.001, 0.5, 0.999]);
      return low < high ? [[name, { range: [low, high] as const, centre }]] : [];
    }),
  );
  const y = pick(timeline.targets, rows);
  const x = Object.keys(inputs).length > 0 ? steadyInputs(inputs, column) : Array.from(y, () => []);
  const [min, max] = quantiles(y, [0, 1]);
  return {
    model: fitMars(x, y, { maxDegree: 2, maxTerms: 41 }).toJSON(),
    inputs,
    range: [min, max],
  };
}

/** Whether a model's changes foretell the target's, at these events, better than no change does. */
function foretellsChanges(timeline: Timeline, events: Int32Array, values: Float64Array): boolean {
  const signals = new Map([['', { values }]]);
  const maker = new FeatureMaker({ ...timeline, signals }, events, { fallback: 0, scales: {} });
  const last = maker.read({ builtIn: 'target', at: 'known', n: 1 });
  let gain = 0;
  maker.numbers(changeFeature('')).forEach((foretold, i) => {
    const change = timeline.targets[events[i]] - last[i];
    gain += Math.abs(change) - Math.abs(change - foretold) || 0;
  });
  return gain > 0;
}

/**
 * Models of the target from the present inputs alone, each judged on the first and the last fifth
 * of the events after a fit on the rest. The level model is the mean where the inputs do no better.
 *
 * @param coverage - What the level model's interval should hold.
 */
export function fitEstimates(
  timeline: Timeline,
  rows: Int32Array,
  names: readonly string[],
  coverage: number,
): { level?: LevelModel; steady?: SteadyState } {
  const latest = rows.subarray(-STEADY_WINDOW);
  const fifth = Math.floor(latest.length / 5);
  if (fifth < 2) return {};
  const trials = [names, []].map((inputs) => {
    const without = (from: number, to?: number): Float64Array =>
      steadyEstimator(fitOn(timeline, latest.subarray(from, to), inputs))(timeline);
    const errorsAt = (events: Int32Array, values: Float64Array): number[] =>
      Array.from(events, (event) => values[event] - timeline.targets[event]);
    const forward = without(0, -fifth);
    const errors = [
      errorsAt(latest.subarray(0, fifth), without(fifth)),
      errorsAt(latest.subarray(-fifth), forward),
    ];
    return {
      inputs,
      forward,
      errors,
      total: errors.flat().reduce((sum, error) => sum + Math.abs(error), 0),
    };
  });
  const { inputs, errors } = trials[Number(trials[1].total <= trials[0].total)];
  const level = {
    state: fitOn(timeline, latest, inputs),
    spread: Math.max(...errors.map((part) => quantile(part.map(Math.abs), coverage))),
    memory: timeline.step * Math.max(...errors.map(correlationTime)),
  };
  const isUseful =
    rows.length >= STEADY_ROWS &&
    foretellsChanges(timeline, latest.subarray(-fifth), trials[0].forward);
  if (!isUseful) return { level };
  return { level, steady: inputs === names ? level.state : fitOn(timeline, latest, names) };
}

/** By input, 1 over its mean absolute change since the last known target. */
export function changeScales(
  maker: FeatureMaker,
  names: readonly string[],
): Record<string, number> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const sizes = presentValues(maker.numbers(changeFeature(name))).map(Math.abs);
      const [cap] = quantilesInPlace(sizes, [0.99]);
      const usual = sizes.reduce((sum, size) => sum + Math.min(size, cap), 0) / sizes.length;
      return usual > 0 ? [[name, 1 / usual]] : [];
    }),
  );
}
