import { check, clip, readOptions, type Features } from '@hm/core';
import { gram } from '../numeric/gram.js';
import { namedIn, namesWithout, readCandidates, type Uninformative } from './columns.js';
import { standardized } from './correlation.js';
import { closeGaps } from './gaps.js';
import { InverseCorrelation } from './inverse.js';
import { splitVarying, type Varying } from './varying.js';

export interface VifOptions {
  /** The largest variance inflation factor that may stay. Default: 10. */
  threshold?: number;
  /** Columns that always stay. */
  pinned?: readonly string[];
}

/** A column's variance inflation factor. `null` is infinite, which JSON cannot hold. */
export interface ColumnVif {
  name: string;
  vif: number | null;
}

/** A column that others explain: nearly (`collinear`) or exactly (`dependent`). */
export interface Collinear extends ColumnVif {
  reason: 'collinear' | 'dependent';
  /** The kept column most correlated with it, and that correlation. */
  standIn: string;
  correlation: number;
}

export interface VarianceInflation {
  /** For each numeric column that varies, in the order of `x`. */
  vifs: ColumnVif[];
  /** Sets of columns that depend on one another exactly. */
  dependent: string[][];
}

export interface VifSelection extends VarianceInflation {
  /** In the order of `x`. `vifs` are theirs, after the elimination. */
  kept: string[];
  /** In the order in which they went. */
  dropped: (Collinear | Uninformative)[];
}

/** Updates lose as many digits as the VIFs fall by, so the inverse is made anew after this fall. */
const REFRESH_AFTER = 1e-6;

/** VIFs within this share are a tie, and the later column goes. */
const TIE = 1e-9;

/** The joint correlations of columns, and their inverse over any of them. */
function correlate(varying: readonly Varying[], rows: number) {
  const columns = closeGaps(varying, rows);
  const matrix = gram(columns.map(standardized));
  const maxRank = (columns.at(0)?.values.length ?? 1) - 1;
  return {
    between: (j: number, k: number) => clip(matrix[j * columns.length + k], 1),
    invert: (some: readonly number[]) =>
      new InverseCorrelation(matrix, columns.length, some, maxRank),
  };
}

/** Joins dependences that share a column. */
function dependentSets({ dependent }: InverseCorrelation, columns: readonly Varying[]): string[][] {
  let sets: Set<number>[] = [];
  for (const { column, on } of dependent) {
    const touched = sets.filter((set) => on.some((member) => set.has(member)));
    const joined = touched.at(0) ?? new Set<number>();
    for (const part of [[column], on, ...touched.slice(1)]) for (const j of part) joined.add(j);
    sets = [...sets.filter((set) => !touched.includes(set)), joined];
  }
  return sets.map((set) => [...set].sort((a, b) => a - b).map((j) => columns[j].name));
}

function vifsOf(inverse: InverseCorrelation, columns: readonly Varying[]): ColumnVif[] {
  const vifs = new Map<number, number | null>();
  for (const j of inverse.remaining()) vifs.set(inverse.basis[j], Math.max(1, inverse.diagonal[j]));
  for (const { column, on } of inverse.dependent)
    for (const j of [column, ...on]) vifs.set(j, null);
  return [...vifs].sort(([a], [b]) => a - b).map(([j, vif]) => ({ name: columns[j].name, vif }));
}

/**
 * Each column's variance inflation factor: 1 / (1 − R²) of its regression, with an intercept, on
 * the others. These are the diagonal of the inverse correlation matrix.
 */
export function varianceInflation(x: Features): VarianceInflation {
  const { columns, rows } = readCandidates(x);
  const { varying } = splitVarying(columns);
  const inverse = correlate(varying, rows).invert([...varying.keys()]);
  return { vifs: vifsOf(inverse, varying), dependent: dependentSets(inverse, varying) };
}

/** The position in the basis of the free column with the largest VIF above `threshold`, or −1. */
function worstOf(inverse: InverseCorrelation, isPinned: boolean[], threshold: number): number {
  let [worst, bar] = [-1, threshold * (1 + TIE)];
  inverse.diagonal.forEach((vif, j) => {
    if (vif > bar && !isPinned[inverse.basis[j]])
      [worst, bar] = [j, Math.max(bar, vif * (1 - TIE))];
  });
  return worst;
}

/**
 * Drops the column with the largest variance inflation factor until none is above `threshold`.
 * Constant columns go first, then those that earlier columns make up exactly.
 *
 * With gaps, the complete rows are used if they are half of all rows and five for each column.
 * Otherwise each gap is filled from the most similar column that has a value there, or with the
 * mean, since means alone would hide collinearity.
 *
 * @example
 * const { kept, dropped } = selectByVif(x, { threshold: 10, pinned: ['Coke rate'] });
 */
export function selectByVif(x: Features, options: VifOptions = {}): VifSelection {
  const { threshold = 10, ...given } = readOptions<VifOptions>('selectByVif', options, {
    threshold: check.number({ min: 1 }),
    pinned: check.array(check.string),
  });
  const input = readCandidates(x);
  const pinned = namedIn(input, 'pinned', given.pinned);
  const { varying, flat } = splitVarying(input.columns);
  const isPinned = varying.map(({ name }) => pinned.has(name));
  const { between, invert } = correlate(varying, input.rows);

  const gone = new Map<number, number | null>();
  const order = [...varying.keys()].sort((a, b) => Number(isPinned[b]) - Number(isPinned[a]));
  const left = () => order.filter((j) => !gone.has(j));
  let inverse = invert(order);
  const dependent = dependentSets(inverse, varying);
  for (const { column } of inverse.dependent) if (!isPinned[column]) gone.set(column, null);
  for (let largest = 0, worst; (worst = worstOf(inverse, isPinned, threshold)) >= 0;) {
    const vif = inverse.diagonal[worst];
    gone.set(inverse.basis[worst], vif);
    inverse.remove(worst);
    largest = Math.max(largest, vif);
    const next = worstOf(inverse, isPinned, threshold);
    if ((next < 0 ? 1 : inverse.diagonal[next]) < largest * REFRESH_AFTER) {
      [inverse, largest] = [invert(left()), 0];
    }
  }

  const stayed = left();
  const dropped: VifSelection['dropped'] = flat.filter(({ name }) => !pinned.has(name));
  for (const [j, vif] of gone) {
    const nearest = stayed.reduce((best, k) =>
      Math.abs(between(j, k)) > Math.abs(between(j, best)) ? k : best,
    );
    dropped.push({
      name: varying[j].name,
      reason: vif === null ? 'dependent' : 'collinear',
      vif,
      standIn: varying[nearest].name,
      correlation: between(j, nearest),
    });
  }
  const isStale = inverse.dependent.some(({ column }) => gone.has(column));
  const vifs = vifsOf(isStale ? invert(stayed) : inverse, varying);
  return { kept: namesWithout(input, dropped), dropped, vifs, dependent };
}
