import { describeValue } from '@hm/core';
import type { ModelState } from '../model/types.js';
import { bodyCode, cannotExpress, checkFunctionName } from './code.js';
import { usedInputs } from './tree.js';

const LANGUAGE = 'Structured Text';

const RESERVED =
  'abs acos action add and array asin at atan bool by byte case char class concat configuration constant continue cos date delete dint div do dt dword else elsif en eno eq exit exp expt false final find for from function function_block ge gt if insert int interface le left len limit lint ln log lreal lt lword max method mid min mod move mul mux namespace ne not null of on or program real ref repeat replace resource retain return right rol ror sel shl shr sin sint sqrt step string struct sub super tan task then this time to tod transition true trunc type udint uint ulint until using usint var while with word wstring xor';

/** The declared length of a text input. Levels are shorter, so that no text that was cut matches one. */
const TEXT_LENGTH = 254;

const hex = (character: string, digits: number): string =>
  character.charCodeAt(0).toString(16).toUpperCase().padStart(digits, '0');

/** A column's name in a comment, without anything that could open or close one. */
function comment(name: string): string {
  const safe = JSON.stringify(name).replace(/[^ -~]|[*{}]/g, (mark) => `\\u${hex(mark, 4)}`);
  return `(* ${safe} *)`;
}

function literal(level: string, isWide: boolean): string {
  if (level.length >= TEXT_LENGTH || level.includes('\0')) {
    throw cannotExpress(LANGUAGE, `the level ${describeValue(level)}`, 'Rename it.');
  }
  const escaped = level.replace(/[^ -~]|[$'"]/g, (mark) => `$${hex(mark, isWide ? 4 : 2)}`);
  return isWide ? `"${escaped}"` : `'${escaped}'`;
}

/** A typed literal, since some controllers read a bare one as a 32-bit REAL. */
function real(value: number): string {
  const [digits, exponent = ''] = String(value).split('e');
  return `LREAL#${digits}${digits.includes('.') ? '' : '.0'}${exponent && `E${exponent}`}`;
}

/**
 * An IEC 61131-3 function. An input is named by its position and the letters and digits of its column.
 * A controller has no missing value, so each number has a flag beside it, which is FALSE by default.
 */
export function toStructuredText(state: ModelState, name: string): string {
  checkFunctionName(
    name.toLowerCase(),
    LANGUAGE,
    /^(end|var)_/i.test(name) ? name.toLowerCase() : RESERVED,
  );
  const { inputs } = state;
  const raw = (index: number): string =>
    [`x${index}`, ...(inputs[index].name.slice(0, 20).match(/[a-z\d]+/gi) ?? [])].join('_');
  const isWide = (index: number): boolean => /[^\0-~]/.test(inputs[index].levels?.join() ?? '');
  const { variables, result } = bodyCode(state, {
    number: real,
    raw,
    isMissing: (index) => `${raw(index)}_missing`,
    isIn: (index, levels) =>
      levels.map((level) => `(${raw(index)} = ${literal(level, isWide(index))})`).join(' OR '),
    choose: (condition, yes, no) => `SEL(${condition}, ${no}, ${yes})`,
    positive: (of) => `MAX(${real(0)}, ${of})`,
    exp: (of) => `EXP(${of})`,
    clamp: (of, min, max) => `LIMIT(${min}, ${of}, ${max})`,
    termBreak: '\n    ',
  });
  const declared = usedInputs(state).flatMap((index) => {
    const { name: column, levels } = inputs[index];
    const type = levels ? `${isWide(index) ? 'W' : ''}STRING[${TEXT_LENGTH}]` : 'LREAL';
    const flag = levels ? [] : [`${raw(index)}_missing : BOOL := FALSE;`];
    return [`${raw(index)} : ${type}; ${comment(column)}`, ...flag];
  });
  const block = (keyword: string, lines: string[]): string[] =>
    lines.length > 0 ? [keyword, ...lines.map((line) => `  ${line}`), 'END_VAR'] : [];
  const locals = variables.map(([variable]) => `${variable} : LREAL;`);
  return [
    `FUNCTION ${name} : LREAL`,
    ...block('VAR_INPUT', declared),
    ...block('VAR', locals),
    ...variables.map(([variable, value]) => `  ${variable} := ${value};`),
    `  ${name} := ${result};`,
    'END_FUNCTION\n',
  ].join('\n');
}
