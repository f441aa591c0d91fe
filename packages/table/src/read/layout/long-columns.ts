import { describeValue, HmError } from '@hm/core';
import { noColumn } from '../../table/table.js';
import { isTimeName, wordsOf } from '../cells/names.js';
import { textOf } from '../formats/records.js';
import type { Frame } from '../frame/frame.js';
import { lookup } from '../lookup.js';
import type { Notes } from '../notes.js';
import type { LongOptions } from '../options.js';

/** The positions of a long file's columns. `quality` and `unit` are -1 where there is none. */
export interface LongColumns {
  tag: number;
  time: number;
  value: number;
  quality: number;
  unit: number;
}

const TAG =
  /^(tag|point|sensor|signal|variable|parameter|item|channel|messstelle)( ?(name|id))?$|^name$/;
const VALUE = /^(tag )?(value|val|reading|result|wert|valeur|valor|значение)$/;
const QUALITY = /^(opc |data |value )?(quality|status|good|is good|qualität)( code)?$/;
const UNIT = /^(eng )?(units?|uom|einheit)$/;
const DESCRIPTION = /^(description|descriptor|beschreibung)$/;

/**
 * The columns of a long file, or `undefined` for any other file. Unless `given` declares the layout,
 * every column must have a known role: one more, such as a cast number, makes it a table of events.
 */
export function findLongColumns(
  { headings, looks }: Frame,
  given: LongOptions | undefined,
  notes: Notes,
): LongColumns | undefined {
  const names = headings.map((heading) => (heading && !heading.isUnnamed ? heading.name : ''));
  const words = names.map(wordsOf);
  const positionOf = lookup(names.map((name, j) => [name, j]));
  const find = (name: string | undefined, test: (j: number) => boolean): number => {
    if (name === undefined) return names.findIndex((_, j) => headings[j] && test(j));
    const position = positionOf(name);
    if (position === undefined) throw noColumn(name, names.filter(Boolean));
    return position;
  };
  const columns = {
    tag: find(given?.tag, (j) => TAG.test(words[j])),
    time: find(given?.time, (j) => looks[j] === 'time' || isTimeName(names[j])),
    value: find(given?.value, (j) => VALUE.test(words[j])),
    quality: find(given?.quality, (j) => QUALITY.test(words[j])),
    unit: find(undefined, (j) => UNIT.test(words[j])),
  };
  const lacking = (['tag', 'time', 'value'] as const).find((role) => columns[role] < 0);
  const used = Object.values(columns);
  const others = names.filter((name, j) => name !== '' && !used.includes(j));
  if (!given && lacking) return undefined;
  const extra = others.find((name) => !DESCRIPTION.test(wordsOf(name)));
  if (!given && extra !== undefined) {
    notes.addChoice(
      'doubtful',
      `this would be a long file but for its column ${describeValue(extra)}, so its rows are kept. Set layout to "long" for a column a tag.`,
      { option: 'layout', value: 'long' },
    );
    return undefined;
  }
  if (lacking) {
    throw new HmError(
      'missing-column',
      `${notes.file}: no column is named like the ${lacking} of a long file. Set long.${lacking}.`,
      { remedy: { option: `long.${lacking}` } },
    );
  }
  const unread = others.length > 0 ? `, without ${others.map(describeValue).join(', ')}` : '';
  notes.addChoice(
    'interpreted',
    `read as a long file, with a column for each ${describeValue(names[columns.tag])}${unread}. Set layout to "wide" to keep its rows.`,
    { option: 'layout', value: 'wide' },
  );
  return columns;
}

const GOOD = /^(good\b.*|ok|true|valid|normal|gut|19[2-9]|2[01]\d)$/i;
const BAD = /^(bad|uncertain|questionable|false|invalid|error)/i;

/** Tells whether a quality is good. A blank one is. */
export function qualityTest(
  { headings, sample }: Frame,
  position: number,
  good: LongOptions['good'],
  file: string,
): (quality: string) => boolean {
  if (good) {
    const known = new Set(good.map((value) => String(value).toLowerCase()));
    return (quality) => quality === '' || known.has(quality.toLowerCase());
  }
  const seen = sample.map((row) => textOf(row[position])).filter((quality) => quality !== '');
  // 0 is good to one historian and bad to the next, so numbers alone prove nothing.
  if (
    seen.length * 2 > sample.length &&
    !seen.some((quality) => GOOD.test(quality) || BAD.test(quality))
  ) {
    throw new HmError(
      'ambiguous',
      `${file}, column ${describeValue(headings[position]?.name)}: the quality ${describeValue(seen[0])} could be good or bad. Set long.good to those that mean good.`,
      { remedy: { option: 'long.good' } },
    );
  }
  return (quality) => quality === '' || GOOD.test(quality.normalize('NFKC'));
}
