import { withArena } from '../forward/arena.js';
import { Basis } from '../forward/basis.js';
import { inFours } from '../forward/fours.js';
import type { ForwardTerm } from '../forward/parents.js';
import { workspaceFor } from '../forward/workspace.js';
import { pieceOf } from '../model/factor.js';
import { predictColumns } from '../model/predict.js';
import type { Domain, ModelState, StoredFactor } from '../model/types.js';
import { SubsetFit, type LeastSquares } from '../prune/subset-fit.js';
import { NormalEquations } from './normal-equations.js';

/** The terms' values in every row, each times its `scale`, one term after another. */
export function termTable(
  terms: readonly ForwardTerm[],
  { domains, clamp = false }: { domains: readonly Domain[]; clamp?: boolean },
  columns: readonly Float64Array[],
  rows: number,
): Float64Array {
  const table = new Float64Array(terms.length * rows);
  terms.forEach(({ factors, scale }, t) => {
    const pieces = factors.map((factor) => pieceOf(factor, domains, clamp));
    table.set(predictColumns([{ coefficient: scale, pieces }], columns, rows), t * rows);
  });
  return table;
}

/** Adds to `sums` the columns `used` of a table, each times the factor for its position in that list. */
export function addColumns(
  sums: Float64Array,
  table: Float64Array,
  used: readonly number[],
  factor: (position: number) => number,
): Float64Array {
  const parts = new Float64Array(used.length + 3);
  for (let k = 0; k < used.length; k++) parts[k] = -factor(k);
  const { input, subtract } = workspaceFor(sums.length);
  input.set(sums);
  subtract(inFours(table, sums.length, used), parts);
  sums.set(input.subarray(0, sums.length));
  return sums;
}

function multiply(out: Float64Array, a: Float64Array, b: Float64Array): Float64Array {
  for (let i = 0; i < out.length; i++) out[i] = a[i] * b[i];
  return out;
}

/** A weighted least-squares fit of one response. A term that the others span gets 0. */
export interface Solution {
  readonly coefficients: number[];
  readonly costs: number[];
  readonly rss: number;
}

/** The columns of a model's terms, on which coefficients can be fitted again. */
export class Design {
  /** Each is scaled by its inputs' ranges, so that no square overflows. */
  readonly #columns: Float64Array[];
  readonly #table: Float64Array;
  readonly #scales: number[];
  #equations: NormalEquations | undefined;

  constructor(
    state: ModelState,
    inputs: readonly Float64Array[],
    private readonly rows: number,
  ) {
    const { kept, domains } = state;
    const range = ({ index }: StoredFactor): number => domains[index].max - domains[index].min;
    this.#scales = kept.map(({ factors }) =>
      factors.reduce((scale, factor) => ('knot' in factor ? scale / range(factor) : scale), 1),
    );
    const terms = kept.map(({ factors }, t) => ({ factors, scale: this.#scales[t] }));
    this.#table = termTable(terms, state, inputs, rows);
    this.#columns = kept.map((_, t) => this.#table.subarray(t * rows, (t + 1) * rows));
  }

  /** The sum of the terms in each row, written to `out`. */
  sums(
    coefficients: readonly number[],
    out: Float64Array = new Float64Array(this.rows),
  ): Float64Array {
    const used = [...coefficients.keys()].filter((t) => coefficients[t] !== 0);
    return addColumns(
      out.fill(0),
      this.#table,
      used,
      (k) => coefficients[used[k]] / this.#scales[used[k]],
    );
  }

  /** The coefficients of a weighted fit, with enough digits for a step of an iteration. */
  step(target: Float64Array, weights: Float64Array): number[] {
    const reduced = (this.#equations ??= new NormalEquations(this.#table, this.#columns)).reduce(
      target,
      weights,
    );
    if (!reduced) return this.solve([target], weights)[0].coefficients;
    const fit = new SubsetFit(reduced);
    return this.#scales.map((scale, t) => fit.coefficient(t) * scale);
  }

  /** The weighted fit of each of `targets`, and each term's position in it: −1 if the others span it. */
  reduce(
    targets: readonly Float64Array[],
    weights: Float64Array | undefined,
  ): { fit: LeastSquares; positions: number[] } {
    return withArena((arena) => {
      const { rows } = this;
      const root = arena.floats(rows).fill(1);
      if (weights) for (let i = 0; i < rows; i++) root[i] = Math.sqrt(weights[i]);
      const weighted = targets.map((target) => multiply(arena.floats(rows), root, target));
      const basis = new Basis(weighted, arena);
      const input = basis.workspace.input.subarray(0, rows);
      const positions = this.#columns.map((column) => {
        multiply(input, root, column);
        return basis.add(1e-22) ? basis.size - 1 : -1;
      });
      return { fit: basis.fit(), positions };
    });
  }

  solve(targets: readonly Float64Array[], weights: Float64Array | undefined): Solution[] {
    const { fit: whole, positions } = this.reduce(targets, weights);
    const fit = new SubsetFit(whole);
    return targets.map((_, r) => ({
      coefficients: positions.map((at, t) =>
        at < 0 ? 0 : fit.coefficient(at, r) * this.#scales[t],
      ),
      costs: positions.map((at) => (at > 0 ? fit.cost(at, r) : 0)),
      rss: fit.rss[r],
    }));
  }
}

export function withCoefficients(state: ModelState, coefficients: readonly number[]): ModelState {
  const kept = state.kept.map((term, t) => ({ ...term, coefficient: coefficients[t] + 0 }));
  return { ...state, kept };
}
