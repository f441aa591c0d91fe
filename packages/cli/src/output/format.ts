import { describeValue, listNames, toDigits } from '@hm/core';
import { printable, STEERING } from './terminal.js';

/** A number to some significant digits, and nothing for NaN. */
export function formatNumber(value: number, digits = 6): string {
  if (Number.isNaN(value)) return '';
  const size = Math.abs(value);
  if (size >= 1e12 || (size > 0 && size < 1e-4)) return value.toExponential(2);
  return String(toDigits(value, digits));
}

export const formatCount = (count: number): string =>
  String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 row", "2 rows" */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

/** The units of a duration, and their milliseconds. */
const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
  ['ms', 1],
] as const;

export function formatDuration(ms: number): string {
  if (Number.isNaN(ms)) return '';
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ['ms', 1];
  return `${toDigits(ms / size, 3)} ${unit}`;
}

/** Rows as aligned text. The first `left` columns are flush left, and an empty column is left out. */
export function formatTable(
  header: readonly string[],
  rows: readonly string[][],
  left: number,
): string {
  const lines = [header, ...rows.map((row) => row.map(printable))];
  const shown = header.flatMap((_, j) =>
    rows.some((row) => row[j] !== '')
      ? { j, width: lines.reduce((most, line) => Math.max(most, line[j].length), 0) }
      : [],
  );
  const align = (line: readonly string[]): string =>
    shown
      .map(({ j, width }) => (j < left ? line[j].padEnd(width) : line[j].padStart(width)))
      .join('  ');
  return lines.map((line) => `${align(line).trimEnd()}\n`).join('');
}

/** Names in quotes, and a count of those past the first dozen. */
export const formatNames = (names: readonly string[]): string =>
  listNames(names, 12, describeValue);

/** Indented JSON that parses to the same text, but cannot steer the terminal. */
export function formatJson(value: unknown): string {
  const escape = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(STEERING, escape)}\n`;
}
