import { matchFeatures } from '@hm/core';
import { fitArimax } from '@hm/stats';
import { loadArimax } from '@hm/stats/internal';
import {
  only,
  type Inputs,
  type LearnerQuery,
  type LearnerRuntime,
  type Trainer,
} from './learner.js';

const columnsOf = (names: readonly string[], column: (name: string) => Float64Array): Inputs =>
  Object.fromEntries(names.map((name) => [name, column(name)]));

export const arimax: LearnerRuntime = {
  name: 'arimax',
  readsEarlierInputs: true,
  load(state) {
    const model = loadArimax(state as object);
    const { inputs } = model;
    const forecast = (query: LearnerQuery, row: number): number => {
      const y = query.targetsBefore(row).reverse();
      if (y.length <= model.order[1]) return query.last[row];
      const { x: before, steps } = query.inputsBefore(row);
      if (inputs.length === 0) return model.forecast(steps, { x: null, y }).mean[steps - 1];
      const future = columnsOf(inputs, (name) => new Float64Array(steps).fill(query.x[name][row]));
      const x = columnsOf(inputs, (name) => before[name].toReversed());
      return model.forecast(future, { x, y }).mean[steps - 1];
    };
    const schema = inputs.map((name) => ({ name }));
    return {
      predict(query) {
        // Refuses a query that lacks one of the model's inputs, as the other learners do.
        if (schema.length > 0) matchFeatures(query.x, schema, { missing: true });
        return query.last.map((_, row) => forecast(query, row));
      },
    };
  },
};

export const arimaxTrainer: Trainer = {
  levelOnly: true,
  fit: ({ x, y, plain }, options) =>
    fitArimax(plain.length > 0 ? only(x, plain) : null, y, options).toJSON(),
};
