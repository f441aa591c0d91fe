import { histogram, reasonAt, type Column, type ColumnProfile } from '@hm/pipeline';
import { LARGEST } from '../../checks.js';
import { clipped, counted, formatNumber, formatPercent } from '../../text/format.js';
import { listed } from '../blocks.js';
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

/** What is odd about a column, as sentences. */
export function oddities({ sentinels, missingReasons, count, min, max }: ColumnProfile): string[] {
  const tally = (what: string, count: number): string => `${what} (${counted(count, 'cell')})`;
  const codes = sentinels.map(({ value, count }) => tally(formatNumber(value, 8), count));
  const words = missingReasons
    .filter(({ reason }) => reason !== 'blank')
    .map(({ reason, count }) => tally(`“${clipped(reason, 40)}”`, count));
  return [
    count === 0 && 'It has no values.',
    count > 1 && min === max && 'It never changes.',
    codes.length > 0 && `${listed(codes, 3)} may stand for “unknown”.`,
    words.length > 0 && `Missing as ${listed(words, 3)}.`,
  ].filter((text) => text !== false);
}

/** Whether a chart would say more of a column than its row in the table does. */
export const isDrawable = ({ type, count, min, max }: ColumnProfile): boolean =>
  count > 0 && (type === 'category' || (type === 'number' && min < max));

export function cardOf(column: Column, profile: ColumnProfile, periods: Periods): Card {
  const { name, unit, description, missing, missingShare, levels } = profile;
  const filled =
    missing > 0
      ? `Missing in ${counted(missing, 'row')} (${formatPercent(missingShare)}).`
      : 'Nothing is missing.';
  const remark = [filled, ...oddities(profile)].join(' ');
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
