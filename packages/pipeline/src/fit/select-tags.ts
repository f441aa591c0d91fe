import { findLags, pruneCorrelated, selectByVif, type ColumnLag } from '@hm/stats';
import { only } from '../learners/learner.js';

/** Selection's settings, with tags by their own names. */
export interface SelectionSettings {
  readonly correlation?: number;
  readonly groups?: Record<string, string[]>;
  readonly vif?: number;
  readonly maxInputs: number;
  readonly maxLag: number;
  readonly pinned: readonly string[];
}

/** A column that selection left out. */
export interface DroppedInput {
  name: string;
  reason: 'empty' | 'constant' | 'correlated' | 'collinear' | 'dependent' | 'weak';
  /** The column that carries the same information. */
  standIn?: string;
  /** With the stand-in. */
  correlation?: number;
}

export interface TagSelection {
  /** The most promising first. */
  readonly kept: readonly string[];
  readonly dropped: readonly DroppedInput[];
  readonly lags: readonly ColumnLag[];
  /** Whether there were more columns than may be kept. */
  readonly isWide: boolean;
}

/** Among few columns, even a small difference between two may matter, so only copies go. */
const COPY = 0.99999;

/** With more columns than this share of the events, chance alone explains each by the others, and its VIF passes 10. */
const MAX_COLUMNS_AN_EVENT = 0.8;

/** Among too many columns for VIF to judge, the most promising by their lag test, in their own order. */
function withinReach(
  x: Record<string, Float64Array>,
  y: Float64Array,
  { maxLag, maxInputs, pinned }: SelectionSettings,
) {
  const names = Object.keys(x);
  if (names.length <= Math.max(maxInputs, MAX_COLUMNS_AN_EVENT * y.length))
    return { kept: names, dropped: [] };
  const ranked = findLags(x, y, { maxLag }).columns.map(({ name }) => name);
  const chosen = new Set([...pinned, ...ranked.slice(0, Math.ceil(y.length / 3))]);
  return {
    kept: names.filter((name) => chosen.has(name)),
    dropped: names
      .filter((name) => !chosen.has(name))
      .map((name): DroppedInput => ({ name, reason: 'weak' })),
  };
}

/** Correlation, then variance inflation, then each column's lag (the silicon paper's section 2.2.5). */
export function selectTags(
  x: Record<string, Float64Array>,
  y: Float64Array,
  settings: SelectionSettings,
): TagSelection {
  const { maxInputs, maxLag, groups } = settings;
  const names = Object.keys(x);
  const isWide = names.length > maxInputs;
  if (names.length === 0) return { kept: [], dropped: [], lags: [], isWide };
  const pinnedIn = (kept: readonly string[]): string[] =>
    settings.pinned.filter((name) => kept.includes(name));

  const threshold = settings.correlation ?? (isWide ? 0.95 : COPY);
  const pruned = pruneCorrelated(x, { threshold, groups, pinned: pinnedIn(names), y });
  const { kept: candidates, dropped: unpromising } = withinReach(only(x, pruned.kept), y, settings);
  const vif = settings.vif ?? (isWide ? 10 : undefined);
  const thinned =
    vif === undefined || candidates.length === 0
      ? { kept: candidates, dropped: [] }
      : selectByVif(only(x, candidates), { threshold: vif, pinned: pinnedIn(candidates) });
  const lags =
    thinned.kept.length > 0 ? findLags(only(x, thinned.kept), y, { maxLag }).columns : [];

  const pinned = pinnedIn(thinned.kept);
  const others = lags.map(({ name }) => name).filter((name) => !pinned.includes(name));
  const room = Math.max(0, maxInputs - pinned.length);
  const weak = others.slice(room).map((name): DroppedInput => ({ name, reason: 'weak' }));
  const kept = [...pinned, ...others.slice(0, room)];
  return {
    kept,
    dropped: [...pruned.dropped, ...unpromising, ...thinned.dropped, ...weak],
    lags: lags.filter(({ name }) => kept.includes(name)),
    isWide,
  };
}
