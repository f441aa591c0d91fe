import type { Arena } from './arena.js';
import type { Basis } from './basis.js';
import { Contest, KnotSet, NO_LEAD, STRAIGHT } from './knot-set.js';
import { layOut, mostStops, selectRows, type Parent } from './lane.js';
import type { Lane } from './sweep.js';
import type { TrainingSet, Variable } from './training-set.js';

/** The memory for lanes, and again for the values kept at knots. Past it, they are worked out anew. */
export const CACHE_BYTES = 256 << 20;

/** The step that lowers the residual sum of squares the most. */
export interface Candidate<P> {
  readonly parent: P;
  readonly variable: Variable;
  /** The knot, its smaller hinge and whether the other adds anything. Absent for a straight line. */
  hinge?: { readonly knot: number; readonly kind: 'above' | 'below'; readonly isPair: boolean };
}

/** Knot sets of one parent that are brought up to date together, sharing products with the basis. */
interface Group<P> {
  readonly parent: P;
  readonly variables: readonly Variable[];
  /** Each set's own lane. Without them, the group is one set, laid out in scratch at every step. */
  readonly lanes?: readonly Lane[];
  /** Each set's own values at knots. Without them, the set starts from nothing at every step. */
  readonly knots?: readonly Float64Array[];
  sets?: KnotSet[];
  /** How many basis columns have been taken out of the sets. */
  absorbed: number;
}

function multiply(out: Float64Array, parent: Float64Array, column: Float64Array): void {
  for (let i = 0; i < parent.length; i++) out[i] = parent[i] * column[i];
}

function interleave(
  pair: Float64Array,
  parent: Float64Array,
  first: Float64Array,
  second: Float64Array,
): void {
  for (let i = 0; i < parent.length; i++) {
    const value = parent[i];
    pair[i << 1] = value * first[i];
    pair[(i << 1) | 1] = value * second[i];
  }
}

/** Finds the best parent, input and knot for each step of the forward pass. */
export class KnotSearch<P extends Parent> {
  readonly #groups: Group<P>[] = [];
  readonly #pair: Float64Array;
  readonly #scratch: Float64Array;
  readonly #mask: Int32Array;
  #maskOwner: P | undefined;
  #spare: { lane: Lane; knots: Float64Array } | undefined;
  #laneBytes = 0;
  #knotBytes = 0;

  constructor(
    private readonly data: TrainingSet,
    private readonly basis: Basis,
    private readonly arena: Arena,
    private readonly cacheBytes = CACHE_BYTES,
  ) {
    this.#pair = arena.floats(2 * data.rows);
    this.#scratch = arena.floats(2 * data.rows + 4);
    this.#mask = arena.integers(data.rows);
  }

  /** From now on, searches the products of `parent` with hinges of these inputs too. */
  addParent(parent: P, variables: readonly Variable[]): void {
    const stops = mostStops(parent);
    const isFirst = this.#groups.length === 0;
    this.#laneBytes += isFirst ? 0 : variables.length * (12 * parent.support + 4 * stops);
    this.#knotBytes += isFirst ? 0 : variables.length * 24 * stops;
    const newKnots = (): Float64Array => this.arena.floats(3 * stops);
    const keepKnots = this.#knotBytes <= this.cacheBytes;
    if (keepKnots && this.#laneBytes <= this.cacheBytes) {
      const lanes = variables.map((variable) => this.#newLane(parent, stops, variable));
      this.#groups.push({ parent, variables, lanes, knots: variables.map(newKnots), absorbed: 0 });
    } else {
      for (const variable of variables) {
        const knots = keepKnots ? [newKnots()] : undefined;
        this.#groups.push({ parent, variables: [variable], knots, absorbed: 0 });
      }
    }
  }

  /** The best step from the basis as it now is, if any step gains. */
  best(): Candidate<P> | undefined {
    const contest = new Contest(this.basis.rss);
    let best: Candidate<P> | undefined;
    for (const group of this.#groups) {
      const { parent, variables } = group;
      const sets = this.#update(group);
      for (let j = 0; j < sets.length; j++) {
        const stop = sets[j].compete(contest);
        if (stop === NO_LEAD) continue;
        const variable = variables[j];
        const { lane, sides, spansLine } = sets[j];
        best = { parent, variable };
        if (stop === STRAIGHT) continue;
        const knot = variable.values[lane.rows[lane.stops[stop]]];
        best.hinge = { knot, kind: stop < sides[0].last ? 'below' : 'above', isPair: !spansLine };
      }
    }
    return best;
  }

  #newLane({ support }: Pick<Parent, 'support'>, stops: number, variable?: Variable): Lane {
    const { arena } = this;
    return {
      rows: variable && support === this.data.rows ? variable.order : arena.integers(support + 1),
      gaps: arena.floats(support),
      stops: arena.integers(stops),
    };
  }

  #layOut(group: Group<P>, j: number): KnotSet {
    const { parent } = group;
    const variable = group.variables[j];
    const { rows } = this.data;
    const spare = (): { lane: Lane; knots: Float64Array } =>
      (this.#spare ??= {
        lane: this.#newLane({ support: rows }, rows + 2),
        knots: this.arena.floats(3 * (rows + 2)),
      });
    const lane = group.lanes?.[j] ?? spare().lane;
    if (lane.rows !== variable.order) selectRows(variable.order, this.#maskOf(parent), lane.rows);
    const sides = layOut(lane, parent, variable, this.#scratch);
    return new KnotSet(lane, sides, group.knots?.[j] ?? spare().knots);
  }

  #maskOf(parent: P): Int32Array {
    const mask = this.#mask;
    if (this.#maskOwner !== parent) {
      const { column } = parent;
      for (let i = 0; i < mask.length; i++) mask[i] = +(column[i] > 0);
      this.#maskOwner = parent;
    }
    return mask;
  }

  #update(group: Group<P>): KnotSet[] {
    const { column } = group.parent;
    const { columns, projections } = this.basis;
    const pair = this.#pair;
    let { sets } = group;
    if (!sets || !group.knots) {
      sets = group.sets = group.variables.map((_, j) => this.#layOut(group, j));
      group.absorbed = 0;
      interleave(pair, column, column, this.data.target);
      for (const set of sets) set.start(pair, this.#scratch);
    } else if (!group.lanes) {
      this.#layOut(group, 0);
    }
    for (let j = group.absorbed; j < columns.length; j += 2) {
      const targets = projections.slice(j, j + 2);
      if (targets.length === 2) interleave(pair, column, columns[j], columns[j + 1]);
      else multiply(pair, column, columns[j]);
      for (const set of sets) set.absorb(pair, targets, this.#scratch);
    }
    group.absorbed = columns.length;
    return sets;
  }
}
