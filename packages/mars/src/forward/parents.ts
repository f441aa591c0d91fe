import { pick } from '@hm/core';
import type { StoredFactor } from '../model/types.js';
import { spansFor, type ResolvedSettings } from '../options.js';
import type { Arena } from './arena.js';
import type { Basis } from './basis.js';
import { Contest } from './contest.js';
import type { Parent } from './lane.js';
import { LevelSet, Totals, type SubsetStep } from './level-set.js';
import { mayJoin } from './rules.js';
import { KnotSearch, type Group, type KnotStep } from './search.js';
import type { TrainingSet } from './training-set.js';

/** A term of the forward pass, in the user's units. */
export interface ForwardTerm {
  readonly factors: readonly StoredFactor[];
  /** Its column is the product of its factors times this, which keeps it from overflowing. */
  readonly scale: number;
}

export type ParentTerm = ForwardTerm & Parent;

/** What to multiply, and by what. */
export interface Step {
  readonly parent: ParentTerm;
  readonly by: KnotStep | SubsetStep;
}

interface Entry {
  readonly parent: ParentTerm;
  readonly groups: readonly Group[];
  readonly levelSets: readonly LevelSet[];
  /** What its best step gained when it was last searched. */
  gain: number;
}

/** The terms that can take another factor, and the search for the best step among them. */
export class Parents {
  readonly #entries: Entry[] = [];
  readonly #search: KnotSearch;
  readonly #handicaps: Float64Array;

  constructor(
    private readonly data: TrainingSet,
    private readonly settings: ResolvedSettings,
    private readonly basis: Basis,
    private readonly arena: Arena,
    cacheBytes?: number,
  ) {
    this.#search = new KnotSearch(data, basis, arena, cacheBytes);
    this.#handicaps = arena.floats(data.schema.length).fill(1 + settings.newVariablePenalty);
  }

  /** From now on, searches the products of a term with the inputs that the rules let join it. */
  add({ factors, scale }: ForwardTerm, column: Float64Array, rows: Int32Array): void {
    const { data, settings } = this;
    const support = rows.length;
    const { minSpan, endSpan } = spansFor(settings, data.inputCount || 1, factors.length, support);
    const values =
      support === column.length ? column : pick(column, rows, this.arena.floats(support));
    const parent = { factors, scale, column, rows, support, values, minSpan, endSpan };
    const joins = (index: number, canRepeat: boolean): boolean =>
      mayJoin(factors, index, canRepeat, data.schema, settings);
    const variables = data.variables.filter(({ index, isLinear }) => joins(index, !isLinear));
    const totals = new Totals(column);
    const levelSets = data.categories
      .filter(({ index }) => joins(index, false))
      .map((category) => new LevelSet(parent, category, data.targets, totals));
    if (variables.length + levelSets.length === 0) return;
    const groups = this.#search.groupsFor(parent, variables);
    this.#entries.push({ parent, groups, levelSets, gain: Infinity });
  }

  /** Lifts the penalty on new variables from an input. */
  markUsed(input: number): void {
    this.#handicaps[input] = 1;
  }

  /** The step that lowers the residual sum of squares the most, if any does. */
  best(): Step | undefined {
    const { basis } = this;
    const overall = new Contest(basis.rss, this.#handicaps);
    let best: Step | undefined;
    for (const entry of this.#promising()) {
      const contest = new Contest(overall.rss, this.#handicaps);
      let by: Step['by'] | undefined;
      for (const group of entry.groups) by = this.#search.compete(group, contest) ?? by;
      for (const set of entry.levelSets) by = set.compete(contest, basis) ?? by;
      entry.gain = contest.gain;
      if (by && overall.admits(contest)) best = { parent: entry.parent, by };
    }
    return best;
  }

  /**
   * Fast MARS (Friedman 1993): the new parents, and those that gained most when last searched. A
   * stale gain is seldom too low, so a parent comes round again as the others' gains fall.
   */
  #promising(): Entry[] {
    const entries = this.#entries;
    const { maxParents } = this.settings;
    if (entries.length <= maxParents) return entries;
    const least = Float64Array.from(entries, ({ gain }) => gain).sort()[
      entries.length - maxParents
    ];
    return entries.filter(({ gain }) => gain >= least * (1 - 1e-6));
  }
}
