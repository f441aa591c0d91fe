import type { ColumnType } from '../../table/column.js';
import { isNumber, isTime, isWord, Kind } from '../cells/kinds.js';
import { isIdentifierName } from '../cells/names.js';
import { spellingKey } from './doubts.js';
import { countOf, FEW_WORDS, type Evidence, type Spread } from '../column/evidence.js';
import type { Thresholds } from '../options.js';
import type { Holds } from '../schema.js';

/** Whether numbers would lose something that an identifier's text keeps. */
export function needsText(evidence: Evidence): boolean {
  return countOf(evidence, (kind) => isWord(kind) || isTime(kind) || kind === Kind.padded) > 0;
}

/** What a column's cells are, going by all of them (the first questions of the paper's Figure 2). */
export function inferHolds(
  name: string,
  evidence: Evidence,
  { numberShare }: Required<Thresholds>,
): Holds {
  const { counts, serials } = evidence;
  const numbers = countOf(evidence, isNumber);
  const times = countOf(evidence, isTime);
  const words = countOf(evidence, isWord);
  const enough = numberShare * (numbers + times + words);
  // In a handful of rows, one stray word is already past any sensible share.
  const dominate = (count: number): boolean =>
    count >= enough || (numberShare < 1 && count > 1 && count + 1 === numbers + times + words);
  if (numbers + times + words === 0) return 'numbers';
  if (times > 0 ? dominate(times + serials) : serials === numbers && dominate(serials))
    return 'times';
  const fractions = numbers - counts[Kind.whole] - counts[Kind.padded];
  const hasCodes = counts[Kind.padded] > 0 || evidence.words.some((word) => /^\d+_\w+$/.test(word));
  if (fractions === 0 && hasCodes) return 'text';
  if (isIdentifierName(name) && needsText(evidence)) return 'text';
  if (dominate(numbers)) return 'numbers';
  // A tag that was down for most of the time, under a site's own few status words.
  const areStatuses =
    numberShare < 1 && counts[Kind.code] + times === 0 && evidence.words.length <= FEW_WORDS;
  return areStatuses && (fractions > 1 || numbers > words) ? 'numbers' : 'text';
}

/** So few different words are states, such as Open and Closed, however few the rows. */
const FEW_STATES = 3;

/** A column's type, from how often its values repeat (the rest of Figure 2). */
export function inferType(
  name: string,
  holds: Holds,
  spreads: readonly Spread[],
  { uniqueShare, maxLevels, maxTextLevels }: Required<Thresholds>,
): ColumnType {
  if (holds === 'times') return 'time';
  const distinct = [
    ...new Set(
      spreads.flatMap((spread) => spread.distinct.map((value) => spellingKey(String(value)))),
    ),
  ];
  const present = spreads.reduce((sum, spread) => sum + spread.present, 0);
  const repeats = distinct.length <= uniqueShare * present;
  const isIdentifier = isIdentifierName(name);
  if (holds === 'text') {
    const areStates =
      distinct.length <= FEW_STATES &&
      !isIdentifier &&
      distinct.every((level) => /^\D{1,20}$/.test(level));
    const most = isIdentifier ? Math.min(maxLevels, maxTextLevels) : maxTextLevels;
    return distinct.length <= most && (repeats || areStates) ? 'category' : 'text';
  }
  if (present === 0 || !spreads.every(({ isWhole }) => isWhole)) return 'number';
  if (repeats && distinct.length > 1 && distinct.length <= maxLevels) return 'category';
  return isIdentifier ? 'text' : 'number';
}
