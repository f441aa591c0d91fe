import type { ColumnType, LongOptions, ReadSettings } from '@hm/pipeline';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { collect } from './flag-values.js';

/** The flags that say how files are read, as commander gives them. */
export interface ReadFlags extends Omit<ReadSettings, 'long' | 'columns' | 'thresholds'> {
  type?: [column: string, type: ColumnType][];
  longTag?: string[];
  longTime?: string;
  longValue?: string;
  longQuality?: string;
  longGood?: string[];
  longKeep?: string[];
}

const TYPES = ['number', 'category', 'time', 'text'] as const;

const SAME_NAME = [
  'dateOrder',
  'decimal',
  'timeZone',
  'repeatedHour',
  'missing',
  'censored',
  'encoding',
  'delimiter',
  'sheet',
  'header',
  'layout',
] as const;

function collectType(value: string, earlier: ReadFlags['type'] = []): ReadFlags['type'] {
  const type = TYPES.find((name) => value.endsWith(`=${name}`));
  if (!type) throw new InvalidArgumentError(`Write COLUMN=TYPE, with one of ${TYPES.join(', ')}.`);
  return [...earlier, [value.slice(0, -type.length - 1), type]];
}

function headerRow(value: string): number | false {
  if (value === 'none') return false;
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a row from 1, or "none".');
}

const delimiter = (value: string): string => (value === 'tab' || value === '\\t' ? '\t' : value);

/** Adds the flags of every command that reads files. */
export function addReadFlags(command: Command): Command {
  const choice = (flags: string, description: string, choices: string[]): Option =>
    new Option(flags, description).choices(choices);
  return command
    .optionsGroup('Reading (found from the file unless given):')
    .addOption(choice('--date-order <order>', 'the order in 03/04/21', ['dmy', 'mdy', 'ymd']))
    .addOption(choice('--decimal <mark>', 'the decimal mark', ['.', ',']))
    .option('--time-zone <zone>', 'the zone of its times, such as Europe/Berlin (default: UTC)')
    .addOption(
      choice('--repeated-hour <pass>', 'which 02:30, when the clocks go back', ['first', 'second']),
    )
    .option('--missing <value>', 'a sentinel or status word, such as -200 (repeatable)', collect)
    .addOption(choice('--censored <value>', 'what <0.005 becomes', ['limit', 'half', 'missing']))
    .option(
      '--type <column=type>',
      `a column's type: ${TYPES.join(', ')} (repeatable)`,
      collectType,
    )
    .option('--encoding <name>', 'such as windows-1252 or utf-16le (default: utf-8)')
    .option('--delimiter <text>', 'such as ";" or tab', delimiter)
    .option('--sheet <name>', "a workbook's sheet, by name or from 1")
    .option('--header <row>', 'the row of the column names, or none', headerRow)
    .addOption(
      choice('--layout <layout>', 'how tags are laid out', ['wide', 'long', 'side-by-side']),
    )
    .optionsGroup('A long file, with a row for each value:')
    .option('--long-tag <column>', 'the column of tag names (repeatable)', collect)
    .option('--long-time <column>', 'the column of times')
    .option('--long-value <column>', 'the column of values')
    .option('--long-quality <column>', 'the column of qualities')
    .option('--long-good <quality>', 'a quality that means good (repeatable)', collect)
    .option(
      '--long-keep <column>',
      "a sample's own column, such as its heat (repeatable)",
      collect,
    );
}

/** The reading flags among a command's, as the library's options. Those not given are absent. */
export function readSettings(flags: ReadFlags): ReadSettings {
  const long: LongOptions = {
    tag: flags.longTag?.length === 1 ? flags.longTag[0] : flags.longTag,
    time: flags.longTime,
    value: flags.longValue,
    quality: flags.longQuality,
    good: flags.longGood,
    keep: flags.longKeep,
  };
  const settings: ReadSettings = {
    ...Object.fromEntries(SAME_NAME.map((name) => [name, flags[name]])),
    long: Object.values(long).some(Boolean) ? long : undefined,
    columns: flags.type && Object.fromEntries(flags.type.map(([name, type]) => [name, { type }])),
  };
  return JSON.parse(JSON.stringify(settings)) as ReadSettings;
}
