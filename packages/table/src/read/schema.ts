import { check, readSaved, type Envelope, type Migration } from '@hm/core';
import type { ColumnInfo } from '../table/column.js';
import { typeCheck } from '../table/table.js';
import { DAY } from './cells/serial.js';
import {
  dateOrderCheck,
  decimalCheck,
  longCheck,
  settingChecks,
  type DateOrder,
  type DecimalMark,
  type SavedSettings,
} from './options.js';

/** What cells are parsed as. A category may hold numbers or text, and so may an identifier. */
export type Holds = 'numbers' | 'times' | 'text';

export const HOLDS = {
  number: 'numbers',
  time: 'times',
  text: 'text',
  category: undefined,
} as const;

/** What settles cells that can be read in two ways, such as `1,234` and `03/04/2021`. */
export interface Notation {
  decimal?: DecimalMark;
  dateOrder?: DateOrder;
}

/** How one column is read. */
export interface ColumnFormat extends ColumnInfo, Notation {
  readonly holds: Holds;
  /** The zone that its header states. */
  readonly timeZone?: string;
  /** The column that held its time of day. */
  readonly clock?: string;
  /** Where its dates are production days: the milliseconds from a date's midnight to that day's start. */
  readonly dayStart?: number;
  /** Set if all its times carried a zone, as those with an offset and Unix times do. */
  readonly isZoned?: boolean;
}

/** How a source was read, as plain data. Pass it as `schema` to read later files in the same way. */
export interface TableSchema extends Envelope<'hm-table-schema'> {
  settings: SavedSettings;
  columns: ColumnFormat[];
}

export const SCHEMA_ENVELOPE = { format: 'hm-table-schema', version: 2 } as const;

const migrations: Record<number, Migration> = {
  1: (old) => ({
    ...old,
    settings: { ...check.record((value) => value)(old.settings, 'settings'), rules: 1 },
  }),
};

/** Opens a schema that `JSON.stringify` saved, from its text or the parsed object. */
export function loadSchema(saved: unknown): TableSchema {
  const column = check.object<ColumnFormat>({
    name: check.string,
    type: typeCheck,
    holds: check.oneOf('numbers', 'times', 'text'),
    unit: check.optional(check.string),
    description: check.optional(check.string),
    timeZone: check.optional(check.string),
    clock: check.optional(check.string),
    dayStart: check.optional(check.number({ above: -DAY, below: DAY })),
    isZoned: check.optional(check.boolean),
    decimal: check.optional(decimalCheck),
    dateOrder: check.optional(dateOrderCheck),
  });
  const body = check.object<Pick<TableSchema, 'settings' | 'columns'>>({
    settings: check.partial<SavedSettings>({
      ...settingChecks,
      foundLong: longCheck,
      rules: check.matching('1', (value) => value === 1),
    }),
    columns: check.array((value, path) => {
      const format = column(value, path);
      const { type, holds } = format;
      if ((type === 'time') !== (holds === 'times') || (type === 'number' && holds === 'text')) {
        check.refuse(`${path}.holds`, `right for the type "${type}"`, holds);
      }
      return format;
    }),
  });
  return { ...SCHEMA_ENVELOPE, ...readSaved(saved, { ...SCHEMA_ENVELOPE, migrations }, body) };
}
