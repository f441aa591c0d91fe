import {
  classCodes,
  classWeightsCheck,
  readClasses,
  readOptions,
  type check,
  type ClassOptions,
  type Features,
  type KnownNames,
  type Label,
  type Labels,
  type OptionalOf,
} from '@hm/core';
import { inEvalSet } from '../boost/evaluator.js';
import { fitGbtree, type InputNames } from '../fit.js';
import { optionChecks, type EvalSet, type GbtreeOptions } from '../options.js';
import { GbtreeClassifier } from './classifier.js';

/** The options that the labels settle, or that suit other objectives. */
const SETTLED = [
  'objective',
  'numClass',
  'scalePosWeight',
  'quantileAlpha',
  'huberSlope',
  'tweedieVariancePower',
  'initialModel',
] as const;

/** The options of {@link fitGbtree}, without those of the objective, and with class weights. */
export interface GbtreeClassifierOptions<L extends Label = Label, Name extends string = string>
  extends Omit<GbtreeOptions<Name>, (typeof SETTLED)[number] | 'evalSets'>, ClassOptions<L> {
  evalSets?: readonly (Omit<EvalSet, 'y'> & { y: Labels<L> })[];
}

/** Options whose column names, `Used`, are those of `X`. */
export type ClassifierOptionsFor<X, L extends Label, Used extends string> = GbtreeClassifierOptions<
  L,
  KnownNames<Used, InputNames<X>>
>;

export type ClassifierOn<X, L extends Label> = GbtreeClassifier<L, InputNames<X>, OptionalOf<X>>;

/** Turns labels and a classifier's options into the target and the options of a fit of trees. */
export function asTreeFit(owner: string, labels: unknown, options: unknown, extraChecks = {}) {
  const checks = Object.entries({
    ...optionChecks(),
    ...extraChecks,
    classWeights: classWeightsCheck,
  });
  const shape = Object.fromEntries(checks.filter(([key]) => !SETTLED.some((name) => name === key)));
  const { classWeights, evalSets, ...given } = readOptions<GbtreeClassifierOptions>(
    owner,
    options,
    shape as check.OptionShape<GbtreeClassifierOptions>,
  );
  const { classes, codes, weights } = readClasses(labels, { ...given, classWeights });
  const treeOptions: GbtreeOptions = {
    ...given,
    ...(classes.length === 2
      ? { objective: 'binary:logistic' }
      : { objective: 'multi:softprob', numClass: classes.length }),
    weights,
    evalSets: evalSets?.map((set, index) => {
      try {
        return { ...set, y: classCodes(set.y, classes) };
      } catch (error) {
        throw inEvalSet(index, error);
      }
    }),
  };
  return { classes, codes, treeOptions };
}

/**
 * Fits boosted trees that predict labels: with the logistic loss for two classes, and softmax for more.
 *
 * @example
 * const grade = fitGbtreeClassifier({ wind, coke }, grades, { classWeights: 'balanced' });
 * grade.predictOne({ wind: 5200, coke: 410 }); // one of grade.classes
 */
export function fitGbtreeClassifier<
  X extends Features,
  L extends Label,
  Used extends string = never,
>(x: X, labels: Labels<L>, options?: ClassifierOptionsFor<X, L, Used>): ClassifierOn<X, L> {
  const { classes, codes, treeOptions } = asTreeFit('fitGbtreeClassifier', labels, options);
  return new GbtreeClassifier(classes as L[], fitGbtree(x, codes, treeOptions));
}
