import { describeValue, HmError } from '@hm/core';
import { usedInputs } from '../model/equation/tree.js';
import { positionOf } from '../model/names.js';
import type { ModelState } from '../model/types.js';
import { cannotExpress, checkDistinct, inlineCode } from './code.js';

/** Excel's limits: the characters of a formula and of text in it, and the arguments of a function. */
const MOST = { formula: 8192, text: 255, arguments: 255 };

function checkText(text: string, what: string): void {
  if (text === '' || text.length > MOST.text || /[^\P{Cc}\t\n]/u.test(text)) {
    throw cannotExpress('Excel', `the ${what} ${describeValue(text)}`, 'Rename it.');
  }
}

/** The cell of this column in the formula's own row of a table. */
function tableReference(name: string): string {
  checkText(name, 'column name');
  return `[@[${name.replace(/[[\]#'@]/g, "'$&")}]]`;
}

function cellReference(name: string, cells: ReadonlyMap<string, string>): string {
  const cell = cells.get(name);
  if (cell !== undefined && /^\$?[A-Z]{1,3}\$?[1-9]\d*$/i.test(cell)) return cell;
  throw new HmError(
    'invalid-option',
    `cells must give an address such as "B2" for ${describeValue(name)}, but gives ${describeValue(cell)}.`,
  );
}

function literal(level: string): string {
  checkText(level, 'level');
  return `"${level.replaceAll('"', '""')}"`;
}

/** A formula over the columns of a table, or over `cells`. An empty cell is missing, and words for a number give `#VALUE!`. */
export function toExcel(state: ModelState, cells?: Readonly<Record<string, string>>): string {
  const names = state.inputs.map(({ name }) => name);
  const addresses = cells && new Map(Object.entries(cells));
  if (addresses) for (const name of addresses.keys()) positionOf(name, names, 'The option cells');
  else checkDistinct(state, 'An Excel table');
  const cell = (index: number): string =>
    addresses ? cellReference(names[index], addresses) : tableReference(names[index]);
  const prediction = inlineCode(state, {
    number: (value) => String(value).toUpperCase(),
    raw: cell,
    isMissing: (index) => `${cell(index)}=""`,
    isIn(index, levels) {
      if (levels.length > MOST.arguments) {
        throw cannotExpress('Excel', `a test of ${levels.length} levels`, 'Merge the rare ones.');
      }
      return `OR(${levels.map((level) => `EXACT(${cell(index)},${literal(level)})`).join()})`;
    },
    choose: (condition, yes, no) => `IF(${condition},${yes},${no})`,
    positive: (of) => `MAX(0,${of})`,
    exp: (of) => `EXP(${of})`,
    // MAX passes over a cell that holds text or TRUE. Arithmetic reads it, or fails.
    clamp: (of, min, max) => `MIN(${max},MAX(${min},${of}+0))`,
    termBreak: ' ',
  });
  // An input that is only tested for a gap meets no arithmetic otherwise.
  const computed = usedInputs(state, (factor) => 'knot' in factor);
  const guards = usedInputs(state)
    .filter((index) => !state.inputs[index].levels && !computed.includes(index))
    .map((index) => ` + IF(${cell(index)}="",0,0*${cell(index)})`);
  const formula = prediction + guards.join('');
  if (formula.length >= MOST.formula) {
    throw cannotExpress(
      'Excel',
      `a formula of ${formula.length + 1} characters: it takes ${MOST.formula}`,
      'Give short addresses in cells, or keep fewer terms with maxKept.',
    );
  }
  return `=${formula}`;
}
