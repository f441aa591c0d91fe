import { usedInputs } from '../model/equation/tree.js';
import type { ModelState } from '../model/types.js';
import { bodyCode, checkFunctionName, numericLevels, type Language } from './code.js';

const RESERVED =
  'Math Number arguments await break case catch class const continue debugger default delete do else enum eval export extends false finally for function if implements import in instanceof interface let new null package private protected public return static super switch this throw true try typeof undefined var void while with yield';

const LANGUAGE: Language = {
  number: String,
  raw: (index) => `x${index}`,
  isMissing: (index) => `x${index} == null || Number.isNaN(x${index})`,
  isIn(index, levels) {
    const cells = [...levels, ...numericLevels(levels).map(Number)];
    return `${JSON.stringify(cells)}.includes(x${index} as string)`;
  },
  choose: (condition, yes, no) => `(${condition} ? ${yes} : ${no})`,
  positive: (of) => `Math.max(0, ${of})`,
  exp: (of) => `Math.exp(${of})`,
  clamp: (of, min, max) => `Math.min(${max}, Math.max(${min}, ${of}))`,
  termBreak: '\n    ',
};

/** A module that exports one function, of an object with the inputs that the model uses. */
export function toTypeScript(state: ModelState, name: string): string {
  checkFunctionName(name, 'TypeScript', RESERVED.split(' ').includes(name));
  const inputs = usedInputs(state).map((index) => {
    const { name: column, levels } = state.inputs[index];
    const levelType = levels && (numericLevels(levels).length > 0 ? 'string | number' : 'string');
    return { index, key: JSON.stringify(column), type: levelType ?? 'number' };
  });
  const { variables, result } = bodyCode(state, LANGUAGE);
  return [
    `export function ${name}(row: {`,
    ...inputs.map(({ key, type }) => `  ${key}: ${type} | null | undefined;`),
    '}): number {',
    ...inputs.map(({ index, key }) => `  const x${index} = row[${key}];`),
    ...variables.map(([variable, value]) => `  const ${variable} = ${value};`),
    `  return ${result};`,
    '}\n',
  ].join('\n');
}
