import { HmError, type Remedy } from '@hm/core';
import type { Example } from '../column/evidence.js';
import { placeOf } from '../notes.js';

/** What a column's notation is decided from, nearest first. */
export interface Witnesses<Evidence, Choice> {
  column: string;
  /** The column's cells in this file. */
  own: Evidence;
  /** All of this file's columns that hold the same kind of cell. */
  file: Evidence;
  /** The column's cells in all files. */
  everywhere: Evidence;
  option: Choice | undefined;
  saved: Choice | undefined;
}

/** An error about a cell that can be read in two ways. `rest` follows the cell's text. */
export function ambiguity(
  column: string,
  example: Example | undefined,
  rest: string,
  remedy: Remedy,
): HmError {
  const { file = '', row = 0, text = '' } = example ?? {};
  return new HmError('ambiguous', `${placeOf(file, column, [row])}: ${text} ${rest}`, { remedy });
}

/** "12.13.2020 in row 7" */
export const cite = (example: Example | undefined): string =>
  `${example?.text ?? ''} in row ${example?.row ?? 0}`;
