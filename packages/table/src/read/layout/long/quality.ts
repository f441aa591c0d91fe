import { describeValue, HmError } from '@hm/core';
import { lookOf } from '../../frame/sample.js';
import { placeOf } from '../../notes.js';
import type { LongOptions } from '../../options.js';
import type { Sampled } from './sample.js';

const GOOD =
  /^(good\b.*|ok|true|valid|normal|gut|bon(ne)?|buen[oa]|bo[am]|buon[oa]|хорош\p{L}*|良?好|19[2-9]|2[01]\d)$/iu;
const BAD =
  /^(bad|uncertain|questionable|false|invalid|error|schlecht|mauvais|mal[oa]$|ruim|плох)/i;
/** A flag has no more values than this: good, bad, and a few kinds of bad. */
export const MAX_FLAGS = 4;

const isVoid = (value: string): boolean =>
  /^0([.,]0*)?$/.test(value) || !['number', 'word'].includes(lookOf(value));

export const isGoodWord = (quality: string): boolean => GOOD.test(quality.normalize('NFKC'));

/** Tells whether a quality is good. A blank one is. */
export function qualityTest(good: LongOptions['good']): (quality: string) => boolean {
  const known = good && new Set(good.map((value) => String(value).toLowerCase()));
  return (quality) =>
    quality === '' || (known ? known.has(quality.toLowerCase()) : isGoodWord(quality));
}

/**
 * What is good in a column that is seen to be a quality: well-known words, or a usual flag without
 * which a value is blank or 0. A column that is given or named as the quality must show it.
 */
export function findGood(
  column: Sampled,
  value: Sampled,
  isGiven: boolean,
  file: string,
): Pick<LongOptions, 'good'> | undefined {
  const { name, hint, texts } = column;
  const seen = texts.filter((flag) => flag !== '');
  const flags = [...new Set(seen)];
  if (hint === 'validity' && flags.every((flag) => /^\d$/.test(flag))) return { good: [1] };
  const isKnown = (flag: string): boolean => isGoodWord(flag) || BAD.test(flag);
  const isMeant = isGiven || hint === 'quality';
  if (isMeant && (seen.length * 2 <= texts.length || flags.some(isKnown))) return {};
  if (flags.length <= MAX_FLAGS) {
    if (flags.some(isGoodWord) && flags.every((flag) => isKnown(flag) || flag === '0')) return {};
    const usual = flags.find((flag) => seen.filter((own) => own === flag).length * 2 > seen.length);
    const marksVoids = texts.every(
      (flag, i) => flag === usual || flag === '' || isVoid(value.texts[i]),
    );
    if (usual && flags.length > 1 && marksVoids && !value.texts.every(isVoid))
      return { good: [usual] };
  }
  if (!isGiven && (!isMeant || flags.length === 1)) return undefined;
  // 0 is good to one historian and bad to the next, so numbers alone prove nothing.
  throw new HmError(
    'ambiguous',
    `${placeOf(file, name)}: the quality ${describeValue(seen[0])} could be good or bad. Set long.good to those that mean good.`,
    { remedy: { option: 'long.good' } },
  );
}
