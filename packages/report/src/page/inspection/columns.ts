import { histogram, reasonAt, type Column, type ColumnProfile } from '@hm/pipeline';
import { group, sum } from 'd3-array';
import { LARGEST } from '../../checks.js';
import { clipped, counted, formatNumber, formatPercent } from '../../text/format.js';
import { listed, prose } from '../blocks.js';
import type { Card } from '../column-cards.js';
import { flaggedIn, trendOf, type Periods } from './periods.js';

/** The values, with those that probably stand for "unknown" as missing. */
export function believedValues(
  { values }: Column,
  { sentinels, min, max }: ColumnProfile,
): Float64Array {
  if (sentinels.length === 0 && Math.max(-min, max) < LARGEST) return values;
  const codes = new Set(sentinels.map(({ value }) => value));
  return values.map((value) => (codes.has(value) || Math.abs(value) >= LARGEST ? NaN : value));
}

/** How many cells hold a suspected code. */
export const suspectCount = ({ sentinels }: ColumnProfile): number =>
  sentinels.reduce((sum, { count }) => sum + count, 0);

const tally = (what: string, count: number): string => `${what} (${counted(count, 'cell')})`;

/** A sentence for each suspected code, however many columns hold it. */
export function codeFindings(columns: readonly ColumnProfile[]): string[] {
  const codes = columns.flatMap(({ name, sentinels }) =>
    sentinels.map((code) => ({ ...code, name })),
  );
  return [...group(codes, ({ value }) => value)].map(([value, own]) => {
    const cells = tally(
      formatNumber(value, 8),
      sum(own, ({ count }) => count),
    );
    return `${cells} may stand for “unknown” in ${listed(
      own.map(({ name }) => name),
      4,
    )}.`;
  });
}

/** What else is odd about a column, as sentences. */
export function oddities({ missingReasons, count, min, max }: ColumnProfile): string[] {
  const words = missingReasons
    .filter(({ reason }) => reason !== 'blank')
    .map(({ reason, count }) => tally(`“${clipped(reason, 40)}”`, count));
  return [
    count === 0 && 'It has no values.',
    count > 1 && min === max && 'It never changes.',
    words.length > 0 && `Missing as ${listed(words, 3)}.`,
  ].filter((text) => text !== false);
}

/** Whether a chart would say more of a column than its row in the table does. */
export const isDrawable = ({ type, count, min, max }: ColumnProfile): boolean =>
  count > 0 && (type === 'category' || (type === 'number' && min < max));

export function cardOf(column: Column, profile: ColumnProfile, periods: Periods): Card {
  const { name, unit, description, missing, missingShare, levels, sentinels } = profile;
  const codes = sentinels.map(({ value, count }) => tally(formatNumber(value, 8), count));
  const remark = prose(
    missing + codes.length === 0 && 'Nothing is missing.',
    missing > 0 && `Missing in ${counted(missing, 'row')} (${formatPercent(missingShare)}).`,
    codes.length > 0 && `${listed(codes, 3)} may stand for “unknown”.`,
    ...oddities(profile),
  );
  if (column.levels && levels) {
    const more =
      levels.distinct > levels.commonest.length
        ? ` The commonest of ${counted(levels.distinct, 'value')}:`
        : '';
    const bars = levels.commonest.map(({ value, count }) => ({
      name: String(value),
      value: count,
    }));
    return { name, unit, description, remark: remark + more, levels: bars };
  }
  const { values, reasons } = column;
  const believed = believedValues(column, profile);
  const faultAt = (row: number): string | undefined => {
    if (!Number.isNaN(believed[row])) return undefined;
    if (!Number.isNaN(values[row])) return 'sentinel';
    return reasonAt(column, row);
  };
  const flagged = reasons || believed !== values ? flaggedIn(values, periods, faultAt) : [];
  return {
    name,
    unit,
    description,
    remark,
    histogram: believed.some(Number.isFinite) ? histogram(believed) : undefined,
    trend: { ...trendOf(believed, periods), flagged },
  };
}
