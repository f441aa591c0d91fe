import { readOptions, type Features, type NamesOf, type OptionalOf, type Target } from '@hm/core';
import { MarsModel } from '../model/model.js';
import type { MarsOptionsFor } from '../options.js';
import { fitChecks, readSample } from './read.js';
import { fitSample } from './stages.js';

/**
 * Fits multivariate adaptive regression splines (Friedman, Annals of Statistics 19(1), 1991): a
 * forward pass adds pairs of hinges, then pruning keeps the subset of least GCV.
 *
 * @example
 * const mars = fitMars({ wind, coke }, silicon, { maxDegree: 2 });
 * mars.predictOne({ wind: 4100, coke: 380 });
 */
export function fitMars<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  options: MarsOptionsFor<X, Used> = {},
): MarsModel<NamesOf<X>, OptionalOf<X>> {
  const settings = readOptions('fitMars', options, fitChecks());
  const [state] = fitSample(readSample(x, [['y', y]], settings), settings);
  return new MarsModel(state);
}
