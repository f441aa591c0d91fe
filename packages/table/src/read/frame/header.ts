import { HmError } from '@hm/core';
import { isTimeName } from '../cells/names.js';
import type { RawRow } from '../formats/records.js';
import type { Notes } from '../notes.js';
import { isRule, namedHeader, readBlock, type Header } from './block.js';
import { firstDataRow, fit, formOf, isValue } from './extent.js';
import { filledCount, lookOf, textsOf, type Look } from './sample.js';
import { isUnit, unitShare } from './units.js';

/** Many different words over the data score high; a title, a row of groups or a `Plant:` label scores low. */
function nameScore(texts: readonly string[], form: readonly Look[]): number {
  const names = texts.slice(0, form.length).filter((text) => text !== '' && !/^#\s|:$/.test(text));
  const numbers = names.filter((name) => isValue(lookOf(name))).length;
  const namesTime = isTimeName(texts[form.indexOf('time')] ?? '');
  const overhang = texts.slice(form.length).some(Boolean) ? 0.25 : 0;
  return names.length + new Set(names).size - numbers / 2 - overhang + (namesTime ? 1.5 : 0);
}

/** "Heat, 1, 2, 3" or "Plant, 2019, 2020": a word above numbers, or a word and then numbers that count up. */
function isNumberedHeader(texts: string[], form: readonly Look[]): boolean {
  if (form.includes('time')) return false;
  const numbers = texts.filter((_, j) => form[j] === 'number').map(Number);
  const countsUp =
    numbers.length > 1 &&
    numbers.every((number, i) => Number.isInteger(number) && (i === 0 || number > numbers[i - 1]));
  return fit(texts, form).differ > 0 || (countsUp && form.includes('word'));
}

/**
 * The row of names, or -1 if there is none. It is the best of the block of rows that stands on the
 * data; above that block is a line with nothing, or with nothing past its first cell.
 */
function findNames(rows: readonly RawRow[], form: readonly Look[]): number {
  const width = form.filter((look) => look !== 'blank').length;
  if (!form.some(isValue)) return rows.findIndex((row) => filledCount(row) * 2 > width);
  const end = firstDataRow(rows, form);
  let best = -1;
  let most = -1;
  for (let i = end - 1; i >= 0; i--) {
    const texts = textsOf(rows[i]);
    const filled = filledCount(texts);
    const isUnits = best >= 0 && unitShare(textsOf(rows[best])) >= 0.5;
    const isBreak = filled === 0 || (width > 1 && filledCount(texts.slice(1)) === 0);
    if (isBreak && most >= 1.5 * width) break;
    if (isBreak || filled * 2 < width || isRule(texts) || fit(texts, form).isData) continue;
    const score = nameScore(texts, form);
    // Names such as C, S and V look like units, but not below a mere title.
    const isAboveUnits =
      isUnits &&
      filled >= Math.max(2, filledCount(rows[best]) - 1) &&
      score > filledCount(rows[best]) + 1;
    if (score >= most || isAboveUnits) [best, most] = [i, score];
  }
  if (best >= 0) return best;
  const numbered = rows
    .slice(0, end + 1)
    .findIndex((row) => filledCount(row) * 2 > width && fit(row, form).isData);
  return numbered >= 0 && isNumberedHeader(textsOf(rows[numbered]), form) ? numbered : -1;
}

/** Whether a row below the names is more of the header. A site's own status words are not. */
function isSubheader(rows: readonly RawRow[], at: number, form: readonly Look[]): boolean {
  const texts = textsOf(rows[at]);
  if (isRule(texts)) return true;
  const { agree, differ, isData } = fit(rows[at], form);
  if (isData) return false;
  if (agree === 0 && texts.every((text) => text === '' || isUnit(text))) return true;
  // "Span, 1200, 80" has its label where the times are.
  if (form[0] === 'time' && lookOf(texts[0]) === 'word' && !/\d/.test(texts[0])) return true;
  if (differ === 0 || differ < agree) return false;
  if (form.includes('time') || (agree === 0 && unitShare(texts) >= 0.5)) return true;
  const words = texts.filter((text, j) => form[j] === 'number' && lookOf(text) === 'word');
  const isStatus = (row: RawRow): boolean =>
    fit(row, form).isData &&
    row.some((cell, j) => form[j] === 'number' && words.includes(cell as string));
  return new Set(words).size > Math.max(1, agree) && !rows.slice(at + 1).some(isStatus);
}

/** Finds the header among the first rows. `given` is the row of the names, from 1. */
export function findHeader(
  rows: readonly RawRow[],
  given: number | false | undefined,
  notes: Notes,
): Header {
  if (given && given > rows.length) {
    throw new HmError(
      'invalid-option',
      `${notes.file}: header is ${given}, but there is no such row.`,
      { remedy: { option: 'header' } },
    );
  }
  if (given === false) return namedHeader([]);
  const form = formOf(given ? rows.slice(given) : rows);
  const at = given ? given - 1 : findNames(rows, form);
  let start = at + 1;
  if (at < 0) {
    start = Math.max(
      0,
      rows.findIndex((row) => fit(row, form).isData),
    );
    notes.addChoice(
      'interpreted',
      'there is no header, so the columns are numbered. Set header if there is one.',
      { option: 'header' },
    );
  } else if (form.some(isValue)) {
    while (start < rows.length && isSubheader(rows, start, form)) start++;
  }
  const above = rows.slice(0, start).map(textsOf);
  above.forEach((texts, i) => {
    if (i === at || filledCount(texts) === 0) return;
    const what = at < 0 || i < at ? 'above the table' : 'more of the header';
    notes.add('skipped-row', `${what}; left out of the data.`, i + 1);
  });
  return at < 0 ? namedHeader([], above) : readBlock(above, at, form, given === undefined);
}
