import { print, type Syntax } from '../model/equation/print.js';
import { inputNotes, LINK_NAMES, readable } from '../model/equation/text.js';
import { linkTree } from '../model/equation/tree.js';
import type { ModelState } from '../model/types.js';

const COMMANDS: Partial<Record<string, string>> = {
  '\\': 'textbackslash',
  '^': 'textasciicircum',
  '~': 'textasciitilde',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
};

/** The user's words in text mode. A line break or other control character is a space. */
function text(words: string): string {
  const escaped = words
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[\\^~<>|{}$&#%_]/g, (mark) =>
      COMMANDS[mark] ? `\\${COMMANDS[mark]}{}` : `\\${mark}`,
    );
  return `\\text{${escaped}}`;
}

/** The equation, for math mode with amsmath. */
export function toLatex(state: ModelState, target: string): string {
  const name = (index: number): string => state.inputs[index].name;
  const group = (inner: string): string => `\\left(${inner}\\right)`;
  const syntax: Syntax = {
    number: (value, exact) => readable(value, exact).replace(/e\+?(.+)/, ' \\times 10^{$1}'),
    input: (index) => text(name(index)),
    positive: (of) => `${group(of)}_+`,
    smooth: (of, left, right) => `\\operatorname{smooth}${group(`${of}; ${left}, ${right}`)}`,
    exp: (of) => `\\exp${group(of)}`,
    clamp: (of, min, max) => `\\operatorname{clamp}${group(`${of}, ${min}, ${max}`)}`,
    gap: (index, isMissing) =>
      `[${text(`${name(index)} is ${isMissing ? 'missing' : 'present'}`)}]`,
    membership(index, { inside, otherwise }) {
      const choices = [...inside.map(text), ...(otherwise === 1 ? ['\\textit{missing}'] : [])];
      return `[${text(name(index))} \\in \\{${choices.join(', ')}\\}]`;
    },
    termBreak: ' \\\\\n  &\\quad ',
    times: ' \\cdot ',
    quotient: (top, bottom) => `\\frac{${top}}{${bottom}}`,
    group,
  };
  const link = LINK_NAMES[state.family];
  const left = link ? `\\operatorname{${link}}${group(text(target))}` : text(target);
  const notes = inputNotes(state, name).map((note) => ` \\\\\n  &${text(`where ${note}`)}`);
  return `\\begin{aligned}\n  ${left} &= ${print(linkTree(state), syntax)}${notes.join('')}\n\\end{aligned}`;
}
