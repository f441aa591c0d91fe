import { describeValue } from '@hm/core';
import { usedInputs } from '../model/equation/tree.js';
import type { ModelState } from '../model/types.js';
import { cannotExpress, checkDistinct, inlineCode } from './code.js';

/** `'standard'` suits SQLite, PostgreSQL, DuckDB and Oracle. The others quote names their own way. */
export type SqlDialect = 'standard' | 'mysql' | 'sqlserver';

const NAME_QUOTES = { standard: '""', mysql: '``', sqlserver: '[]' } as const;

function quoted(text: string, [open, close]: string, isRefused: boolean, what: string): string {
  if (isRefused || /[\0\p{Cs}]/u.test(text)) {
    throw cannotExpress('SQL', `the ${what} ${describeValue(text)}`, 'Rename it.');
  }
  return open + text.replaceAll(close, close + close) + close;
}

const asText = (column: string): string => `CAST(${column} AS VARCHAR(255))`;

/** PostgreSQL takes no boolean in arithmetic, and text is the one form that it shares with numbers. */
const flagAsText = (column: string): string =>
  `REPLACE(REPLACE(${asText(column)}, 'true', '1'), 'false', '0')`;

const isNoNumber = (text: string): string =>
  `LTRIM(${text}, '0123456789.eE+- ') <> '' OR RTRIM(${text}, '0123456789') = ${text}`;

/** One expression over the columns of a table. `NULL` is missing. */
export function toSql(state: ModelState, dialect: SqlDialect): string {
  checkDistinct(state, 'SQL');
  const { inputs, domains } = state;
  const column = (index: number): string => {
    const { name } = inputs[index];
    return quoted(name, NAME_QUOTES[dialect], name === '', 'column name');
  };
  const mayBeFlag = (index: number): boolean =>
    domains[index].min === 0 && domains[index].max === 1;
  const raw = (index: number): string =>
    dialect === 'standard'
      ? `CAST(${mayBeFlag(index) ? flagAsText(column(index)) : column(index)} AS DOUBLE PRECISION)`
      : column(index);
  // What a backslash in text means to MySQL and SQL Server depends on settings and on what follows it.
  const literal = (level: string): string =>
    (dialect === 'sqlserver' ? 'N' : '') +
    quoted(level, "''", dialect !== 'standard' && level.includes('\\'), 'level');
  const prediction = inlineCode(state, {
    // With an exponent a number is never an integer, so no division is cut short.
    number: (value) => String(value).replace(/^[^e]*$/, '$&e0'),
    raw,
    isMissing: (index) => `${column(index)} IS NULL`,
    isIn: (index, levels) => `${column(index)} IN (${levels.map(literal).join(', ')})`,
    choose: (condition, yes, no) => `CASE WHEN ${condition} THEN ${yes} ELSE ${no} END`,
    positive: (of) => `CASE WHEN ${of} > 0 THEN ${of} ELSE 0e0 END`,
    exp: (of) => `EXP(${of})`,
    clamp: (of, min, max) =>
      `CASE WHEN ${of} < ${min} THEN ${min} WHEN ${of} > ${max} THEN ${max} ELSE ${of} END`,
    termBreak: '\n  ',
  });
  if (dialect !== 'standard') return prediction;

  // SQLite reads the name of a column that a table lacks as text, and text in arithmetic as 0.
  const faults = usedInputs(state).flatMap((index) => {
    const { name, levels } = inputs[index];
    const text = asText(column(index));
    const isName = `${text} = ${literal(name)}`;
    if (levels) return levels.includes(name) ? [] : [isName];
    const isBad = isNoNumber(mayBeFlag(index) ? flagAsText(column(index)) : text);
    // A name such as "101" passes for a number, but only a real one equals itself plus 0.
    const isAbsent = `${isName} AND ${column(index)} + 0 <> ${column(index)}`;
    return /^[\d.eE+ -]*\d$/.test(name) ? [isBad, isAbsent] : [isBad];
  });
  if (faults.length === 0) return prediction;
  return `CASE WHEN ${faults.join('\n  OR ')}\nTHEN NULL ELSE ${prediction}\nEND`;
}
