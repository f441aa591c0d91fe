import {
  check,
  matchFeatures,
  momentsOf,
  readOptions,
  readVector,
  readWeights,
  toFloat64,
  type FeaturesFor,
  type Target,
} from '@hm/core';
import { inputsOf } from '../model/factor.js';
import { gcv } from '../model/gcv.js';
import { MarsModel } from '../model/model.js';
import { INPUT_RULES } from '../model/names.js';
import type { Term } from '../model/types.js';
import { refit } from '../prune/prune.js';
import { Design } from '../refit/design.js';

/** All terms of one set of inputs, as one function. */
export interface AnovaFunction<Name extends string = string> {
  readonly variables: Name[];
  readonly terms: Term<Name>[];
  /** Its value in each row. With the intercept, the functions sum to the margin. */
  readonly values: Float64Array;
  /** The standard deviation of those values. */
  readonly sd: number;
  /** The GCV of a least-squares fit without it, to set beside the model's. */
  readonly gcvWithout: number;
}

/**
 * The ANOVA decomposition (Friedman 1991, section 3.5) on the training rows: the main effects and
 * interactions, the one that varies most first.
 *
 * @example
 * anova(mars, x, y).map(({ variables, sd }) => `${variables.join(' × ')}: ${sd}`);
 */
export function anova<Name extends string, Optional extends string>(
  model: MarsModel<Name, Optional>,
  x: FeaturesFor<Name, Optional>,
  y: Target,
  options: { weights?: ArrayLike<number> } = {},
): AnovaFunction<Name>[] {
  const { state } = MarsModel.open(model);
  const given = readOptions<typeof options>('anova', options, { weights: check.list() });
  const { columns, rows } = matchFeatures(x, state.inputs, INPUT_RULES);
  const target = readVector(y, 'y', { rows });
  const weights = readWeights(given.weights, rows);
  const counted = weights?.filter((weight) => weight > 0).length ?? rows;
  const design = new Design(state, columns.map(toFloat64), rows);
  const whole = design.reduce([target], weights);
  const keys = model.terms.map(({ factors }) => inputsOf(factors).join());
  return [...new Set(keys.slice(1))]
    .map((key) => {
      const terms = model.terms.filter((_, t) => keys[t] === key);
      const values = design.sums(
        model.terms.map((term, t) => +(keys[t] === key) * term.coefficient),
      );
      const rest = refit(whole.fit, { terms: whole.positions.filter((_, t) => keys[t] !== key) });
      return {
        variables: inputsOf(terms[0].factors).map((index) => model.inputs[index]),
        terms,
        values,
        sd: momentsOf(values, { weights, ddof: 0 }).sd,
        gcvWithout: gcv(rest.rss[0], counted, keys.length - terms.length, state.penalty),
      };
    })
    .sort((a, b) => b.sd - a.sd);
}
