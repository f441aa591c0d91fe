import {
  check,
  HmError,
  progressChecks,
  readFeatures,
  readTarget,
  readVector,
  readWeights,
  toFloat64,
  trainingRules,
  type Features,
  type OptionShape,
} from '@hm/core';
import { checkRuleNames } from '../forward/rules.js';
import type { Family } from '../model/types.js';
import { checkCombination, settingChecks, type MarsOptions } from '../options.js';
import type { Sample } from '../sample.js';

let checks: OptionShape<MarsOptions> | undefined;

/** Made once: making them would take a tenth of a tiny fit. */
export function fitChecks(): OptionShape<MarsOptions> {
  return (checks ??= {
    ...settingChecks(),
    ...progressChecks(),
    allowed: check.callback(),
    weights: check.list(),
    foldIds: check.list(),
  });
}

/** Refuses a result that the family cannot have. `place` names the value at a row. */
export function checkResults(
  y: ArrayLike<number>,
  family: Family | undefined,
  place: (row: number) => string,
): void {
  if (family !== 'binomial' && family !== 'poisson') return;
  const most = family === 'binomial' ? 1 : Infinity;
  for (let row = 0; row < y.length; row++) {
    if (y[row] < 0 || y[row] > most) {
      const allowed = family === 'binomial' ? 'from 0 to 1' : 'of 0 or more';
      throw new HmError(
        'invalid-value',
        `${place(row)} is ${y[row]}, but family "${family}" takes values ${allowed}.`,
      );
    }
  }
}

/** Checks what the user gave. Each response comes with the name that messages call it by. */
export function readSample(
  x: Features,
  targets: readonly (readonly [label: string, values: unknown])[],
  options: MarsOptions,
): Sample {
  const { schema, columns, rows } = readFeatures(x, trainingRules(options));
  checkCombination(options);
  checkRuleNames(options, schema);
  let weights = readWeights(options.weights, rows);
  const responses = targets.map(([label, values]) => {
    const { y, ...counted } = readTarget(values, weights, rows, label);
    weights = counted.weights;
    checkResults(y, options.family, (row) => `${label}, row index ${row},`);
    return y;
  });
  return {
    schema,
    columns: columns.map(toFloat64),
    responses,
    weights,
    foldIds: options.foldIds && readVector(options.foldIds, 'foldIds', { rows }),
  };
}
