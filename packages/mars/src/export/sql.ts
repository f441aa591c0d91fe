import { describeValue } from '@hm/core';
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

/** One expression over the columns of a table. `NULL` is missing. */
export function toSql(state: ModelState, dialect: SqlDialect): string {
  checkDistinct(state, 'SQL');
  const raw = (index: number): string => {
    const { name } = state.inputs[index];
    return quoted(name, NAME_QUOTES[dialect], name === '', 'column name');
  };
  // What a backslash in text means to MySQL and SQL Server depends on settings and on what follows it.
  const literal = (level: string): string =>
    (dialect === 'sqlserver' ? 'N' : '') +
    quoted(level, "''", dialect !== 'standard' && level.includes('\\'), 'level');
  return inlineCode(state, {
    // With an exponent a number is never an integer, so no division is cut short.
    number: (value) => String(value).replace(/^[^e]*$/, '$&e0'),
    raw,
    isMissing: (index) => `${raw(index)} IS NULL`,
    isIn: (index, levels) => `${raw(index)} IN (${levels.map(literal).join(', ')})`,
    choose: (condition, yes, no) => `CASE WHEN ${condition} THEN ${yes} ELSE ${no} END`,
    positive: (of) => `CASE WHEN ${of} > 0 THEN ${of} ELSE 0e0 END`,
    exp: (of) => `EXP(${of})`,
    clamp: (of, min, max) =>
      `CASE WHEN ${of} < ${min} THEN ${min} WHEN ${of} > ${max} THEN ${max} ELSE ${of} END`,
    termBreak: '\n  ',
  });
}
