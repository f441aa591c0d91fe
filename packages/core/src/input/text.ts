const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const WHOLE = /^[+-]?\d+$/;
const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(:\d\d)?(\.\d+)? ?(?:Z|([+-]\d\d):?(\d\d)?)?)?$/;

function timeInText(text: string): number | undefined {
  const match: (string | undefined)[] | null = ISO_TIME.exec(text);
  if (!match) return undefined;
  const [, day, clock = '00:00', seconds = ':00', fraction = '.', hours, minutes = '00'] = match;
  const zone = hours ? `${hours}:${minutes}` : 'Z';
  const time = Date.parse(`${day}T${clock}${seconds}${`${fraction}000`.slice(0, 4)}${zone}`);
  // Date.parse takes 30 February for a day in March.
  const date = Number(text.slice(8, 10));
  const exists = date <= 28 || new Date(text.slice(0, 10)).getUTCDate() === date;
  return exists && !Number.isNaN(time) ? time : undefined;
}

/**
 * The number that text stands for, where it has one meaning: a decimal, or an ISO 8601 time as epoch
 * milliseconds, in UTC unless it names an offset. Blank text and "NaN" are `NaN`.
 */
export function numberInText(given: string): number | undefined {
  const text = given.trim();
  if (!DECIMAL.test(text)) return text === '' || text === 'NaN' ? NaN : timeInText(text);
  const value = Number(text);
  return Math.abs(value) > Number.MAX_SAFE_INTEGER && WHOLE.test(text) ? undefined : value;
}

/** The most values that are "few": the months of a year. */
const FEW_LEVELS = 12;

/** Digits and signs, perhaps with a unit: "1,37", "$4.50", "03/04/2021", "12 kg". */
const FIGURE = /^[^\p{L}\d]*\d\P{L}*( \p{L}+)?$/u;

/** A date in English words: "5 Jan 2021", "Tue Jan 05 2021 10:00". */
const WORDED_DATE =
  /^.{0,16}\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*[ -](\d\d?,? )?\d{4}\b/;

/**
 * What a column of text holds, going by its distinct values and its number of cells. It is `unclear`
 * where many of them look like quantities, but not all can be read.
 */
export function kindOfText(
  distinct: readonly string[],
  cells: number,
): 'category' | 'number' | 'unclear' {
  const texts = distinct.filter((text) => text.trim() !== '');
  const repeats = texts.length <= Math.max(3, cells / 2);
  // Nothing writes a number with a leading zero.
  if (texts.every((text) => /^\d+$/.test(text)) && texts.some((text) => /^0\d/.test(text))) {
    return repeats ? 'category' : 'unclear';
  }
  if (texts.every((text) => numberInText(text) !== undefined)) return 'number';
  const figures = texts.filter((text) =>
    [FIGURE, ISO_TIME, WORDED_DATE].some((form) => form.test(text)),
  );
  const isFew = repeats && texts.length <= FEW_LEVELS;
  return isFew || 2 * figures.length <= texts.length ? 'category' : 'unclear';
}
