import {
  check,
  readOptions,
  type Features,
  type KnownNames,
  type NamesOf,
  type OptionalOf,
  type Target,
} from '@hm/core';
import { withArena } from '../forward/arena.js';
import { forwardPass } from '../forward/pass.js';
import { trainingSet } from '../forward/training-set.js';
import { MarsModel } from '../model/model.js';
import {
  resolveSettings,
  searchChecks,
  sizeChecks,
  type MarsOptions,
  type SearchSettings,
  type SizeSettings,
} from '../options.js';
import { pruningPath, type Subset } from '../prune/prune.js';
import { countedRows } from '../sample.js';
import { prunedStates } from './least-squares.js';
import { readSample } from './read.js';

/** The options of {@link fitMarsSizes}: those that all its models share. */
export type MarsSizesOptions<Name extends string = string> = SearchSettings<Name> &
  Pick<MarsOptions, 'weights' | 'clamp'>;

/**
 * Fits one model for each of `sizes`, all from one forward pass: a shorter pass is the start of a
 * longer one, and the penalty changes only the pruning. Each is the model that {@link fitMars} gives.
 *
 * @example
 * const [small, large] = fitMarsSizes(x, y, [{ maxTerms: 11 }, { maxTerms: 41, penalty: 4 }]);
 */
export function fitMarsSizes<X extends Features, Used extends string = never>(
  x: X,
  y: Target,
  sizes: readonly SizeSettings[],
  options: MarsSizesOptions<KnownNames<Used, NamesOf<X>>> = {},
): MarsModel<NamesOf<X>, OptionalOf<X>>[] {
  const shared = readOptions<MarsSizesOptions>('fitMarsSizes', options, {
    ...searchChecks(),
    weights: check.list(),
    clamp: check.boolean,
  });
  const checked = check.validate('invalid-option', 'fitMarsSizes', () =>
    check.array(check.partial(sizeChecks()))(sizes, 'sizes'),
  );
  const sample = countedRows(readSample(x, [['y', y]], shared));
  if (checked.length === 0) return [];
  return withArena((arena) => {
    const data = trainingSet(sample, shared, arena);
    const each = checked.map((size) => resolveSettings({ ...shared, ...size }, data.inputCount));
    const maxTerms = Math.max(...each.map((settings) => settings.maxTerms));
    const penalty = Math.min(...each.map((settings) => settings.penalty));
    const longest = forwardPass(data, { ...each[0], maxTerms, penalty }, arena);
    const paths: (Subset[] | undefined)[] = [];
    return each.map((settings) => {
      const forward = longest.limitedTo(settings);
      const path = (paths[forward.terms.length] ??= pruningPath(forward.fit));
      return new MarsModel(prunedStates(data, forward, path, settings)[0]);
    });
  });
}
