import {
  check,
  classesCheck,
  Classifier,
  matchFeatures,
  readSaved,
  saveClasses,
  type Envelope,
  type Label,
  type SavedLabel,
  type Scorer,
  type Settled,
} from '@hm/core';
import { toMeans } from '../model/link.js';
import { MarsModel } from '../model/model.js';
import { modelsCheck } from '../model/multi.js';
import { INPUT_RULES } from '../model/names.js';
import { predictColumns } from '../model/predict.js';
import type { SavedMars } from '../model/saved.js';

const ENVELOPE = { format: 'hm-mars-classifier', version: 1 } as const;

/** A classifier as `JSON.stringify` writes it. */
export interface SavedMarsClassifier extends Envelope<typeof ENVELOPE.format> {
  classes: SavedLabel[];
  models: SavedMars[];
}

/** Row-major tables of `width` values a row, side by side. */
function sideBySide(tables: readonly Float64Array[], width: number): Float64Array {
  if (tables.length === 1) return tables[0];
  const all = new Float64Array(tables.length * tables[0].length);
  tables.forEach((table, k) => {
    for (let from = 0; from < table.length; from += width) {
      for (let j = 0; j < width; j++) all[from * tables.length + k * width + j] = table[from + j];
    }
  });
  return all;
}

/** Models of the same inputs as one, with a margin each. */
function scorerOf<Name extends string, Optional extends string>(
  models: readonly MarsModel<Name, Optional>[],
): Scorer<Name, Optional> {
  const { inputs } = models[0];
  const opened = models.map((model) => MarsModel.open(model));
  return {
    inputs,
    predict(x) {
      const { columns, rows } = matchFeatures(x, opened[0].state.inputs, INPUT_RULES);
      return sideBySide(
        opened.map(({ products }) => predictColumns(products, columns, rows)),
        1,
      );
    },
    predictOne: (row, options) =>
      new Float64Array(models.map((model) => model.predictOne(row, options))),
    contributions: (x) =>
      sideBySide(
        models.map((model) => model.contributions(x)),
        inputs.length + 1,
      ),
    importance() {
      const each = models.map((model) => model.importance());
      const mean = (name: Name): number =>
        each.reduce((sum, of) => sum + of[name], 0) / each.length;
      return Object.fromEntries(inputs.map((name) => [name, mean(name)])) as Record<Name, number>;
    },
  };
}

/** MARS that predicts labels. Make one with {@link fitMarsClassifier}. */
export class MarsClassifier<
  L extends Label = Label,
  Name extends string = string,
  Optional extends string = never,
> extends Classifier<L, Name, Optional> {
  /**
   * Logistic models on one set of terms, to read, explain or export: for two classes that of the
   * second, and for more that of each class against the rest.
   */
  readonly models: readonly MarsModel<Name, Optional>[];

  /** @internal */
  constructor(classes: readonly L[], models: readonly MarsModel<Name, Optional>[]) {
    super(classes, scorerOf(models), models.length);
    this.models = Object.freeze(models);
    Object.freeze(this);
  }

  toJSON(): SavedMarsClassifier {
    const models = this.models.map((model) => model.toJSON());
    return { ...ENVELOPE, classes: saveClasses(this.classes), models };
  }

  protected chancesOf(margins: Float64Array): Float64Array {
    return toMeans('binomial', margins);
  }
}

/** Opens a classifier that `JSON.stringify` wrote, from its text or the parsed object. */
export function loadMarsClassifier<
  L extends Label = Label,
  Name extends string = string,
  Optional extends string = never,
>(saved: string | Settled): MarsClassifier<L, Name, Optional> {
  return readSaved(saved, ENVELOPE, (value, path) => {
    const { classes, models } = check.object<{
      classes: unknown;
      models: MarsModel<Name, Optional>[];
    }>({ classes: check.list(), models: modelsCheck() })(value, path);
    return new MarsClassifier(classesCheck(models.length)(classes, 'classes') as L[], models);
  });
}
