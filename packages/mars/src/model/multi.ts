import {
  check,
  matchFeatures,
  readSaved,
  schemaCheck,
  type Envelope,
  type FeaturesFor,
  type RowFor,
  type Settled,
} from '@hm/core';
import { toMeans } from './link.js';
import { loadMars, MarsModel } from './model.js';
import { INPUT_RULES } from './names.js';
import { predictColumns } from './predict.js';
import type { SavedMars } from './saved.js';

const ENVELOPE = { format: 'hm-multi-mars', version: 1 } as const;

/** What `JSON.stringify` writes for a model of several responses. */
export interface SavedMultiMars extends Envelope<'hm-multi-mars'> {
  responses: { name: string }[];
  models: SavedMars[];
}

/** Several responses on one set of terms. Make one with {@link fitMultiMars}. */
export class MultiMarsModel<
  Name extends string = string,
  Response extends string = string,
  Optional extends string = never,
> {
  readonly responses: readonly Response[];
  /** Each response as a model of its own, to explain, export or take intervals from. */
  readonly models: Readonly<Record<Response, MarsModel<Name, Optional>>>;

  /** @internal */
  constructor(models: readonly (readonly [Response, MarsModel<Name, Optional>])[]) {
    this.responses = Object.freeze(models.map(([response]) => response));
    this.models = Object.freeze(
      Object.fromEntries(models) as Record<Response, MarsModel<Name, Optional>>,
    );
    Object.freeze(this);
  }

  /** For each response, one prediction a row. */
  predict(x: FeaturesFor<Name, Optional>): Record<Response, Float64Array> {
    const { inputs } = MarsModel.open(this.models[this.responses[0]]).state;
    const { columns, rows } = matchFeatures(x, inputs, INPUT_RULES);
    return this.#each((model) =>
      toMeans(model.family, predictColumns(MarsModel.open(model).products, columns, rows)),
    );
  }

  predictOne(row: RowFor<Name, Optional>): Record<Response, number> {
    return this.#each((model) => model.predictOne(row));
  }

  toJSON(): SavedMultiMars {
    const responses = this.responses.map((name) => ({ name }));
    return { ...ENVELOPE, responses, models: this.responses.map((r) => this.models[r].toJSON()) };
  }

  #each<T>(result: (model: MarsModel<Name, Optional>) => T): Record<Response, T> {
    const entries = this.responses.map((response) => [response, result(this.models[response])]);
    return Object.fromEntries(entries) as Record<Response, T>;
  }
}

/** Checks and opens saved models of the same inputs, at least one. */
export function modelsCheck<Name extends string, Optional extends string>(): check.Check<
  MarsModel<Name, Optional>[]
> {
  return (value, path) => {
    const models = check.array((model) => loadMars<Name, Optional>(model as object))(value, path);
    const inputs = models.map((model) => JSON.stringify(MarsModel.open(model).state.inputs));
    check.oneOf(1)(new Set(inputs).size, "the number of different lists of the models' inputs");
    return models;
  };
}

/** Opens a model of several responses that `JSON.stringify` wrote. */
export function loadMultiMars<
  Name extends string = string,
  Response extends string = string,
  Optional extends string = never,
>(saved: string | Settled): MultiMarsModel<Name, Response, Optional> {
  return readSaved(saved, ENVELOPE, (value, path) => {
    const { responses, models } = check.object({
      responses: schemaCheck,
      models: modelsCheck<Name, Optional>(),
    })(value, path) as { responses: { name: Response }[]; models: MarsModel<Name, Optional>[] };
    check.oneOf(responses.length)(models.length, 'the length of models');
    return new MultiMarsModel(responses.map(({ name }, r) => [name, models[r]]));
  });
}
