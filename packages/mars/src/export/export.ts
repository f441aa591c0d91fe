import { check, readOptions } from '@hm/core';
import { equationOf } from '../model/equation/text.js';
import { MarsModel } from '../model/model.js';
import { toExcel } from './excel.js';
import { toLatex } from './latex.js';
import { toPython } from './python.js';
import { toSql, type SqlDialect } from './sql.js';
import { toStructuredText } from './structured-text.js';
import { toTypeScript } from './typescript.js';

const FORMATS = [
  'text',
  'latex',
  'typescript',
  'python',
  'sql',
  'excel',
  'structured-text',
] as const;

/** `'text'` and `'latex'` are rounded for reading. The others have every digit, and run. */
export type ExportFormat = (typeof FORMATS)[number];

/** The options of {@link exportMars}. */
export interface ExportOptions<Name extends string = string> {
  /** The target in an equation, or the function in code. @defaultValue `y`, or `predict` */
  name?: string;
  /** For SQL. @defaultValue 'standard' */
  dialect?: SqlDialect;
  /** For Excel, the address of each input that the model uses. @defaultValue the columns of a table */
  cells?: Partial<Readonly<Record<Name, string>>>;
}

/**
 * Writes a model as an equation, or as code that predicts what it does and needs no library.
 * What the language cannot express is refused with the code `unsupported`.
 *
 * A missing value is `null`, `undefined` or `NaN` in TypeScript, `None` or `nan` in Python, `NULL`
 * in SQL and an empty cell in Excel. Structured Text names an input like `x0_wind`, and takes the
 * flag `x0_wind_missing`, or empty text for a level. In an equation, `smooth(x - 5; 4, 7)` is the
 * hinge max(0, x − 5) with its corner rounded between 4 and 7. LaTeX is for math mode with amsmath.
 *
 * Excel and standard SQL read numbers stored as text, and booleans for an input that ran from 0 to
 * 1. A column that an SQLite table lacks gives `NULL`. These are refused:
 *
 * - In SQL and Excel tables, an empty name, and names that differ only in case.
 * - In SQL, a NUL character; for MySQL and SQL Server, a backslash in a level too.
 * - In Excel, a formula of over 8,192 characters, a name or level of over 255 or with a control
 *   character other than a tab or line feed, an empty level, and a test of over 255 levels.
 * - In Structured Text, a level of 80 characters or more, or with a NUL. A `name` that the standard
 *   has taken, such as `ton`, is an `invalid-option`.
 *
 * @example
 * const query = `SELECT ${exportMars(mars, 'sql')} AS silicon FROM casts`;
 */
export function exportMars<Name extends string>(
  model: MarsModel<Name>,
  format: ExportFormat,
  options: ExportOptions<Name> = {},
): string {
  const { state } = MarsModel.open(model);
  const { name, dialect, cells } = readOptions('exportMars', options, {
    name: check.string,
    dialect: check.oneOf('standard', 'mysql', 'sqlserver'),
    cells: check.record(check.string),
  }) as { name?: string; dialect?: SqlDialect; cells?: Record<string, string> };
  check.validate('invalid-option', 'exportMars', () => check.oneOf(...FORMATS)(format, 'format'));
  switch (format) {
    case 'text':
      return equationOf(state, name ?? 'y');
    case 'latex':
      return toLatex(state, name ?? 'y');
    case 'typescript':
      return toTypeScript(state, name ?? 'predict');
    case 'python':
      return toPython(state, name ?? 'predict');
    case 'sql':
      return toSql(state, dialect ?? 'standard');
    case 'excel':
      return toExcel(state, cells);
    case 'structured-text':
      return toStructuredText(state, name ?? 'predict');
  }
}
