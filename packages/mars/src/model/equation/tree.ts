import { inputsOf, pieceOf } from '../factor.js';
import { LINK_LIMIT } from '../link.js';
import type { ModelState, StoredFactor } from '../types.js';

/** A model as arithmetic. Every export prints this tree. */
export type Expression =
  /** `exact` marks a value of an input, which a reader needs to its last digit before the point. */
  | { readonly op: 'number'; readonly value: number; readonly exact?: boolean }
  /** A numeric input, filled in and held as the model does it. */
  | { readonly op: 'input'; readonly index: number }
  | { readonly op: 'sum'; readonly first: Expression; readonly rest: readonly Signed[] }
  | { readonly op: 'product'; readonly factors: readonly Expression[] }
  | { readonly op: 'quotient'; readonly top: Expression; readonly bottom: Expression }
  | { readonly op: 'positive' | 'exp'; readonly of: Expression }
  | { readonly op: 'clamp'; readonly of: Expression; readonly min: number; readonly max: number }
  /** The positive part of `of`, rounded between two values of its input. `inFull` spells that out. */
  | {
      readonly op: 'smooth';
      readonly of: Expression;
      readonly sides: readonly [number, number];
      readonly inFull: Expression;
    }
  /** 1 or 0. */
  | { readonly op: 'missing' | 'present'; readonly index: number }
  /** 1 for a level `inside`, 0 for one `outside`, and else `otherwise`. */
  | ({ readonly op: 'in'; readonly index: number } & Membership);

export interface Membership {
  readonly inside: readonly string[];
  readonly outside: readonly string[];
  readonly otherwise: number;
}

type Signed = readonly ['+' | '-', Expression];

const number = (value: number): Expression => ({ op: 'number', value });
const product = (...factors: Expression[]): Expression => ({ op: 'product', factors });
const sum = (first: Expression, ...rest: Signed[]): Expression =>
  rest.length > 0 ? { op: 'sum', first, rest } : first;

/** `value` times `factors`, with its sign apart. */
function signed(value: number, ...factors: Expression[]): Signed {
  return [value < 0 ? '-' : '+', product(number(Math.abs(value)), ...factors)];
}

/** x − knot, or knot − x for a hinge that looks down. */
function distance(index: number, knot: number, isBelow: boolean): Expression {
  const x: Expression = { op: 'input', index };
  const at = (value: number): Expression => ({ op: 'number', value, exact: true });
  if (isBelow) return sum(at(knot), ['-', x]);
  return knot === 0 ? x : sum(x, [knot < 0 ? '+' : '-', at(Math.abs(knot))]);
}

export function factorTree(factor: StoredFactor, { inputs, domains }: ModelState): Expression {
  const { index } = factor;
  if (factor.kind === 'in') {
    const { levels = [] } = inputs[index];
    const codes = new Set(factor.codes);
    const inside = levels.filter((_, code) => codes.has(code));
    const outside = levels.filter((_, code) => !codes.has(code));
    return { op: 'in', index, inside, outside, otherwise: factor.otherwise };
  }
  if (!('knot' in factor)) return { op: factor.kind, index };
  const { kind, knot, sides } = factor;
  const from = (value: number): Expression => distance(index, value, kind === 'below');
  if (kind === 'linear') return from(knot);
  if (!sides) return { op: 'positive', of: from(knot) };
  // The cubic of `valueAt`, which holds its last value once the straight part takes over.
  const { flat, sloping } = pieceOf(factor, domains, false);
  const [start, end] = kind === 'below' ? [sides[1], sides[0]] : sides;
  const across: Expression = { op: 'quotient', top: from(start), bottom: number(flat + sloping) };
  const s: Expression = { op: 'clamp', of: across, min: 0, max: 1 };
  const cubic = product(s, s, sum(number(2 * sloping - flat), signed(flat - sloping, s)));
  const inFull = sum(cubic, ['+', { op: 'positive', of: from(end) }]);
  return { op: 'smooth', of: from(knot), sides, inFull };
}

/** The sum of the terms. */
export function linkTree(state: ModelState): Expression {
  const [intercept, ...terms] = state.kept;
  return sum(
    number(intercept.coefficient),
    ...terms.map(({ coefficient, factors }) =>
      signed(coefficient, ...factors.map((factor) => factorTree(factor, state))),
    ),
  );
}

/** The prediction. */
export function meanTree(state: ModelState): Expression {
  const link = linkTree(state);
  if (state.family === 'gaussian') return link;
  const held: Expression = { op: 'clamp', of: link, min: -LINK_LIMIT, max: LINK_LIMIT };
  if (state.family === 'poisson') return { op: 'exp', of: held };
  const odds: Expression = { op: 'exp', of: product(number(-1), held) };
  return { op: 'quotient', top: number(1), bottom: sum(number(1), ['+', odds]) };
}

/** The inputs that the model's terms use, in order. `isWanted` narrows it to some factors. */
export function usedInputs(
  { kept }: ModelState,
  isWanted: (factor: StoredFactor) => boolean = () => true,
): number[] {
  return inputsOf(kept.flatMap(({ factors }) => factors.filter(isWanted)));
}
