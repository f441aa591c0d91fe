import type { ModelState, StoredFactor } from '../types.js';
import { print, type Syntax } from './print.js';
import { factorTree, linkTree, usedInputs } from './tree.js';

export function rounded(value: number, digits: number): string {
  return String(Number(value.toPrecision(digits)));
}

/** Six digits, or more for a large value: a knot on a time stamp needs all those before its point. */
export function readable(value: number, exact = false): string {
  const whole = Math.ceil(Math.log10(Math.abs(value) + 1));
  return rounded(value, Math.min(exact ? 17 : 8, Math.max(6, whole + (exact ? 2 : 3))));
}

/** A name that could be misread as part of the equation is quoted. */
function nameOf(name: string): string {
  return /^[\p{L}_][\p{L}\p{N}_.]*(\[t-\d+\])?$/u.test(name) ? name : JSON.stringify(name);
}

function textSyntax({ inputs }: ModelState): Syntax {
  const input = (index: number): string => nameOf(inputs[index].name);
  return {
    number: readable,
    input,
    positive: (of) => `max(0, ${of})`,
    smooth: (of, left, right) => `smooth(${of}; ${left}, ${right})`,
    exp: (of) => `exp(${of})`,
    clamp: (of, min, max) => `clamp(${of}, ${min}, ${max})`,
    gap: (index, isMissing) => `[${input(index)} is ${isMissing ? 'missing' : 'present'}]`,
    membership(index, { inside, otherwise }) {
      const choices = inside.map((level) => JSON.stringify(level));
      return `[${input(index)} in ${[...choices, ...(otherwise === 1 ? ['missing'] : [])].join(', ')}]`;
    },
    termBreak: '\n  ',
  };
}

/** A term without its coefficient. */
export function productText(factors: readonly StoredFactor[], state: ModelState): string {
  const trees = factors.map((factor) => factorTree(factor, state));
  return print({ op: 'product', factors: trees }, textSyntax(state));
}

/** What is done to the numeric inputs first, as sentences. */
export function inputNotes(state: ModelState, name: (index: number) => string): string[] {
  return usedInputs(state, (factor) => 'knot' in factor).flatMap((index) => {
    const { min, max, typical, hasMissing } = state.domains[index];
    const [low, high, fill] = [min, max, typical].map((value) => readable(value, true));
    return [
      ...(hasMissing ? [`a missing ${name(index)} counts as ${fill}`] : []),
      ...(state.clamp ? [`${name(index)} is held between ${low} and ${high}`] : []),
    ];
  });
}

export const LINK_NAMES = { gaussian: '', binomial: 'logit', poisson: 'log' } as const;

export function equationOf(state: ModelState, target: string): string {
  const syntax = textSyntax(state);
  const link = LINK_NAMES[state.family];
  const left = link ? `${link}(${nameOf(target)})` : nameOf(target);
  const notes = inputNotes(state, (index) => syntax.input(index)).map((note) => `\nwhere ${note}`);
  return `${left} = ${print(linkTree(state), syntax)}${notes.join('')}`;
}
