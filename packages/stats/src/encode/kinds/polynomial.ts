import { check, type NumericColumn } from '@hm/core';
import type { Kind } from './kind.js';

export interface PolynomialSettings {
  /** The most factors in a term, up to 10. Default: 2. */
  degree: number;
  /** Whether to leave out the terms that hold an input twice. Default: false. */
  interactionOnly: boolean;
}

export interface PolynomialState {
  /** Each output's factors, as positions among the inputs. */
  terms: readonly (readonly number[])[];
}

function powers(term: readonly number[]): Map<number, number> {
  const found = new Map<number, number>();
  for (const j of term) found.set(j, (found.get(j) ?? 0) + 1);
  return found;
}

function multiply(a: NumericColumn, b: NumericColumn, product: Float64Array): void {
  for (let i = 0; i < product.length; i++) product[i] = a[i] * b[i];
}

export const polynomial: Kind<PolynomialSettings, PolynomialState> = {
  categorical: false,
  settings: { degree: check.integer({ min: 1, max: 10 }), interactionOnly: check.boolean },
  learned: ({ length }) =>
    check.object<PolynomialState>({
      terms: check.array((value, path) => {
        const term = check.array(check.integer({ min: 0, below: length }))(value, path);
        return term.length > 0 ? term : check.refuse(`the length of ${path}`, 'at least 1', 0);
      }),
    }),
  outputs: ({ inputs, learned }) =>
    learned.terms.map((term) =>
      [...powers(term)]
        .map(([j, power]) => inputs[j].name + (power > 1 ? `^${power}` : ''))
        .join('*'),
    ),
  weights: ({ learned }, output) => powers(learned.terms[output]),
  kernel:
    ({ learned }) =>
    (inputs, outputs) => {
      outputs.forEach((output, k) => {
        const term = learned.terms[k];
        if (term.length === 1) output.set(inputs[term[0]]);
        for (let place = 1; place < term.length; place++) {
          multiply(place === 1 ? inputs[term[0]] : output, inputs[term[place]], output);
        }
      });
    },
};
