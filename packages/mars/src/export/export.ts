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
