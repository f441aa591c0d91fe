import { HmError } from '@hm/core';
import type { FittedKind } from '../encoder.js';
import type { PolynomialSettings } from '../kinds/polynomial.js';
import { namesOnly, type TrainingColumn } from './inputs.js';

const MAX_TERMS = 10_000;

/** The inputs, then their products by rising degree. There is no constant term. */
export function learnPolynomial(
  columns: readonly TrainingColumn[],
  { degree = 2, interactionOnly = false }: Partial<PolynomialSettings>,
): FittedKind<'polynomial'> {
  const terms = columns.map((_, j) => [j]);
  for (let at = 0; at < terms.length && terms[at].length < degree; at++) {
    const term = terms[at];
    const from = term[term.length - 1] + Number(interactionOnly);
    for (let j = from; j < columns.length; j++) terms.push([...term, j]);
    if (terms.length > MAX_TERMS) {
      throw new HmError(
        'limit-exceeded',
        `${columns.length} columns at degree ${degree} make more than ${MAX_TERMS} terms. Name fewer columns, or lower the degree.`,
      );
    }
  }
  return { settings: { degree, interactionOnly }, inputs: namesOnly(columns), learned: { terms } };
}
