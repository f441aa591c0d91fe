import { presentValues, quantilesInPlace } from '@hm/core';
import type { Column } from '@hm/table';
import { Table } from '@hm/table/internal';

/** How many rows found a value, and how old it was: in milliseconds, or in the clock's units. */
export interface MatchReport {
  rows: number;
  matched: number;
  /** From 0 to 1. NaN without rows. */
  matchRate: number;
  /** NaN where nothing matched. */
  ages: { min: number; median: number; p95: number; max: number };
}

/** The report on rows with these ages, NaN for no match. */
export function matchReport(ages: Float64Array): MatchReport {
  const found = presentValues(ages);
  const [min, median, p95, max] = quantilesInPlace(found, [0, 0.5, 0.95, 1]);
  return {
    rows: ages.length,
    matched: found.length,
    matchRate: found.length / ages.length,
    ages: { min, median, p95, max },
  };
}

/** The result of a link: a table that also says how well its parts matched. */
export class LinkedTable<Report> extends Table {
  readonly #describe: () => Report;
  #report?: Report;

  constructor(columns: readonly Column[], describe: () => Report) {
    super(columns);
    this.#describe = describe;
  }

  /** Worked out when it is first read. */
  get report(): Report {
    return (this.#report ??= this.#describe());
  }
}
