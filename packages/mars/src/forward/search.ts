import type { Arena } from './arena.js';
import type { Basis } from './basis.js';
import type { Contest } from './contest.js';
import { KnotSet, NO_LEAD, STRAIGHT } from './knot-set.js';
import { mostStops, type Parent } from './lane.js';
import { SharedKnotSet } from './shared-knot-set.js';
import type { Lane } from './sweep.js';
import type { TrainingSet } from './training-set.js';
import type { Variable } from './variables.js';
import { workspaceFor, type Workspace } from './workspace.js';

/** The memory for lanes, and again for the values kept at knots. Past it, they are worked out anew. */
export const CACHE_BYTES = 256 << 20;

/** A step along a numeric input. */
export interface KnotStep {
  readonly variable: Variable;
  /** The knot, its smaller hinge and whether the other adds anything. Absent for a straight line. */
  hinge?: { readonly knot: number; readonly kind: 'above' | 'below'; readonly isPair: boolean };
}

/** Knot sets of one parent that are brought up to date together, sharing products with the basis. */
export interface Group {
  readonly parent: Parent;
  readonly variables: readonly Variable[];
  /** Each set's own lane. Without them, the group is one set, laid out in scratch at every step. */
  readonly lanes?: readonly Lane[];
  /** Each set's own values at knots. Without them, the set starts from nothing at every step. */
  readonly knots?: readonly Float64Array[];
  sets?: KnotSet[];
  /** How many basis columns have been taken out of the sets. */
  absorbed: number;
}

/** Finds the best input and knot under each parent, for each step of the forward pass. */
export class KnotSearch {
  readonly #workspace: Workspace;
  #spare: { lane: Lane; knots: Float64Array } | undefined;
  #laneBytes = 0;
  #knotBytes = 0;
  /** How many values are kept at a knot. */
  readonly #width: number;

  constructor(
    private readonly data: TrainingSet,
    private readonly basis: Basis,
    private readonly arena: Arena,
    private readonly cacheBytes = CACHE_BYTES,
  ) {
    this.#width = 2 + data.targets.length;
    this.#workspace = workspaceFor(data.rows);
  }

  /** Makes room for the products of `parent` with hinges of these inputs. The intercept's always fit. */
  groupsFor(parent: Parent, variables: readonly Variable[]): Group[] {
    const stops = mostStops(parent);
    const counted = parent.column === this.data.root ? 0 : variables.length;
    this.#laneBytes += counted * (12 * parent.support + 4 * stops);
    this.#knotBytes += counted * 8 * this.#width * stops;
    const newKnots = (): Float64Array => this.arena.floats(this.#width * stops);
    const keepKnots = this.#knotBytes <= this.cacheBytes;
    if (variables.length > 0 && keepKnots && this.#laneBytes <= this.cacheBytes) {
      const lanes = variables.map((variable) => this.#newLane(parent, stops, variable));
      return [{ parent, variables, lanes, knots: variables.map(newKnots), absorbed: 0 }];
    }
    return variables.map((variable) => {
      const knots = keepKnots ? [newKnots()] : undefined;
      return { parent, variables: [variable], knots, absorbed: 0 };
    });
  }

  /** Enters a group's steps from the basis as it now is. Returns the last to take the lead. */
  compete(group: Group, contest: Contest): KnotStep | undefined {
    const sets = this.#update(group);
    let best: KnotStep | undefined;
    for (let j = 0; j < sets.length; j++) {
      const variable = group.variables[j];
      contest.turnTo(variable.index);
      const stop = sets[j].compete(contest);
      if (stop === NO_LEAD) continue;
      const { lane, sides, spansLine } = sets[j];
      best = { variable };
      if (stop === STRAIGHT) continue;
      const knot = variable.values[group.parent.rows[lane.rows[lane.stops[stop]]]];
      best.hinge = { knot, kind: stop < sides[0].last ? 'below' : 'above', isPair: !spansLine };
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

  #layOut(group: Group, j: number): KnotSet {
    const { parent } = group;
    const variable = group.variables[j];
    const { rows } = this.data;
    const spare = (): { lane: Lane; knots: Float64Array } =>
      (this.#spare ??= {
        lane: this.#newLane({ support: rows }, rows + 2),
        knots: this.arena.floats(this.#width * (rows + 2)),
      });
    const lane = group.lanes?.[j] ?? spare().lane;
    if (lane.rows !== variable.order) this.#workspace.selectRows(variable.order, lane.rows);
    const sides = this.#workspace.layOut(lane, parent, variable);
    const Kind = this.data.targets.length > 1 ? SharedKnotSet : KnotSet;
    return new Kind(lane, sides, group.knots?.[j] ?? spare().knots);
  }

  /** Lays out the group's lanes, and leaves b² and by loaded. */
  #layOutAll(group: Group): KnotSet[] {
    const { parent, variables, lanes } = group;
    const workspace = this.#workspace;
    if (!lanes || parent.support < this.data.rows) workspace.markRows(parent);
    workspace.loadTwo(parent, parent.column, this.data.targets[0]);
    return variables.map((_, j) => this.#layOut(group, j));
  }

  #start(group: Group): KnotSet[] {
    const workspace = this.#workspace;
    const sets = this.#layOutAll(group);
    for (const set of sets) set.start(workspace);
    for (const target of this.data.targets.slice(1)) {
      workspace.loadOne(group.parent, target);
      for (const set of sets) if (set instanceof SharedKnotSet) set.addResponse(workspace);
    }
    group.absorbed = 0;
    return (group.sets = sets);
  }

  #update(group: Group): KnotSet[] {
    const { parent } = group;
    const { columns, projections } = this.basis;
    const workspace = this.#workspace;
    let { sets } = group;
    if (!sets || !group.knots) sets = this.#start(group);
    else if (!group.lanes) this.#layOutAll(group);
    const isOne = parent.column === this.data.root && !this.data.isWeighted;
    for (let j = group.absorbed; j < columns.length; j += 2) {
      const targets = projections.map((values) => values.slice(j, j + 2));
      if (j + 1 < columns.length) workspace.loadTwo(parent, columns[j], columns[j + 1]);
      else if (isOne) workspace.input.set(columns[j]);
      else workspace.loadOne(parent, columns[j]);
      for (const set of sets) set.absorb(workspace, targets);
    }
    group.absorbed = columns.length;
    return sets;
  }
}
