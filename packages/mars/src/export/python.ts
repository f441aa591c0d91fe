import { usedInputs } from '../model/equation/tree.js';
import type { ModelState } from '../model/types.js';
import { bodyCode, checkFunctionName, numericLevels, type Language } from './code.js';

const RESERVED =
  'False None True and as assert async await break class continue def del elif else except finally for from global if import in is lambda math max min nonlocal not or pass raise return try while with yield';

/** A string literal in plain ASCII, so that the file's encoding does not matter. */
function literal(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
  });
}

const LANGUAGE: Language = {
  number: (value) => String(value).replace(/^-?\d+$/, '$&.0'),
  raw: (index) => `x${index}`,
  isMissing: (index) => `x${index} is None or math.isnan(x${index})`,
  isIn: (index, levels) =>
    `x${index} in {${[...levels.map(literal), ...numericLevels(levels)].join(', ')}}`,
  choose: (condition, yes, no) => `(${yes} if ${condition} else ${no})`,
  positive: (of) => `max(0.0, ${of})`,
  exp: (of) => `math.exp(${of})`,
  clamp: (of, min, max) => `min(${max}, max(${min}, ${of}))`,
  termBreak: '\n        ',
};

/** A module with one function, of a mapping from column names to values. */
export function toPython(state: ModelState, name: string): string {
  checkFunctionName(name, 'Python', RESERVED.split(' ').includes(name));
  const { variables, result } = bodyCode(state, LANGUAGE);
  return [
    'import math\n\n',
    `def ${name}(row):`,
    ...usedInputs(state).map((j) => `    x${j} = row[${literal(state.inputs[j].name)}]`),
    ...variables.map(([variable, value]) => `    ${variable} = ${value}`),
    `    return (\n        ${result}\n    )\n`,
  ].join('\n');
}
