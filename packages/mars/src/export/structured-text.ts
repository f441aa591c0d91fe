import { describeValue } from '@hm/core';
import { usedInputs } from '../model/equation/tree.js';
import type { ModelState } from '../model/types.js';
import { bodyCode, cannotExpress, checkFunctionName } from './code.js';

const LANGUAGE = 'Structured Text';

const TYPES =
  'bool byte word dword lword sint int dint lint usint uint udint ulint real lreal time date dt tod time_of_day date_and_time string wstring char wchar ltime ldate ldt ltod bcd';

/** The standard's keywords, functions and function blocks, and those that the matiec compiler adds. */
const WORDS =
  'abs abstract acos action add and any array asin at atan atan2 by case class concat configuration constant continue cos delete derivative div divtime do dref else elsif en eno eq exit exp expt extends f_edge f_trig false final find for from function function_block ge gt hysteresis if implements initial_step insert integral interface internal le left len limit ln log lt max method mid min mod move mul multime mux namespace ne non_retain not null of on or override pid private program protected public r_edge r_trig ramp read_only read_write ref ref_to repeat replace resource retain return right rol ror rs rtc sel sema shl shr sin sqrt sr step struct sub super tan task then this to tof ton tp transition true trunc type until using var while with xor';

/** Those, and the families of names that are made from a type's, such as `int_to_real` and `ctu_dint`. */
function isReserved(name: string): boolean {
  const type = `(${TYPES.replaceAll(' ', '|')})`;
  const families = [
    '(end|var)_.*',
    'any_(derived|elementary|magnitude|num|bit)',
    `(safe|any_|trunc_)?${type}`,
    `(${type}_)*to(_${type})+`,
    `(add|sub|mul|div|concat)(_${type})+`,
    `ct(u|d|ud)(_${type})?`,
  ];
  return new RegExp(`^(${[...WORDS.split(' '), ...families].join('|')})$`, 'i').test(name);
}

/**
 * Not every compiler takes a length on a text input, and the shortest default is CODESYS's. Levels are
 * shorter, so that no text that was cut matches one.
 */
const TEXT_LENGTH = 80;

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
  checkFunctionName(name, LANGUAGE, isReserved(name));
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
    const type = levels ? `${isWide(index) ? 'W' : ''}STRING` : 'LREAL';
    const flag = levels ? [] : [`${raw(index)}_missing : BOOL := FALSE;`];
    return [`${raw(index)} : ${type}; ${comment(column)}`, ...flag];
  });
  // A function must have an input.
  if (declared.length === 0) declared.push('x0_unused : BOOL := FALSE;');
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
