import { check, describeValue, HmError, readOptions, type Check } from '@hm/core';
import { positionOf } from './names.js';
import type { Domain, ModelState, NoiseModel, StoredFactor, StoredTerm } from './types.js';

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

const UNSCALED: Limits = [0, 1];

const share = (value: number, [min, max]: Limits): number => (value - min) / (max - min);

function scaleFactor(factor: StoredFactor, ends: readonly Limits[]): StoredFactor {
  if (!('knot' in factor)) return factor;
  const { knot, sides } = factor;
  const limits = ends[factor.index];
  return {
    ...factor,
    knot: share(knot, limits),
    ...(sides && { sides: [share(sides[0], limits), share(sides[1], limits)] }),
  };
}

/** The term that has the same value at scaled inputs. */
function scaleTerm({ coefficient, factors }: StoredTerm, ends: readonly Limits[]): StoredTerm {
  return {
    coefficient: factors.reduce(
      (product, f) => product * ('knot' in f ? ends[f.index][1] - ends[f.index][0] : 1),
      coefficient,
    ),
    factors: factors.map((factor) => scaleFactor(factor, ends)),
  };
}

function scaleDomain({ min, max, typical, hasMissing }: Domain, limits: Limits): Domain {
  const [low, high, middle] = [min, max, typical].map((value) => share(value, limits));
  return { min: low, max: high, typical: middle, hasMissing };
}

function scaleNoise(noise: NoiseModel, ends: readonly Limits[], target: Limits): NoiseModel {
  return {
    terms: noise.terms.map((term) => scaleTerm(term, [...ends, target])),
    predictions: scaleDomain(noise.predictions, target),
    errors: noise.errors.map((error) => error / (target[1] - target[0])),
  };
}

/** The same model for inputs and a target that are min-max scaled (Díaz et al. 2020, eq. 1). */
export function rescale(state: ModelState, limits: ScaleLimits): ModelState {
  const { inputs = {}, target = UNSCALED } = readOptions<ScaleLimits>('scaled', limits, {
    inputs: check.record(limitsCheck),
    target: limitsCheck,
  });
  if (target !== UNSCALED && state.family !== 'gaussian') {
    throw new HmError('unsupported', `The target of a ${state.family} model cannot be scaled.`);
  }
  const names = state.inputs.map(({ name }) => name);
  for (const name of Object.keys(inputs)) {
    if (state.inputs[positionOf(name, names, 'scaled')].levels) {
      throw new HmError(
        'invalid-option',
        `${describeValue(name)} is a category, so has no limits.`,
      );
    }
  }
  const given = new Map(Object.entries(inputs));
  const ends = names.map((name) => given.get(name) ?? UNSCALED);
  const unit = target[1] - target[0];
  const { noise, robustScale } = state;
  return {
    ...state,
    domains: state.domains.map((domain, j) => scaleDomain(domain, ends[j])),
    forwardTerms: state.forwardTerms.map((factors) => factors.map((f) => scaleFactor(f, ends))),
    kept: state.kept.map((term, position) => {
      const { coefficient, factors } = scaleTerm(term, ends);
      const shift = position === 0 ? target[0] : 0;
      return { coefficient: (coefficient - shift) / unit, factors, cost: term.cost / unit ** 2 };
    }),
    path: state.path.map(({ terms, rss, cv }) => ({
      terms,
      rss: rss / unit ** 2,
      ...(cv !== undefined && { cv: cv / unit ** 2 }),
    })),
    rss: state.rss / unit ** 2,
    ...(robustScale !== undefined && { robustScale: robustScale / unit }),
    ...(noise && { noise: scaleNoise(noise, ends, target) }),
  };
}
