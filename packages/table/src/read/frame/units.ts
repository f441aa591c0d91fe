const UNIT = new RegExp(
  `^(${[
    '[[(].*[\\])]',
    '[-–%‰€$£℃]|(wt|vol)\\.? ?%|[°ºø] ?[CFKС]?|deg ?[CF]?|[CFK]',
    '[kmµcdhgn]?(m[23²³]?|g|t|Pa|bar[ag]?|Wh?|VA|var|V|A|J|l|s|Hz|cal|mol)',
    '(milli)?volts?|amps?|degrees?|celsius|percent|meters?(/second)?',
    'units?|h|min|sec|pp[mb]|psi[ag]?|rpm|[tk]ph|lbs?|tons?|pcs|EUR|USD|UTC',
    '[^/]{1,8}/[^/]{1,6}|[dmyhs:/. -]{5,}',
  ].join('|')})$`,
  'i',
);

export const isUnit = (text: string): boolean =>
  UNIT.test(text) && !/^(n\/a|i\/o .*|#.*)$/i.test(text);

/** The share of the filled cells that are well-known units. */
export function unitShare(texts: readonly string[]): number {
  return texts.filter(isUnit).length / Math.max(1, texts.filter(Boolean).length);
}

/** A unit without its brackets. A dash is none. */
export const bareUnit = (text = ''): string =>
  text.replace(/^[[(](.*)[\])]$/, '$1').replace(/^[-–]$/, '');

/** C and S may be carbon and sulphur, so single capitals do not make a row one of units. */
export const areSurelyUnits = (texts: readonly string[]): boolean =>
  unitShare(texts.map((text) => (/^[A-Z]$/.test(text) ? 'name' : text))) > 0.5;
