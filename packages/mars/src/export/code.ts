import { describeValue, HmError } from '@hm/core';
import { print, type Syntax } from '../model/equation/print.js';
import { meanTree, usedInputs } from '../model/equation/tree.js';
import type { ModelState } from '../model/types.js';

/** What a language that runs needs beside arithmetic. */
export interface Language extends Pick<Syntax, 'positive' | 'exp' | 'clamp' | 'termBreak'> {
  number(value: number): string;
  /** A numeric input that is not missing, as a number. */
  raw(index: number): string;
  isMissing(index: number): string;
  isIn(index: number, levels: readonly string[]): string;
  choose(condition: string, yes: string, no: string): string;
}

/** A numeric input, filled in and held as the model does it. */
function usableInput(state: ModelState, language: Language, index: number): string {
  const { min, max, typical } = state.domains[index];
  const raw = language.raw(index);
  const held = state.clamp ? language.clamp(raw, language.number(min), language.number(max)) : raw;
  return language.choose(language.isMissing(index), language.number(typical), held);
}

function syntaxOf(language: Language, input: (index: number) => string): Syntax {
  const [one, zero] = [language.number(1), language.number(0)];
  return {
    ...language,
    input,
    gap: (index, isMissing) =>
      language.choose(language.isMissing(index), isMissing ? one : zero, isMissing ? zero : one),
    membership(index, { inside, outside, otherwise }) {
      let value = language.number(otherwise);
      if (otherwise !== 0 && outside.length > 0) {
        value = language.choose(language.isIn(index, outside), zero, value);
      }
      const needsTest = otherwise !== 1 && inside.length > 0;
      return needsTest ? language.choose(language.isIn(index, inside), one, value) : value;
    },
  };
}

/** The prediction as one expression. */
export function inlineCode(state: ModelState, language: Language): string {
  const input = (index: number): string => usableInput(state, language, index);
  return print(meanTree(state), syntaxOf(language, input));
}

/** The prediction as assignments to variables of our own, and an expression in those. */
export function bodyCode(
  state: ModelState,
  language: Language,
): { variables: [name: string, value: string][]; result: string } {
  const variable = (index: number): string => `v${index}`;
  return {
    variables: usedInputs(state, (factor) => 'knot' in factor).map((index) => [
      variable(index),
      usableInput(state, language, index),
    ]),
    result: print(meanTree(state), syntaxOf(language, variable)),
  };
}

/** The levels that a cell may also hold as a number, which the model matches by its text. */
export const numericLevels = (levels: readonly string[]): string[] =>
  levels.filter((level) => Number.isFinite(Number(level)) && String(Number(level)) === level);

export function cannotExpress(language: string, what: string, advice: string): HmError {
  return new HmError('unsupported', `${language} cannot express ${what}. ${advice}`);
}

/** Refuses a function's name that is no identifier, is reserved, or is like one of our variables. */
export function checkFunctionName(name: string, language: string, isReserved: boolean): void {
  const isTaken = isReserved || /^[vx]\d/i.test(name);
  if (isTaken || !/^[a-z](_?[a-z\d])*$/i.test(name)) {
    throw new HmError(
      'invalid-option',
      `${describeValue(name)} cannot name a ${language} function. Choose another name, of letters, digits and single underscores.`,
    );
  }
}

/** Refuses inputs that a language would take for one another, because it ignores case. */
export function checkDistinct(state: ModelState, language: string): void {
  const names = state.inputs.map(({ name }) => name);
  for (const index of usedInputs(state)) {
    const name = names[index];
    const twin = names.find(
      (other) => other !== name && other.toLowerCase() === name.toLowerCase(),
    );
    if (twin === undefined) continue;
    const pair = `${describeValue(name)} and ${describeValue(twin)}`;
    throw cannotExpress(language, `both ${pair}, which differ only in case`, 'Rename one.');
  }
}
