import { Kind, KIND_COUNT } from '../cells/kinds.js';
import type { DateOrder } from '../options.js';
import type { ColumnFormat, Holds, Notation } from '../schema.js';
import type { DateRun } from './production-days.js';
import { addDates, type YearPlace } from './year-place.js';

/** A cell that a message can point to. */
export interface Example {
  file: string;
  row: number;
  text: string;
}

/** What the cells of a column show, whatever they were read as. Evidence adds up over files. */
export interface Evidence {
  /** The number of cells of each {@link Kind}, and the first of each. */
  counts: number[];
  examples: (Example | undefined)[];
  /** Numbers that could be times, in a column named like one. */
  serials: number;
  /** The first few distinct words. */
  words: string[];
  year: YearPlace;
  /** Times that carry no zone. */
  unzoned: number;
  /** Its first dates, if their time of day has its own column. */
  dates: DateRun[];
}

/** What a column's values are like, once read. */
export interface Spread {
  present: number;
  isWhole: boolean;
  /** Distinct values, up to one more than a category may have. */
  distinct: (number | string)[];
}

/** A column as a file's header gives it. */
export interface Heading extends Pick<
  ColumnFormat,
  'name' | 'unit' | 'description' | 'timeZone' | 'clock'
> {
  /** Whether its header cell is empty. Such a column is left out if it has no values either. */
  isUnnamed: boolean;
  /** Whether it is the time of a long or side-by-side file's samples. */
  isAxis?: boolean;
}

/** All that reading one column of one file showed. */
export interface ColumnReport {
  heading: Heading;
  evidence: Evidence;
  spread: Spread;
  /** How it was read. `holds` is absent if a wrong first guess has spoilt it, a notation if no cell needed it. */
  used: Notation & { holds?: Holds; dayStart?: number };
  /** The first row in a repeated autumn hour that nothing settles. */
  unsettledRow?: number;
}

/** More distinct words than this are not a site's own status words. */
export const FEW_WORDS = 8;

export function emptyEvidence(): Evidence {
  return {
    counts: new Array<number>(KIND_COUNT).fill(0),
    examples: [],
    serials: 0,
    words: [],
    year: { first: 0, last: 0, impossible: 0 },
    unzoned: 0,
    dates: [],
  };
}

/** The evidence of several columns or files together. */
export function pool(all: readonly Evidence[]): Evidence {
  if (all.length === 1) return all[0];
  const sum = emptyEvidence();
  for (const { counts, examples, serials, words, year, unzoned, dates } of all) {
    for (let kind = 0; kind < counts.length; kind++) {
      if (counts[kind] === 0) continue;
      sum.counts[kind] += counts[kind];
      sum.examples[kind] ??= examples[kind];
    }
    sum.serials += serials;
    sum.unzoned += unzoned;
    sum.dates.push(...dates);
    if (words.length > 0)
      sum.words = [...new Set([...sum.words, ...words])].slice(0, FEW_WORDS + 1);
    addDates(sum.year, year);
  }
  return sum;
}

/** The number of cells whose kind passes a test. */
export function countOf({ counts }: Evidence, test: (kind: Kind) => boolean): number {
  return counts.reduce((sum, count, kind: Kind) => (test(kind) ? sum + count : sum), 0);
}

/** The order that some dates prove and none contradicts. */
export function provenOrder({ counts }: Evidence): DateOrder | undefined {
  if (counts[Kind.dayFirst] > 0) return counts[Kind.monthFirst] > 0 ? undefined : 'dmy';
  return counts[Kind.monthFirst] > 0 ? 'mdy' : undefined;
}
