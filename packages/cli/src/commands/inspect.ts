import { basename } from 'node:path';
import { profileTable, type ColumnProfile, type ReadNote, type TableProfile } from '@hm/pipeline';
import { findFiles, readWhole } from '../input/read-files.js';
import { requireWritable, writeFile } from '../output/files.js';
import {
  counted,
  formatCount,
  formatDuration,
  formatJson,
  formatNumber,
  formatTable,
} from '../output/format.js';
import { printNotes } from '../output/notes.js';
import { printable, printableLines, type Terminal } from '../output/terminal.js';
import { PlantTime } from '../output/times.js';
import { readSettings, type ReadFlags } from '../read-flags.js';

export interface InspectFlags extends ReadFlags {
  json?: boolean;
  /** The page's file, or `true` for standard output. */
  html?: string | true;
}

/** JSON writes NaN as null, which is what a statistic that a column lacks should be. */
function columnJson(column: ColumnProfile): object {
  const { name, type, missing, min, max, mean, percentiles, ...rest } = column;
  const value = (number: number): number | string =>
    type === 'time' && !Number.isNaN(number) ? new Date(Math.round(number)).toISOString() : number;
  return {
    name,
    type,
    missing,
    min: value(min),
    max: value(max),
    mean: value(mean),
    ...rest,
    percentiles: Object.fromEntries(
      Object.entries(percentiles).map(([percent, cut]) => [percent, value(cut)]),
    ),
  };
}

function asJson({ rows, columns, ...rest }: TableProfile, notes: readonly ReadNote[]): string {
  return formatJson({ rows, columns: columns.map(columnJson), ...rest, notes });
}

const LISTED = 3;

function listed<T>(items: readonly T[], all: number, describe: (item: T) => string): string {
  return items.slice(0, LISTED).map(describe).join(', ') + (all > LISTED ? ', …' : '');
}

/** What a column's row of figures cannot say. */
function remarks({
  name,
  description,
  levels,
  missingReasons,
  sentinels,
}: ColumnProfile): string[] {
  const tally = (label: string | number, count: number): string =>
    `${String(label).slice(0, 40)} (${formatCount(count)})`;
  const found = description ? [description] : [];
  if (levels && levels.distinct > 0) {
    const values = listed(levels.commonest, levels.distinct, ({ value, count }) =>
      tally(value, count),
    );
    found.push(`${counted(levels.distinct, 'value')}: ${values}`);
  }
  if (missingReasons.some(({ reason }) => reason !== 'blank')) {
    found.push(
      `missing as ${listed(missingReasons, missingReasons.length, ({ reason, count }) => tally(reason, count))}`,
    );
  }
  if (sentinels.length > 0) {
    found.push(
      `${listed(sentinels, sentinels.length, ({ value, count }) => tally(formatNumber(value), count))} may stand for "unknown", and is left out of the figures`,
    );
  }
  return found.length > 0 ? [`${name}: ${found.join('; ')}`] : [];
}

function asText(
  { rows, columns, duplicateRows, duplicateColumns }: TableProfile,
  times: PlantTime,
): string {
  const cells = columns.map((column) => {
    const { name, type, unit = '', missing, interval, withoutSentinels } = column;
    const { count, min, max, mean, sd, percentiles } = withoutSentinels ?? column;
    const { 50: median = NaN } = percentiles;
    const counts = [
      formatCount(missing),
      withoutSentinels ? formatCount(column.count - count) : '',
    ];
    const figures =
      type === 'time'
        ? [times.brief(min), '', times.brief(max), '', '']
        : [min, median, max, mean, sd].map((figure) => formatNumber(figure));
    return [name, type, unit, ...counts, ...figures, formatDuration(interval)];
  });
  const header = [
    'column',
    'type',
    'unit',
    'missing',
    'suspect',
    'min',
    'median',
    'max',
    'mean',
    'sd',
    'every',
  ];
  const findings = [
    ...columns.flatMap(remarks),
    ...duplicateColumns.map(({ name, sameAs }) => `${name}: the same as ${sameAs}`),
    ...(duplicateRows > 0 ? [`Repeats of an earlier row: ${formatCount(duplicateRows)}`] : []),
  ];
  return [
    `${counted(rows, 'row')}, ${counted(columns.length, 'column')}\n`,
    formatTable(header, cells, 3),
    ...(findings.length > 0 ? [findings.map((line) => `${printable(line)}\n`).join('')] : []),
  ].join('\n');
}

/** `hm inspect`: describes files as they are read, and removes nothing. */
export async function inspect(
  paths: string[],
  flags: InspectFlags,
  terminal: Terminal,
): Promise<void> {
  const { json, html } = flags;
  const files = await findFiles(paths);
  if (typeof html === 'string') requireWritable([html], files.paths);
  const table = await readWhole(files, readSettings(flags), { terminal });
  const { notes } = table;
  const profile = profileTable(table);
  if (html) {
    const { renderInspection } = await import('@hm/report');
    const title = listed(paths, paths.length, (path) => basename(path));
    const page = renderInspection(profile, table, { title, notes, timeZone: flags.timeZone });
    if (html !== true) await writeFile(html, page);
    terminal.out(html === true ? printableLines(page) : `Wrote ${printable(html)}\n`);
  } else terminal.out(json ? asJson(profile, notes) : asText(profile, new PlantTime(table)));
  printNotes(notes, terminal);
}
