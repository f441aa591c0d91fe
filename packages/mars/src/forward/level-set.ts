import { dot } from '@hm/core';
import type { Basis } from './basis.js';
import type { Category } from './categories.js';
import type { Contest } from './contest.js';
import type { Parent } from './lane.js';

/** Levels with fewer rows under the parent are pooled, and stay outside the subset. */
const MIN_IN_LEVEL = 3;

/** The fewest rows on each side of a split, unless `endSpan` is less. */
const MIN_IN_SIDE = 5;

/**
 * Splitting L levels of pure noise by their means gains (2/π)(L − 1) times its variance, and costs as
 * much again on new rows. GCV knows nothing of that, so each level past two is charged here.
 */
const CHARGE_PER_LEVEL = 4 / Math.PI;

/** A step that splits a category. */
export interface SubsetStep {
  readonly category: Category;
  /** 1 at each code in the subset. */
  readonly members: Uint8Array;
  /** The subset's part of the parent's squared norm. */
  readonly share: number;
}

/** A parent's products with whole columns, each worked out once for all its categories. */
export class Totals {
  readonly #known = new Map<Float64Array, number>();

  constructor(private readonly parent: Float64Array) {}

  of(vector: Float64Array): number {
    let total = this.#known.get(vector);
    if (total === undefined) this.#known.set(vector, (total = dot(this.parent, vector)));
    return total;
  }
}

/** For each slot, the sum of parent × vector over its rows. The commonest code's is what `total` leaves. */
function sumBySlot(
  { commonest, otherRows, starts }: Category,
  slotOf: Int32Array,
  sums: number[],
  parent: Float64Array,
  vector: Float64Array,
  total: number,
): number[] {
  let left = total;
  for (let code = 0, k = 0; code < slotOf.length; code++) {
    let sum = 0;
    for (const end = starts[code + 1]; k < end; k++) {
      const i = otherRows[k];
      sum += parent[i] * vector[i];
    }
    sums[slotOf[code]] += sum;
    left -= sum;
  }
  sums[slotOf[commonest]] += left;
  return sums;
}

/** How many rows of each code the parent is above 0 in. */
function countByCode(
  { levels, commonest, otherRows, starts }: Category,
  parent: Parent,
): Int32Array {
  const { column, support } = parent;
  const counts = new Int32Array(levels + 1);
  for (let code = 0, k = 0; code <= levels; code++) {
    let count = 0;
    for (const end = starts[code + 1]; k < end; k++) count += +(column[otherRows[k]] > 0);
    counts[code] = count;
  }
  counts[commonest] = counts.reduce((left, count) => left - count, support);
  return counts;
}

/** Plain arrays, since a typed one takes longer to make than a small category takes to search. −0 makes them hold doubles. */
function zeros(length: number): number[] {
  const values: number[] = [];
  for (let i = 0; i < length; i++) values.push(-0);
  return values;
}

/** A subset of slots, with the sums that its gain needs. A move costs one pass over the basis. */
class Split {
  readonly members: Uint8Array;
  rows = 0;
  mass = 0;
  readonly #overlaps: number[];
  readonly #products: number[];

  constructor(private readonly set: LevelSet) {
    this.members = new Uint8Array(set.counts.length);
    this.#overlaps = zeros(set.overlaps.length);
    this.#products = zeros(set.products.length);
  }

