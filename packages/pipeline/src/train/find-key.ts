import { median } from '@hm/core';
import { columnConfigOf } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import type { EventLog } from '../history/events.js';
import type { Rows } from '../history/rows.js';
import { splitInTime } from './split.js';

/** A column is the key if the last result of its level errs by less than this share of what one without a key does. */
const MAX_ERROR_SHARE = 0.7;

/** Levels take turns if the one before foretells this share of them. */
const MIN_FORETOLD = 0.9;

/** A plant has a few furnaces or grades, and not dozens. */
const MAX_LEVELS = 12;

/** The columns that could say which unit or grade a row is of: a few words or whole numbers, in nearly every row. */
function labelsIn({ table }: Rows): { name: string; values: Float64Array }[] {
  return table.columns.filter(({ type, values }) => {
    const levels = new Set<number>();
    let blanks = 0;
    for (const value of values) {
      if (Number.isNaN(value)) blanks++;
      else if (!Number.isInteger(value) || levels.add(value).size > MAX_LEVELS) return false;
    }
    return type !== 'time' && levels.size > 1 && blanks < values.length / 20;
  });
}

/** The sum of the errors of each level's last result. */
function lastErrorOf(results: readonly number[], levels: readonly number[]): number {
  const last = new Map<number, number>();
  return results.reduce((sum, result, i) => {
    const error = Math.abs(result - (last.get(levels[i]) ?? results[Math.max(0, i - 1)]));
    last.set(levels[i], result);
    return sum + error;
  }, 0);
}

/** The sum of the errors of each level's median. */
function medianErrorOf(results: readonly number[], levels: readonly number[]): number {
  const medianOf = (level: number): number =>
    median(results.filter((_, i) => Object.is(levels[i], level)));
  const medians = new Map([...new Set(levels)].map((level) => [level, medianOf(level)]));
  return results.reduce(
    (sum, result, i) => sum + Math.abs(result - (medians.get(levels[i]) ?? 0)),
    0,
  );
}

/** Whether levels mostly follow each other in one order. */
function takeTurns(levels: readonly number[]): boolean {
  const following = new Map<number, number>();
  const foretold = levels.slice(1).filter((level, i) => {
    const isForetold = following.get(levels[i]) === level;
    following.set(levels[i], level);
    return isForetold && level !== levels[i];
  });
  return foretold.length >= MIN_FORETOLD * levels.length;
}

/**
 * The column, such as `Furnace`, by which the results are several series. Its levels must take turns,
 * or each have a course of its own. A grade that is given for the result does neither, and would give it away.
 */
export function findKey(settings: Settings, log: EventLog, rows: Rows): string | undefined {
  const { source, column, weight } = log.plan.target;
  const { early } = splitInTime(log, settings.test.share);
  const places = new Map(log.rows.map((row, place) => [row, place]));
  const results = early.map(({ result }) => result);
  const alike = results.map(() => 0);
  const limit =
    MAX_ERROR_SHARE * Math.min(medianErrorOf(results, alike), lastErrorOf(results, alike));
  const keys = labelsIn(rows).flatMap(({ name, values }) => {
    // A column with settings of its own may be late, or not to be used.
    const { vouched, pinned, ...others } = columnConfigOf(settings, source, name);
    if (name === column || name === weight || Object.keys(others).length > 0) return [];
    const levels = early.map((event) => values[places.get(event) as number]);
    const error = lastErrorOf(results, levels);
    const isKey =
      error < limit &&
      (takeTurns([...values.subarray(0, places.get(early[early.length - 1]))]) ||
        error < medianErrorOf(results, levels));
    return isKey ? { name, error } : [];
  });
  return keys.sort((a, b) => a.error - b.error).at(0)?.name;
}
