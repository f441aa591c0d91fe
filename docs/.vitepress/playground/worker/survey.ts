import { HmError } from '@hm/core';
import type { Column, ReadNote, SourceConfig, Table } from '@hm/pipeline';
import type { Draft, Question } from '@hm/pipeline/internal';
import type { Choices, Link, Survey } from '../protocol.js';
import { configOf, draftOf } from './config.js';
import type { Dataset } from './files.js';

const MOST_NOTES = 8;
const NOTE_CHARACTERS = 300;

/** Notes on status words are routine, so they come last. */
function briefly(notes: readonly ReadNote[]): string[] {
  const shown = notes
    .toSorted((a, b) => Number(a.code === 'status') - Number(b.code === 'status'))
    .slice(0, MOST_NOTES)
    .map(({ message }) =>
      message.length > NOTE_CHARACTERS ? `${message.slice(0, NOTE_CHARACTERS)}…` : message,
    );
  const more = notes.length - shown.length;
  return more > 0 ? [...shown, `And ${more} more, which hm inspect lists.`] : shown;
}

const namesOf = ({ columns }: Table, isWanted: (column: Column) => boolean): string[] =>
  columns
    .filter((column) => isWanted(column) && column.values.some(Number.isFinite))
    .map(({ name }) => name);

const isInput = ({ type }: Column): boolean => type === 'number' || type === 'category';

function summaryOf({ file = [], key = [], time }: SourceConfig, asked: Question[]): string {
  const files = [file].flat();
  const keys = [key].flat();
  return [
    files.length > 1 && `${files.length} files, read as one table.`,
    keys.length > 0 && `Its key is "${keys.join('", "')}".`,
    time !== undefined &&
      !asked.some(({ assumed }) => assumed.includes(`"${time}"`)) &&
      `Its time is "${time}".`,
  ]
    .filter(Boolean)
    .join(' ');
}

function linksOf({ config, questions }: Draft, { tables }: Dataset, choices: Choices): Link[] {
  return Array.from(questions, ([table, asked]) => {
    if (!Object.hasOwn(config.sources, table))
      return { table, summary: '', questions: asked, inputs: [] };
    const source = config.sources[table];
    const target = table === choices.target?.table ? choices.target.column : undefined;
    const taken = [target, source.time, source.key].flat();
    return {
      table,
      summary: summaryOf(source, asked),
      questions: asked,
      delay: source.delay?.toString(),
      inputs: namesOf(tables.get(table) as Table, isInput).filter((name) => !taken.includes(name)),
    };
  });
}

/** A choice that cannot be followed is reported beside all that could be found without it. */
export function survey(dataset: Dataset, choices: Choices): Survey {
  const tables = Array.from(dataset.tables, ([name, table]) => {
    const targets = namesOf(table, (column) => isInput(column) && !column.levels);
    const dates = namesOf(table, ({ type }) => type === 'time');
    return { name, targets, times: dates.length > 0 ? dates : targets };
  });
  if (tables.every(({ targets }) => targets.length === 0)) {
    throw new HmError('invalid-value', 'No column holds numbers, so there is nothing to forecast.');
  }
  const found: Survey = { tables, notes: briefly(dataset.notes), links: [] };
  try {
    const draft = draftOf(dataset, choices);
    found.links = linksOf(draft, dataset, choices);
    configOf(draft, dataset, choices);
  } catch (error) {
    if (!(error instanceof HmError)) throw error;
    found.problem = error.message.replace(/add --time (".*")/, 'choose $1 as the time');
  }
  return found;
}
