import { pick } from '@hm/core';
import { plus } from '../numeric/algebra.js';
import { Regression } from './regression.js';

/** A linear model of a control's settings. */
export interface OperatorFit {
  readonly columns: readonly Float64Array[];
  readonly settings: Float64Array;
  /** The variance that it leaves, and the variance that the control's own past alone leaves. */
  readonly variance: number;
  readonly unforetold: number;
  /** What a rule with a dead band or a limit might go by. */
  readonly indices: readonly Float64Array[];
}

/**
 * The shares of the unforetold moves that fixed rules left unexplained in simulated loops: any rule,
 * one that is far from linear, and one whose settings are rounded.
 */
const RULE_SHARES = { any: 0.04, bent: 0.15, rounded: 0.5 };

/**
 * The variance that is left by any function of `index`, beside a linear one of the columns: between
 * rows that are neighbours in the index, that function cancels (Yatchew, 1997).
 */
function varianceBeyond(
  index: Float64Array,
  columns: readonly Float64Array[],
  y: Float64Array,
): number {
  const order = Int32Array.from(index.keys()).sort((a, b) => index[a] - index[b]);
  const differences = (values: Float64Array): Float64Array => {
    const sorted = pick(values, order);
    return plus(sorted.subarray(1), sorted.subarray(0, -1), -1);
  };
  return new Regression(columns.map(differences)).fit(differences(y)).variance / 2;
}

/** The smallest gap between two settings. */
function resolutionOf(settings: Float64Array): number {
  const sorted = settings.toSorted();
  return sorted.reduce(
    (least, value, i) => Math.min(least, value - sorted[i - 1] || least),
    Infinity,
  );
}

/** Whether what a model leaves of the settings is no more than a fixed rule would leave. */
export function isFixedRule({
  columns,
  settings,
  variance,
  unforetold,
  indices,
}: OperatorFit): boolean {
  if (!(variance > RULE_SHARES.any * unforetold)) return true;
  // Rounding to q adds q²/12, and half as much again through the rounded settings before.
  const isRounding = variance < resolutionOf(settings) ** 2 / 8;
  if (isRounding && variance < RULE_SHARES.rounded * unforetold) return true;
  const least = Math.min(...indices.map((index) => varianceBeyond(index, columns, settings)));
  return least < (least < variance / 2 ? RULE_SHARES.bent : RULE_SHARES.any) * unforetold;
}
