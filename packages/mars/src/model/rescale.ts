import { check, describeValue, HmError, readOptions, suggestName, type Check } from '@hm/core';
import type { ModelState } from './types.js';

/** The values that are mapped to 0 and to 1. */
export type Limits = readonly [min: number, max: number];

/** Limits for min-max scaling. What has none keeps its units. */
export interface ScaleLimits<Name extends string = string> {
  inputs?: Partial<Readonly<Record<Name, Limits>>>;
  target?: Limits;
}

const limitsCheck: Check<Limits> = (value, path) => {
  const [min, max] = check.array(check.number(), 2)(value, path);
  return [min, check.number({ above: min })(max, `${path}[1]`)];
};

/** The same model for inputs and a target that are min-max scaled (Díaz et al. 2020, eq. 1). */
export function rescale(state: ModelState, limits: ScaleLimits): ModelState {
  const { inputs = {}, target = [0, 1] } = readOptions<ScaleLimits>('scaled', limits, {
    inputs: check.record(limitsCheck),
    target: limitsCheck,
  });
  const names = state.inputs.map(({ name }) => name);
  const given = new Map(Object.entries(inputs));
  for (const name of given.keys()) {
    if (names.includes(name)) continue;
    const hint = suggestName(name, names);
    throw new HmError('missing-column', `The model has no input ${describeValue(name)}. ${hint}`);
  }
  const ends = names.map((name) => given.get(name) ?? [0, 1]);
  const ranges = ends.map(([min, max]) => max - min);
  const unit = target[1] - target[0];
  return {
    ...state,
    forwardTerms: state.forwardTerms.map((factors) =>
      factors.map((f) => ({ ...f, knot: (f.knot - ends[f.index][0]) / ranges[f.index] })),
    ),
    kept: state.kept.map(({ term, coefficient, cost }, position) => {
      const factors = state.forwardTerms[term];
      const scaled = factors.reduce((product, { index }) => product * ranges[index], coefficient);
      const shift = position === 0 ? target[0] : 0;
      return { term, coefficient: (scaled - shift) / unit, cost: cost / unit ** 2 };
    }),
    path: state.path.map(({ terms, rss }) => ({ terms, rss: rss / unit ** 2 })),
  };
}
