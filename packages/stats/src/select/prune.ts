import { check, readOptions, readVector, type Features, type Target } from '@hm/core';
import { namedIn, namesWithout, readCandidates, type Uninformative } from './columns.js';
import { overlapCounter } from './overlap.js';
import { Sketches } from './sketch.js';
import { correlationOf, splitVarying, type Varying } from './varying.js';

export interface PruneOptions {
  /** The absolute correlation from which one column stands in for another. Default: 0.95. */
  threshold?: number;
  /** Named sets of columns. Only columns of one set are compared. Default: all with all. */
  groups?: Readonly<Record<string, readonly string[]>>;
  /** Columns that always stay. */
  pinned?: readonly string[];
  /** The target. Of two columns, the one more correlated with it stays. Default: the fuller one. */
  y?: Target;
}

/** A column that a kept one repeats. */
export interface Correlated {
  name: string;
  reason: 'correlated';
  standIn: string;
  /** With the stand-in, over the rows that they share. */
  correlation: number;
  group?: string;
}

export interface Pruning {
  /** In the order of `x`. */
  kept: string[];
  dropped: (Correlated | Uninformative)[];
}

/** A stand-in has a value in at least this share of the rows where the dropped column has one. */
const MIN_OVERLAP = 0.8;

/** Lets exact copies reach a threshold of 1. */
const ROUNDING = 1e-12;

/** Pinned columns first, then the most worth keeping. Ties keep their order. */
function byPriority(
  columns: Varying[],
  pinned: Set<string>,
  y: Float64Array | undefined,
): Varying[] {
  const target = y && splitVarying([{ name: 'y', values: y }]).varying.at(0);
  const priorityOf = (column: Varying): number => {
    if (pinned.has(column.name)) return Number.MAX_VALUE;
    if (!target) return column.count;
    const pair = correlationOf(column, target);
    return Math.fround(pair.correlation ** 2 * pair.count) || 0;
  };
  return columns
    .map((column) => ({ column, merit: priorityOf(column) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ column }) => column);
}

/**
 * For one column, those among others that cover its rows and may be correlated with it to
 * `threshold`, the likeliest first. Gaps dilute the correlation that sketches see, by the share of
 * rows in common: the least that it can be settles most pairs, and the rest are counted.
 */
function pairScreen(columns: readonly Varying[], rows: number, threshold: number) {
  const sketches = new Sketches(columns, rows);
  const overlap = overlapCounter(columns);
  const counts = Float64Array.from(columns, ({ count }) => count);
  const dilutions = counts.map((count) => 1 / Math.sqrt(count));
  return (j: number, others: readonly number[]): number[] => {
    const needed = MIN_OVERLAP * counts[j];
    const near: number[] = [];
    for (const k of others) {
      if (counts[k] < needed) continue;
      const perRow = threshold * dilutions[j] * dilutions[k];
      const fewest = Math.max(needed, counts[j] + counts[k] - rows);
      if (!sketches.mayReach(j, k, perRow * fewest)) continue;
      const shared = overlap(j, k);
      if (shared >= needed && sketches.mayReach(j, k, perRow * shared)) near.push(k);
    }
    return near
      .map((k) => ({ k, similarity: sketches.similarity(j, k) }))
      .sort((a, b) => b.similarity - a.similarity)
      .map(({ k }) => k);
  };
}

/**
 * Drops each column that is highly correlated with one that stays, and constant columns.
 * Columns are taken best first, so a stand-in is always among the kept.
 *
 * The best are the pinned ones, then the most correlated with `y` or else the fullest, then the
 * earliest. Correlations are over shared rows, and a stand-in must cover 80% of the dropped
 * column's rows. A sketch of each column rules out most pairs, so where one column lacks the very
 * rows that hold most of the other's variance, both may stay.
 *
 * @example
 * const { kept, dropped } = pruneCorrelated(x, { groups: { hearth: ['TC1', 'TC2', 'TC3'] }, y });
 */
export function pruneCorrelated(x: Features, options: PruneOptions = {}): Pruning {
  const { threshold = 0.95, ...given } = readOptions<PruneOptions>('pruneCorrelated', options, {
    threshold: check.number({ above: 0, max: 1 }),
    groups: check.record(check.array(check.string)),
    pinned: check.array(check.string),
    y: check.list(),
  });
  const input = readCandidates(x);
  const pinned = namedIn(input, 'pinned', given.pinned);
  const y = given.y && readVector(given.y, 'y', { rows: input.rows, missing: true });
  const groups = (
    given.groups ? Object.entries(given.groups) : [[undefined, input.names] as const]
  ).map(([group, names]) => ({
    group,
    members: namedIn(input, 'groups', names),
    kept: [] as number[],
  }));
  const { varying, flat } = splitVarying(input.columns);
  const columns = byPriority(varying, pinned, y);
  const mayStandIn = pairScreen(columns, input.rows, threshold);

  const findStandIn = (j: number, kept: readonly number[]): Correlated | undefined => {
    for (const k of mayStandIn(j, kept)) {
      const { correlation } = correlationOf(columns[j], columns[k]);
      if (Math.abs(correlation) >= threshold - ROUNDING) {
        return {
          name: columns[j].name,
          reason: 'correlated',
          standIn: columns[k].name,
          correlation,
        };
      }
    }
    return undefined;
  };

  const dropped: Pruning['dropped'] = flat.filter(({ name }) => !pinned.has(name));
  columns.forEach(({ name }, j) => {
    const own = groups.filter(({ members }) => members.has(name));
    for (const { group, kept } of pinned.has(name) ? [] : own) {
      const found = findStandIn(j, kept);
      if (!found) continue;
      dropped.push(group === undefined ? found : { ...found, group });
      return;
    }
    for (const { kept } of own) kept.push(j);
  });
  return { kept: namesWithout(input, dropped), dropped };
}