  /** Moves a slot to the other side, and returns the gain of the subset as it then is. */
  flip(slot: number): number {
    const { counts, masses, overlaps, products, parent } = this.set;
    const sign = this.members[slot] ? -1 : 1;
    this.members[slot] ^= 1;
    this.rows += sign * counts[slot];
    this.mass += sign * masses[slot];
    let norm = this.mass;
    let squares = 0;
    for (let j = 0; j < overlaps.length; j++) {
      norm -= (this.#overlaps[j] += sign * overlaps[j][slot]) ** 2;
    }
    for (let r = 0; r < products.length; r++) {
      squares += (this.#products[r] += sign * products[r][slot]) ** 2;
    }
    const side = Math.min(this.rows, parent.support - this.rows);
    const isValid = side >= Math.min(MIN_IN_SIDE, parent.endSpan) && norm > 1e-9 * this.set.mass;
    return isValid ? squares / norm : 0;
  }
}

/**
 * All candidates for one parent b and one category (Friedman 1993, "Estimating functions of mixed
 * ordinal and categorical variables using adaptive splines"). A subset's column is the sum of its
 * levels' columns, so its gain follows from their products with the basis and with the residual.
 * Each level that has enough rows gets a slot; slot 0 pools the others.
 */
export class LevelSet {
  readonly counts = [0];
  readonly masses: number[];
  readonly mass: number;
  /** For each basis column, and for each response's residual, its product with each slot. */
  readonly overlaps: number[][] = [];
  readonly products: number[][];
  readonly #slotOf: Int32Array;
  /** The slots that have rows. */
  readonly #slots: number[];

  constructor(
    readonly parent: Parent,
    private readonly category: Category,
    targets: readonly Float64Array[],
    private readonly totals: Totals,
  ) {
    this.#slotOf = countByCode(category, parent).map((count) => {
      if (count >= MIN_IN_LEVEL) return this.counts.push(count) - 1;
      this.counts[0] += count;
      return 0;
    });
    this.#slots = this.counts.map((_, slot) => slot).slice(this.counts[0] > 0 ? 0 : 1);
    this.masses = this.#sums(parent.column);
    this.mass = totals.of(parent.column);
    this.products = targets.map((target) => this.#sums(target));
  }

  /** Enters the best subset that the search finds, and returns it if it takes the lead. */
  compete(contest: Contest, basis: Basis): SubsetStep | undefined {
    if (this.#slots.length < 2) return undefined;
    this.#absorb(basis);
    const tie = 1e-9 * contest.rss;
    const { split, gain } = this.products
      .map((products) => this.#search(products, tie))
      .reduce((best, other) => (other.gain > best.gain + tie ? other : best));
    const variance = contest.rss / this.parent.column.length;
    const earned = gain - CHARGE_PER_LEVEL * (this.#slots.length - 2) * variance;
    contest.turnTo(this.category.index);
    if (!(earned > contest.bar)) return undefined;
    contest.lead(earned);
    return this.#stepOf(split);
  }

  #sums(vector: Float64Array): number[] {
    const { category, parent, totals } = this;
    const sums = zeros(this.counts.length);
    return sumBySlot(category, this.#slotOf, sums, parent.column, vector, totals.of(vector));
  }

  #absorb({ columns, projections }: Basis): void {
    for (let j = this.overlaps.length; j < columns.length; j++) {
      const overlap = this.#sums(columns[j]);
      this.overlaps.push(overlap);
      this.products.forEach((products, r) => {
        for (let slot = 0; slot < overlap.length; slot++) {
          products[slot] -= overlap[slot] * projections[r][j];
        }
      });
    }
  }

  /** The best cut of the levels in the order of their mean residual, then single moves while they gain. */
  #search(products: readonly number[], tie: number): { split: Split; gain: number } {
    const mean = (slot: number): number =>
      products[slot] / Math.max(this.masses[slot], 1e-15 * this.mass);
    const order = this.#slots.toSorted((a, b) => mean(a) - mean(b));
    const split = new Split(this);
    let [gain, size] = [0, 0];
    order.forEach((slot, rank) => {
      const found = split.flip(slot);
      if (found > gain + tie) [gain, size] = [found, rank + 1];
    });
    for (const slot of order.slice(size)) split.flip(slot);
    for (let moved = true; moved;) {
      moved = false;
      for (const slot of this.#slots) {
        const found = split.flip(slot);
        if (found > gain + tie) [gain, moved] = [found, true];
        else split.flip(slot);
      }
    }
    return { split, gain };
  }

  /** Of a split's two sides, takes the one without the pool, or else the smaller. For gaps, the missing. */
  #stepOf({ members, rows, mass }: Split): SubsetStep {
    const { category, counts } = this;
    const excess = 2 * rows - this.parent.support;
    let other = +(excess > 0 || (excess === 0 && members[1] === 1));
    if (counts[0] > 0) other = members[0];
    if (category.isGap) other = members[this.#slotOf[0]];
    const isMember = (slot: number): number => (counts[slot] > 0 ? members[slot] ^ other : 0);
    const share = Math.min(1, Math.max(0, mass / this.mass));
    const chosen = Uint8Array.from(this.#slotOf, isMember);
    return { category, members: chosen, share: other ? 1 - share : share };
  }
}
