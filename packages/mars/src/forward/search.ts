import type { Arena } from './arena.js';
import type { Basis } from './basis.js';
import type { Contest } from './contest.js';
import { KnotSet, NO_LEAD, STRAIGHT } from './knot-set.js';
import { mostStops, type Parent } from './lane.js';
import { SharedKnotSet } from './shared-knot-set.js';
import type { Lane, Side } from './sweep.js';
import type { TrainingSet } from './training-set.js';
import type { Variable } from './variables.js';
import type { Workspace } from './workspace.js';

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
  /** Whether each set keeps its lane. If not, the group is one set, laid out anew at every step. */
  readonly keepsLanes: boolean;
  /** Each set's own values at knots. Without them, the set starts from nothing at every step. */
  readonly knots?: readonly Float64Array[];
  sets?: KnotSet[];
  /** How many basis columns have been taken out of the sets. */
  absorbed: number;
}

/** Finds the best input and knot under each parent, for each step of the forward pass. */
export class KnotSearch {
  readonly #workspace: Workspace;
  #spareKnots: Float64Array | undefined;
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
    this.#workspace = basis.workspace;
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
      return [{ parent, variables, keepsLanes: true, knots: variables.map(newKnots), absorbed: 0 }];
    }
    return variables.map((variable) => {
      const knots = keepKnots ? [newKnots()] : undefined;
      return { parent, variables: [variable], keepsLanes: false, knots, absorbed: 0 };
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

  /** Lays out the workspace's lane for each of the group's inputs in turn, with b² and by loaded. */
  #layOut<T>({ parent, variables }: Group, use: (sides: [Side, Side], j: number) => T): T[] {
    const { data } = this;
    const workspace = this.#workspace;
    const hasAllRows = parent.support === data.rows;
    workspace.loadTwo(parent, parent.column, data.targets[0]);
    if (!hasAllRows) workspace.markRows(parent);
    return variables.map((variable, j) => {
      if (hasAllRows) workspace.lane.rows.set(variable.order);
      else workspace.selectRows(variable.order);
      return use(workspace.layOut(parent, variable), j);
    });
  }

  /** A copy of the lane just laid out. */
  #keepLane({ support }: Parent, { order }: Variable, upper: Side): Lane {
    const { arena } = this;
    const { rows, gaps, stops } = this.#workspace.lane;
    return {
      rows: support === order.length ? order : arena.copyOfIntegers(rows, support),
      gaps: arena.copyOfFloats(gaps, support),
      stops: arena.copyOfIntegers(stops, upper.last + 1),
    };
  }

  #start(group: Group): KnotSet[] {
    const { data, arena } = this;
    const workspace = this.#workspace;
    const { parent, variables, keepsLanes } = group;
    const Kind = data.targets.length > 1 ? SharedKnotSet : KnotSet;
    const sets = this.#layOut(group, (sides, j) => {
      const lane = keepsLanes ? this.#keepLane(parent, variables[j], sides[1]) : workspace.lane;
      const knots =
        group.knots?.[j] ?? (this.#spareKnots ??= arena.floats(this.#width * (data.rows + 2)));
      const set = new Kind(lane, sides, knots);
      set.start(workspace);
      return set;
    });
    for (const target of data.targets.slice(1)) {
      workspace.loadOne(parent, target);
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
    else if (!group.keepsLanes) this.#layOut(group, () => undefined);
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
