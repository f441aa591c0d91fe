import type { Domain, ModelState, StoredFactor } from './types.js';

/**
 * A factor with all that its value depends on. Every kind has the same fields, so that the
 * engine compiles the loops over them for one shape.
 */
export interface Piece {
  readonly index: number;
  readonly kind: StoredFactor['kind'];
  readonly knot: number;
  /** What stands in for a missing value: the input's median, or for `in` the factor's own value. */
  readonly fill: number;
  /** Where the input is held. Infinite unless the model is clamped. */
  readonly min: number;
  readonly max: number;
  /** For a rounded hinge, how far the cubic reaches into its flat side and its sloping side; else 0. */
  readonly flat: number;
  readonly sloping: number;
  /** For `in`, 1 at the code of each of its levels. */
  readonly members: Uint8Array | undefined;
}

/** A term, ready to be evaluated. */
export interface Product {
  readonly coefficient: number;
  readonly pieces: readonly Piece[];
}

/** The positions of a term's inputs, each once and in order. Terms that share them are one ANOVA function. */
export function inputsOf(factors: readonly { index: number }[]): number[] {
  return [...new Set(factors.map(({ index }) => index))].sort((a, b) => a - b);
}

function membersOf(codes: readonly number[], levels: number): Uint8Array {
  const members = new Uint8Array(levels);
  for (const code of codes) members[code] = 1;
  return members;
}

export function pieceOf(factor: StoredFactor, domains: readonly Domain[], clamp: boolean): Piece {
  const { index, kind } = factor;
  const { min, max, typical } = domains[index];
  const knot = 'knot' in factor ? factor.knot : 0;
  const [left, right] = ('sides' in factor ? factor.sides : undefined) ?? [knot, knot];
  return {
    index,
    kind,
    knot,
    fill: kind === 'in' ? factor.otherwise : typical,
    min: clamp ? min : -Infinity,
    max: clamp ? max : Infinity,
    flat: kind === 'below' ? right - knot : knot - left,
    sloping: kind === 'below' ? knot - left : right - knot,
    members: kind === 'in' ? membersOf(factor.codes, max + 1) : undefined,
  };
}

/** The terms that pruning kept. */
export function productsOf({ kept, domains, clamp }: ModelState): Product[] {
  return kept.map(({ coefficient, factors }) => ({
    coefficient,
    pieces: factors.map((factor) => pieceOf(factor, domains, clamp)),
  }));
}

/** A numeric input as its factors see it: filled in, and held if the model is clamped. */
export function usable({ fill, min, max }: Piece, x: number): number {
  return x < min ? min : x > max ? max : Number.isNaN(x) ? fill : x;
}

/**
 * A factor's value at `x`, which is a number, a level's code or `NaN`. A rounded hinge is Friedman's
 * truncated cubic (1991, eq. 34 and 35), written in s, the share of the way across the rounding.
 */
export function valueAt(piece: Piece, x: number): number {
  const { kind, knot, members, flat, sloping } = piece;
  if (members) return Number.isNaN(x) ? piece.fill : members[x];
  if (kind === 'missing') return +Number.isNaN(x);
  if (kind === 'present') return +!Number.isNaN(x);
  const distance = kind === 'below' ? knot - usable(piece, x) : usable(piece, x) - knot;
  if (kind === 'linear') return distance;
  if (sloping === 0 || distance >= sloping || distance <= -flat) {
    return 0.5 * (distance + Math.abs(distance));
  }
  const s = (distance + flat) / (flat + sloping);
  return s * s * (2 * sloping - flat + (flat - sloping) * s);
}

/** The derivative of {@link valueAt}; at a corner, the one to its right. */
export function slopeAt(piece: Piece, x: number): number {
  const { kind, knot, flat, sloping } = piece;
  if (!(x >= piece.min && x < piece.max)) return 0;
  if (kind !== 'above' && kind !== 'below') return +(kind === 'linear');
  const sign = kind === 'above' ? 1 : -1;
  const distance = sign * (x - knot);
  if (sloping === 0) return x >= knot === (kind === 'above') ? sign : 0;
  const s = Math.min(1, Math.max(0, (distance + flat) / (flat + sloping)));
  return (sign * s * (4 * sloping - 2 * flat + 3 * (flat - sloping) * s)) / (flat + sloping);
}
