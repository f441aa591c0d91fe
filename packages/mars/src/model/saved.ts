import { check, readSaved, schemaCheck, type Check, type Envelope } from '@hm/core';
import {
  STOP_REASONS,
  type KeptTerm,
  type ModelState,
  type StopReason,
  type StoredFactor,
} from './types.js';

export const MODEL_ENVELOPE = { format: 'hm-mars', version: 1 } as const;

/** What `JSON.stringify` writes for a model. */
export type SavedMars = Envelope<'hm-mars'> & ModelState;

function checkBelow(value: number, limit: number, path: string): void {
  check.integer({ min: 0, below: limit })(value, path);
}

/** Checks that every position in a state points at something. */
function checkReferences({ inputs, forwardTerms, kept, path }: ModelState): void {
  forwardTerms.forEach((factors, t) => {
    factors.forEach(({ index }, f) => {
      checkBelow(index, inputs.length, `forwardTerms[${t}][${f}].index`);
    });
  });
  check.integer({ min: 1, max: path.length })(kept.length, 'the length of kept');
  kept.forEach(({ term }, k) => {
    checkBelow(term, forwardTerms.length, `kept[${k}].term`);
  });
  check.oneOf(0)(forwardTerms[kept[0].term].length, 'the number of factors in the first term');
  path.forEach(({ terms }, size) => {
    const term = check.integer({ min: 0, below: forwardTerms.length });
    check.array(term, size + 1)(terms, `path[${size}].terms`);
  });
}

const stateCheck: Check<ModelState> = (value, path) => {
  const position = check.integer({ min: 0 });
  const squares = check.number({ min: 0 });
  const factor = check.object<StoredFactor>({
    index: position,
    kind: check.oneOf('above', 'below', 'linear'),
    knot: check.number(),
  });
  const state = check.object<ModelState>({
    inputs: schemaCheck,
    forwardTerms: check.array(check.array(factor)),
    kept: check.array(
      check.object<KeptTerm>({ term: position, coefficient: check.number(), cost: squares }),
    ),
    path: check.array(
      check.object<ModelState['path'][number]>({ terms: check.array(position), rss: squares }),
    ),
    rows: check.integer({ min: 1 }),
    penalty: check.number({ min: 0 }),
    stopReason: check.oneOf(...(Object.keys(STOP_REASONS) as StopReason[])),
  })(value, path);
  checkReferences(state);
  return state;
};

export function readModelState(saved: unknown): ModelState {
  return readSaved(saved, MODEL_ENVELOPE, stateCheck);
}
