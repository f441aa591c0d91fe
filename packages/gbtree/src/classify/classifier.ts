import {
  check,
  classesCheck,
  Classifier,
  describeValue,
  HmError,
  readSaved,
  saveClasses,
  type Envelope,
  type Label,
  type SavedLabel,
  type Settled,
} from '@hm/core';
import { ensembleOf, loadGbtree, type GbtreeModel, type Prediction } from '../model.js';
import { applyLink, type Link } from '../model/links.js';
import type { SavedGbtree } from '../model/saved.js';

const ENVELOPE = { format: 'hm-gbtree-classifier', version: 1 } as const;

/** A classifier as `JSON.stringify` writes it. */
export interface SavedGbtreeClassifier extends Envelope<typeof ENVELOPE.format> {
  classes: SavedLabel[];
  model: SavedGbtree;
}

/** The link that turns a model's margins into the probabilities of classes, if they are such. */
function classLink(model: unknown): Link | undefined {
  const { link, objective, intercepts } = ensembleOf(model);
  if (link === 'softmax' || link === 'argmax') return 'softmax';
  if (link !== 'logistic' && objective !== 'binary:logitraw') return undefined;
  // XGBoost's several logistic outputs are several targets, not the classes of one.
  return intercepts.length === 1 || objective === 'lightgbm:multiclassova' ? 'logistic' : undefined;
}

/** Boosted trees that predict labels. Make one with {@link fitGbtreeClassifier} or {@link toClassifier}. */
export class GbtreeClassifier<
  L extends Label = Label,
  Name extends string = string,
  Optional extends string = never,
> extends Classifier<L, Name, Optional> {
  /** The trees, which know the classes by position: for `history`, `dump`, `toXgboost` and the like. */
  readonly model: GbtreeModel<Name, Prediction, Optional>;

  /** @internal */
  constructor(classes: readonly L[], model: GbtreeModel<Name, Prediction, Optional>) {
    super(classes, model, model.outputs);
    this.model = model;
    Object.freeze(this);
  }

  /** What `JSON.stringify` writes and {@link loadGbtreeClassifier} reads. */
  toJSON(): SavedGbtreeClassifier {
    return { ...ENVELOPE, classes: saveClasses(this.classes), model: this.model.toJSON() };
  }

  protected chancesOf(margins: Float64Array): Float64Array {
    const { model } = this;
    const link = classLink(model) as Link;
    return applyLink(link, margins, model.outputs, ensembleOf(model).linkScale);
  }
}

/**
 * A classifier from trees whose objective is for classes, such as an imported model's.
 *
 * @param classes - The label of each class, as scikit-learn's `classes_`. Default 0, 1, 2, …
 * @example
 * const grade = toClassifier(loadXgboost(bytes), ['high', 'low', 'normal']);
 */
export function toClassifier<
  Name extends string,
  Optional extends string,
  const L extends Label = number,
>(
  model: GbtreeModel<Name, Prediction, Optional>,
  classes?: readonly L[],
): GbtreeClassifier<L, Name, Optional> {
  if (!classLink(model)) {
    throw new HmError(
      'unsupported',
      `The objective ${describeValue(model.objective)} with ${model.outputs} outputs gives no probabilities of classes. Use the model as it is.`,
    );
  }
  const positions = Array.from({ length: Math.max(2, model.outputs) }, (_, k) => k);
  const labels = check.validate('invalid-option', 'toClassifier', () =>
    classesCheck(model.outputs)(classes ?? positions, 'classes'),
  );
  return new GbtreeClassifier(labels as L[], model);
}

/** Opens a classifier that `JSON.stringify` wrote, as text or parsed. */
export function loadGbtreeClassifier<
  L extends Label = Label,
  Name extends string = string,
  Optional extends string = never,
>(saved: string | Settled): GbtreeClassifier<L, Name, Optional> {
  return readSaved(saved, ENVELOPE, (value, path) => {
    const { classes, model } = check.object({
      classes: check.list(),
      model: (trees) => loadGbtree<Name, Prediction, Optional>(trees as object),
    })(value, path) as { classes: unknown; model: GbtreeModel<Name, Prediction, Optional> };
    if (!classLink(model)) check.refuse('model.objective', 'one for classes', model.objective);
    return new GbtreeClassifier(classesCheck(model.outputs)(classes, 'classes') as L[], model);
  });
}
