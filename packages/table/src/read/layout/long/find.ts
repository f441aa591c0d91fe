import { describeValue, HmError } from '@hm/core';
import { wordsOf } from '../../cells/names.js';
import type { Body } from '../../frame/body.js';
import type { Frame } from '../../frame/frame.js';
import { lookup } from '../../lookup.js';
import type { Notes } from '../../notes.js';
import type { LongOptions, SavedSettings } from '../../options.js';
import { roleOf } from './names.js';
import { findGood, isGoodWord, MAX_FLAGS } from './quality.js';
import { castColumns, isFlag, isMeasure, type Roles } from './roles.js';
import { laterRows, sampleColumns, type Sampled } from './sample.js';

/** The columns of a long file, and the options that would name them. */
export interface LongColumns extends Roles {
  options: LongOptions;
}

/** A file that is being opened. */
export interface Opening {
  frame: Frame;
  first: Body;
  /** Reads it again from its start. */
  reread: () => AsyncIterable<[Frame, Body]>;
  settings: SavedSettings;
  /** The names that an earlier read gave its columns. */
  known: readonly string[];
  notes: Notes;
}

/** A LIMS export has a few dozen columns at most, and no more numbers than a result, its limits and an ID. */
const [MAX_COLUMNS, MAX_MEASURES] = [40, 6];
const FIRST_ROWS = 1000;

const namesOf = (columns: readonly Sampled[]): string[] => columns.map(({ name }) => name);
const countMeasures = (columns: readonly Sampled[]): number =>
  columns.filter((own) => isMeasure(own) && own.levels > MAX_FLAGS).length;

/** The columns that are constant in the first rows, if a change further down could change the roles. */
function unsettled(columns: readonly Sampled[], roles: Roles | string): Sampled[] {
  const constant = columns.filter(
    (own) => own.levels === 1 && own.look !== 'blank' && !isGoodWord(own.texts[0]),
  );
  const hasValue = columns.some(({ hint }) => hint === 'value');
  if (
    hasValue &&
    constant.every(({ hint = '' }) => /^(tag|value|unit|description|validity)$/.test(hint))
  )
    return [];
  const mayBeLong = countMeasures(columns) <= 1 && constant.some((own) => !isMeasure(own));
  return mayBeLong || (typeof roles === 'object' && roles.isConcurrent) ? constant : [];
}

/** Whether the labels are tags. Under a value that is named for what it measures, they may be furnaces, shifts or grades. */
function areTags({ tags, value, unit, free, isConcurrent }: Roles): boolean {
  const isNamed = tags.some(({ hint }) => hint === 'tag');
  if (value.hint === 'value')
    return (
      isConcurrent ||
      (isNamed &&
        free.every((own) => isFlag(own) || isMeasure(own) || own.hint === 'id' || own.levels === 1))
    );
  const isPlace = ({ hint, texts }: Sampled): boolean =>
    hint === 'place' ||
    hint === 'unit' ||
    (!isNamed && !unit && texts.every((text) => text.length < 2));
  const namesEvents = ({ hint, name, levels, texts }: Sampled): boolean =>
    hint === 'id' && levels === texts.length && !/^(id|column \d+)$/.test(wordsOf(name));
  return isConcurrent && !tags.every(isPlace) && !free.some(namesEvents);
}

/** What is known of the roles: from the options, and from a schema if the file has its columns. */
function givenRoles({ frame, settings: { foundLong: saved, long, layout, rules } }: Opening) {
  const isPresent = lookup(frame.headings.map((heading) => [heading?.name ?? '', true]));
  const isSaved =
    saved !== undefined &&
    [saved.tag, saved.time, saved.value, saved.quality, saved.keep]
      .flat()
      .every((name) => !name || isPresent(name));
  const given: LongOptions = { ...(rules && { keep: [] }), ...(isSaved && saved), ...long };
  return { given, isSaved, isDeclared: isSaved || (layout ?? long) !== undefined };
}

/**
 * The columns of a long file, or `undefined` for any other. A long file has one column of values,
 * and times that repeat across its labels; or else the usual names, such as Tag and Value.
 */
export async function findLong(opening: Opening): Promise<LongColumns | undefined> {
  const { frame, first, settings, known, notes } = opening;
  const { given, isSaved, isDeclared } = givenRoles(opening);
  const hasLabels = (): boolean =>
    frame.headings.some(
      (heading, j) => heading && (frame.looks[j] === 'word' || roleOf(heading.name) === 'tag'),
    );
  if (!isDeclared && (frame.headings.length > MAX_COLUMNS || !hasLabels())) return undefined;
  const top = first.rows.slice(0, FIRST_ROWS);
  let columns = sampleColumns(frame, top);
  if (!isDeclared && countMeasures(columns) > MAX_MEASURES) return undefined;
  let roles = castColumns(columns, given);
  const constant = isSaved || roles === 'time' ? [] : unsettled(columns, roles);
  if (constant.length > 0) {
    columns = sampleColumns(frame, top.concat(await laterRows(constant, opening.reread())));
    roles = castColumns(columns, given);
  }
  if (typeof roles === 'string') {
    if (!isDeclared) return undefined;
    const option = `long.${roles}`;
    throw new HmError(
      'missing-column',
      `${notes.file}: no column looks like the ${roles} of a long file. Set ${option}.`,
      { remedy: { option } },
    );
  }
  const { tags, time, value, keep, free } = roles;
  const isColumn = known.includes(value.name) || Object.hasOwn(settings.columns ?? {}, value.name);
  if (!isDeclared && (isColumn || !areTags(roles))) return undefined;

  const goodIn = (own: Sampled, isGiven = false): Pick<LongOptions, 'good'> | undefined =>
    given.good && (isGiven || isFlag(own))
      ? { good: given.good }
      : findGood(own, value, isGiven, notes.file);
  const second = free.find((own) => isMeasure(own) && !isFlag(own) && !goodIn(own));
  if (second && !isDeclared) {
    if (value.hint === 'value' || second.levels <= MAX_FLAGS) {
      notes.addChoice(
        'doubtful',
        `this would be a long file but for its column ${describeValue(second.name)}, so its rows are kept. Set layout to "long" for a column a tag.`,
        { option: 'layout', value: 'long' },
      );
    }
    return undefined;
  }
  const quality = roles.quality ?? [...free.filter(isFlag), ...free].find((own) => goodIn(own));
  const options = {
    tag: namesOf(tags),
    time: time.name,
    value: value.name,
    keep: namesOf(keep),
    ...(quality && { quality: quality.name, ...goodIn(quality, true) }),
  };
  const used = [...tags, ...keep, time, value, quality, roles.unit, roles.description];
  const unread = namesOf(columns.filter((own) => !used.includes(own) && own.look !== 'blank'));
  const without = unread.length > 0 ? `, without ${unread.map(describeValue).join(', ')}` : '';
  notes.addChoice(
    'interpreted',
    `read as a long file, with a column for each ${options.tag.map(describeValue).join(' and ')}${without}. Set layout to "wide" to keep its rows.`,
    { option: 'layout', value: 'wide' },
  );
  return { ...roles, quality, options };
}
