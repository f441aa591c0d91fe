import { check, matchFeatures } from '@hm/core';
import { loadGbtree } from '@hm/gbtree';
import { loadMars } from '@hm/mars';
import { loadArimax, loadLinear } from '@hm/stats/internal';
import type { Inputs, LearnerQuery, LearnerRuntime, Predictor } from './learner.js';

/** A row-major table of parts, whose last column is the bias, as a column for each input. */
function byInput(parts: Float64Array, names: readonly string[]): Inputs {
  const stride = names.length + 1;
  const column = (j: number): Float64Array =>
    Float64Array.from({ length: parts.length / stride }, (_, row) => parts[row * stride + j]);
  return Object.fromEntries(names.map((name, j) => [name, column(j)]));
}

function linear(state: unknown): Predictor {
  const model = loadLinear(state as object);
  return {
    predict: ({ x }) => model.predict(x),
    explain: ({ x }) => byInput(model.contributions(x), model.inputs),
  };
}

function trees(state: unknown): Predictor {
  const model = loadGbtree(state as object);
  return {
    predict: ({ x }) => model.predict(x),
    explain: ({ x }) =>
      byInput(
        model.shap(x),
        model.schema.map(({ name }) => name),
      ),
  };
}

function mars(state: unknown): Predictor {
  const model = loadMars(state as object);
  return {
    predict: ({ x }) => model.predict(x),
    explain: ({ x }) => byInput(model.contributions(x), model.inputs),
  };
}

function arimax(state: unknown): Predictor {
  const model = loadArimax(state as object);
  const forecast = (query: LearnerQuery, row: number): number => {
    const y = query.targetsBefore(row).reverse();
    if (y.length <= model.order[1]) return query.last[row];
    const before = query.inputsBefore(row);
    const columns = (column: (name: string) => Float64Array): Inputs =>
      Object.fromEntries(model.inputs.map((name) => [name, column(name)]));
    const hasInputs = model.inputs.length > 0;
    const future = columns((name) => new Float64Array(before.steps).fill(query.x[name][row]));
    const x = hasInputs ? columns((name) => before.x[name].toReversed()) : null;
    return model.forecast(hasInputs ? future : before.steps, { x, y }).mean[before.steps - 1];
  };
  const schema = model.inputs.map((name) => ({ name }));
  return {
    predict(query) {
      // Refuses a query that lacks one of the model's inputs, as the other learners do.
      if (schema.length > 0) matchFeatures(query.x, schema, { missing: true });
      return query.last.map((_, row) => forecast(query, row));
    },
  };
}

function movingAverage(state: unknown): Predictor {
  const count = check.integer({ min: 1 })(state, 'state');
  return {
    predict: (query) =>
      query.last.map((last, row) => {
        const targets = query.targetsBefore(row).subarray(0, count);
        return targets.length > 0 ? targets.reduce((a, b) => a + b) / targets.length : last;
      }),
  };
}

/** How to open each built-in learner's state. None of this needs their fitting code. */
export const PREDICTORS = {
  'last-value': (): Predictor => ({ predict: ({ last }) => last }),
  'moving-average': movingAverage,
  ridge: linear,
  huber: linear,
  arimax,
  mars,
  trees,
} satisfies Record<string, LearnerRuntime['load']>;

export const builtInRuntimes = (): LearnerRuntime[] =>
  Object.entries(PREDICTORS).map(([name, load]) => ({ name, load }));
