import {
  classWeightsCheck,
  readClasses,
  readOptions,
  type ClassOptions,
  type Features,
  type KnownNames,
  type Label,
  type Labels,
  type NamesOf,
  type OptionalOf,
} from '@hm/core';
import { fitChecks, readSample } from '../fit/read.js';
import { fitSample } from '../fit/stages.js';
import { MarsModel } from '../model/model.js';
import type { ModelState } from '../model/types.js';
import type { MarsOptions } from '../options.js';
import { withLikelihood } from '../refit/glm.js';
import { countedRows } from '../sample.js';
import { MarsClassifier } from './classifier.js';

/** The options of {@link fitMars}, without those for a numeric target, and with class weights. */
export interface MarsClassifierOptions<L extends Label = Label, Name extends string = string>
  extends
    Omit<MarsOptions<Name>, 'family' | 'loss' | 'huberDelta' | 'intervals'>,
    ClassOptions<L> {}

/** Options whose column names, `Used`, are those of `X`. */
export type ClassifierOptionsFor<X, L extends Label, Used extends string> = MarsClassifierOptions<
  L,
  KnownNames<Used, NamesOf<X>>
>;

export type ClassifierOn<X, L extends Label> = MarsClassifier<L, NamesOf<X>, OptionalOf<X>>;

/** Turns labels and a classifier's options into a target of 0 and 1 for each model, and their options. */
export function asLogisticFit(owner: string, labels: unknown, options: unknown) {
  const { family, loss, huberDelta, intervals, ...checks } = fitChecks();
  const { classWeights, ...given } = readOptions<MarsClassifierOptions>(owner, options, {
    ...checks,
    classWeights: classWeightsCheck,
  });
  const { classes, codes, weights } = readClasses(labels, { ...given, classWeights });
  const isClass = (k: number): Float64Array =>
    codes.map((code) => (code >= 0 ? +(code === k) : NaN));
  const targets = classes.length === 2 ? [codes] : classes.map((_, k) => isClass(k));
  const settings: MarsOptions = { ...given, weights, family: 'binomial' };
  return { classes, targets, settings };
}

/** Platt's targets (1999): n rows of a class show that its chance there is (n + 1) / (n + 2), not 1. */
function softened(y: Float64Array): Float64Array {
  const ones = y.reduce((a, b) => a + b);
  return y.map((value) => (value ? (ones + 1) / (ones + 2) : 1 / (y.length - ones + 2)));
}

/**
 * A logistic model for each target. Where the terms separate a class, the likeliest coefficients are
 * infinite and would make every forecast a certainty, so they are fitted to softened targets.
 */
export function fitClasses(x: Features, targets: readonly unknown[], settings: MarsOptions) {
  const named = targets.map((y) => ['labels', y] as const);
  const sample = countedRows(readSample(x, named, settings));
  return fitSample(sample, settings).map((state, r): ModelState => {
    if (state.likelihood?.converged) return state;
    const responses = [softened(sample.responses[r])];
    const [refitted] = withLikelihood([state], { ...sample, responses }, 'binomial');
    return { ...refitted, likelihood: state.likelihood };
  });
}

/**
 * Fits MARS that predicts labels. As in earth, least squares chooses the terms, and logistic
 * regression gives their coefficients.
 *
 * @example
 * const grade = fitMarsClassifier({ wind, coke }, grades, { maxDegree: 2 });
 * grade.predictProbabilities([{ wind: 4100, coke: 380 }]); // one for each of grade.classes
 */
export function fitMarsClassifier<X extends Features, L extends Label, Used extends string = never>(
  x: X,
  labels: Labels<L>,
  options?: ClassifierOptionsFor<X, L, Used>,
): ClassifierOn<X, L> {
  const { classes, targets, settings } = asLogisticFit('fitMarsClassifier', labels, options);
  const states = fitClasses(x, targets, settings);
  return new MarsClassifier(
    classes as L[],
    states.map((state) => new MarsModel(state)),
  );
}
