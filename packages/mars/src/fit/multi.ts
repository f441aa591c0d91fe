import {
  check,
  describeValue,
  HmError,
  readFeatures,
  readOptions,
  type Features,
  type KnownNames,
  type NamesOf,
  type OptionalOf,
} from '@hm/core';
import { MarsModel } from '../model/model.js';
import { MultiMarsModel } from '../model/multi.js';
import { positionOf } from '../model/names.js';
import type { MarsOptions } from '../options.js';
import { fitChecks, readSample } from './read.js';
import { fitSample } from './stages.js';

/** The options of {@link fitMultiMars}. */
export interface MultiMarsOptions<Name extends string = string> extends MarsOptions<Name> {
  /** How much each response counts in choosing the terms: earth's `wp`. @defaultValue all 1 */
  responseWeights?: Readonly<Record<string, number>>;
}

/**
 * Fits several responses on one set of terms, each with its own coefficients. `y` has any form that
 * `x` can have. Terms are chosen by the responses' summed R², so their units do not matter.
 *
 * @example
 * const both = fitMultiMars({ wind, coke }, { silicon, temperature });
 * both.predictOne({ wind: 4100, coke: 380 }).silicon;
 */
export function fitMultiMars<X extends Features, Y extends Features, Used extends string = never>(
  x: X,
  y: Y,
  options: MultiMarsOptions<KnownNames<Used, NamesOf<X>>> = {},
): MultiMarsModel<NamesOf<X>, NamesOf<Y>, OptionalOf<X>> {
  const { responseWeights = {}, ...settings } = readOptions<MultiMarsOptions>(
    'fitMultiMars',
    options,
    { ...fitChecks(), responseWeights: check.record(check.number({ above: 0 })) },
  );
  const { schema, columns } = readFeatures(y, { missing: true });
  const names = schema.map(({ name }) => name);
  if (names.length === 0)
    throw new HmError('invalid-shape', 'y has no columns. Give at least one.');
  const shares = names.map(() => 1);
  for (const [name, weight] of Object.entries(responseWeights)) {
    shares[positionOf(name, names, 'The option responseWeights')] = weight;
  }
  const targets = names.map((name, r) => [`Response ${describeValue(name)}`, columns[r]] as const);
  const sample = { ...readSample(x, targets, settings), responseWeights: shares };
  const states = fitSample(sample, settings);
  return new MultiMarsModel(
    states.map((state, r) => [
      names[r] as NamesOf<Y>,
      new MarsModel<NamesOf<X>, OptionalOf<X>>(state),
    ]),
  );
}
