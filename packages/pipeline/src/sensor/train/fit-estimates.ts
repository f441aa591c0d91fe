import { presentValues, quantilesInPlace } from '@hm/core';
import { fitMars } from '@hm/mars';
import { pick } from '../../link/order.js';
import { FeatureMaker } from '../features/compute.js';
import { steadyEstimator, steadyInputs, type SteadyState } from '../model/estimates.js';
import { valuesOf, type Timeline } from '../signals/timeline.js';
import { changeFeature } from './feature-menu.js';

/** The steady-state model needs this many events, and learns from at most the latest `STEADY_WINDOW`. */
const STEADY_ROWS = 400;
const STEADY_WINDOW = 4000;

function fitOn(timeline: Timeline, rows: Int32Array, names: readonly string[]): SteadyState {
  const column = (name: string): Float64Array => pick(valuesOf(timeline, name), rows);
  const inputs = Object.fromEntries(
    names.flatMap((name) => {
      const [low, centre, high] = quantilesInPlace(
        presentValues(column(name)),
        [0.001, 0.5, 0.999],
      );
      return low < high ? [[name, { range: [low, high] as const, centre }]] : [];
    }),
  );
  const y = pick(timeline.targets, rows);
  const x = Object.keys(inputs).length > 0 ? steadyInputs(inputs, column) : Array.from(y, () => []);
  const [min, max] = quantilesInPlace(y.slice(), [0, 1]);
  return {
    model: fitMars(x, y, { maxDegree: 2, maxTerms: 41 }).toJSON(),
    inputs,
    range: [min, max],
  };
}

/**
 * A steady-state model, if there is one to be had: fitted on the earlier events, its changes must
 * foretell the target's changes in the later ones better than no change does.
 */
export function fitSteadyState(
  timeline: Timeline,
  rows: Int32Array,
  names: readonly string[],
): SteadyState | undefined {
  if (rows.length < STEADY_ROWS || names.length === 0) return undefined;
  const latest = rows.subarray(-STEADY_WINDOW);
  const split = Math.round(0.8 * latest.length);
  const values = steadyEstimator(fitOn(timeline, latest.subarray(0, split), names))(timeline);
  const later = latest.subarray(split);
  const maker = new FeatureMaker({ ...timeline, signals: new Map([['', { values }]]) }, later, {
    fallback: 0,
    scales: {},
  });
  const last = maker.read({ builtIn: 'target', at: 'known', n: 1 });
  let gain = 0;
  maker.numbers(changeFeature('')).forEach((foretold, i) => {
    const change = timeline.targets[later[i]] - last[i];
    gain += Math.abs(change) - Math.abs(change - foretold) || 0;
  });
  return gain > 0 ? fitOn(timeline, latest, names) : undefined;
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
