import { check, readSaved, schemaCheck, type Check, type Envelope, type Schema } from '@hm/core';
import {
  STOP_REASONS,
  type Domain,
  type KeptTerm,
  type Likelihood,
  type ModelState,
  type NoiseModel,
  type StopReason,
  type StoredFactor,
  type StoredTerm,
} from './types.js';

export const MODEL_ENVELOPE = { format: 'hm-mars', version: 1 } as const;

/** How many quantiles of its out-of-fold errors a model keeps: one every quarter of a percent. */
export const ERROR_QUANTILES = 401;

/** What `JSON.stringify` writes for a model. */
export type SavedMars = Envelope<'hm-mars'> & ModelState;

/** A factor of one of these inputs, of a kind that suits the input. */
function factorCheck(inputs: Schema): Check<StoredFactor> {
  const index = check.integer({ min: 0, below: inputs.length });
  return (value, path) => {
    const given = check.record((field) => field)(value, path);
    const { levels } = inputs[index(given.index, `${path}.index`)];
    if (levels) {
      const codes = check.array(check.integer({ min: 0, below: levels.length }));
      const otherwise = check.number({ min: 0, max: 1 });
      return check.object<StoredFactor & { kind: 'in' }>({
        index,
        kind: check.oneOf('in'),
        codes,
        otherwise,
      })(value, path);
    }
    if (given.kind === 'missing' || given.kind === 'present') {
      return check.object({ index, kind: check.oneOf(given.kind) })(value, path);
    }
    const knot = check.number()(given.knot, `${path}.knot`);
    const sides: Check<readonly [number, number]> = (pair, at) => {
      const [left, right] = check.array(check.number(), 2)(pair, at);
      return [check.number({ below: knot })(left, at), check.number({ above: knot })(right, at)];
    };
    const kind = check.oneOf('above', 'below', 'linear');
    const shape = { index, kind, knot: () => knot, sides: check.optional(sides) };
    return check.object<StoredFactor & { knot: number }>(shape)(value, path);
  };
}

const domainCheck: Check<Domain> = (value, path) => {
  const number = check.number();
  const shape = { min: number, max: number, typical: number, hasMissing: check.boolean };
  const domain = check.object<Domain>(shape)(value, path);
  check.number({ min: domain.min, max: domain.max })(domain.typical, `${path}.typical`);
  return domain;
};

function noiseCheck(inputs: Schema): Check<NoiseModel> {
  const factors = check.array(factorCheck([...inputs, { name: '' }]));
  return check.object<NoiseModel>({
    terms: check.array(check.object<StoredTerm>({ coefficient: check.number(), factors })),
    predictions: domainCheck,
    errors: check.array(check.number(), ERROR_QUANTILES),
  });
}

/** Checks that every position in a state points at something. */
function checkReferences({ inputs, domains, forwardTerms, kept, path }: ModelState): void {
  check.integer({ min: 1, max: path.length })(kept.length, 'the length of kept');
  check.oneOf(0)(kept[0].factors.length, 'the number of factors in the first term');
  path.forEach(({ terms }, size) => {
    const term = check.integer({ min: 0, below: forwardTerms.length });
    check.array(term, size + 1)(terms, `path[${size}].terms`);
  });
  inputs.forEach(({ levels }, j) => {
    if (!levels) return;
    check.oneOf(levels.length - 1)(domains[j].max, `domains[${j}].max`);
    check.integer({ min: 0 })(domains[j].typical, `domains[${j}].typical`);
  });
}

const stateCheck: Check<ModelState> = (value, path) => {
  const inputs = schemaCheck((value as Partial<ModelState>).inputs, 'inputs');
  const squares = check.number({ min: 0 });
  const factors = check.array(factorCheck(inputs));
  const state = check.object<ModelState>({
    inputs: () => inputs,
    domains: check.array(domainCheck, inputs.length),
    forwardTerms: check.array(factors),
    kept: check.array(
      check.object<KeptTerm>({ coefficient: check.number(), factors, cost: squares }),
    ),
    path: check.array(
      check.object<ModelState['path'][number]>({
        terms: check.array(check.integer()),
        rss: squares,
        cv: check.optional(squares),
      }),
    ),
    rss: squares,
    rows: check.integer({ min: 1 }),
    penalty: check.number({ min: 0 }),
    stopReason: check.oneOf(...(Object.keys(STOP_REASONS) as StopReason[])),
    family: check.oneOf('gaussian', 'binomial', 'poisson'),
    clamp: check.boolean,
    likelihood: check.optional(
      check.object<Likelihood>({
        deviance: squares,
        nullDeviance: squares,
        converged: check.boolean,
      }),
    ),
    robustScale: check.optional(squares),
    noise: check.optional(noiseCheck(inputs)),
  })(value, path);
  checkReferences(state);
  return state;
};

export function readModelState(saved: unknown): ModelState {
  return readSaved(saved, MODEL_ENVELOPE, stateCheck);
}
