import { clip, dot, IndexSorter, NORMAL_MAD, pseudoObservations } from '@hm/core';
import { addColumns, plus, project } from '../numeric/algebra.js';
import { gram } from '../numeric/gram.js';
import type { RegressionData } from './data.js';
import { solvePenalised, type RidgeSystem } from './ridge.js';

/** The scale is estimated afresh at each step until it moves by less than this, or for `MAX_SCALE_STEPS`. */
const SCALE_TOLERANCE = 0.005;
const MAX_SCALE_STEPS = 20;

const MAX_STEPS = 200;

/** Rows beyond the cutoff have no curvature. This share of the others' keeps the Hessian invertible. */
const DAMPING = 0.01;

/**
 * Minimises Σ w ρ(r) + penalty × |β|², where ρ is r² within the cutoff and linear beyond it.
 *
 * The loss is piecewise quadratic, so Newton's method with an exact line search needs few steps.
 * Its Hessian is the cross-product of the rows within the cutoff, which is kept up to date from the
 * few rows that cross the cutoff at each step.
 */
export class HuberSolver {
  beta: Float64Array;
  cutoff = 0;
  readonly #data: RegressionData;
  readonly #allProducts: Float64Array;
  readonly #sorter = new IndexSorter();
  #residuals: Float64Array;
  /** Each row's weight if it is within the cutoff, else 0, and the cross-product with those weights. */
  #inside: Float64Array;
  #insideProducts: Float64Array;

  constructor(data: RegressionData, system: RidgeSystem, penalty: number) {
    this.#data = data;
    this.#allProducts = this.#insideProducts = system.products;
    this.#inside = data.weights;
    this.beta = system.solve(data.target, penalty);
    this.#residuals = addColumns(data.target.slice(), data.columns, this.beta, -1);
  }

  /** The share of the weight that is within the cutoff. */
  get insideShare(): number {
    const share = this.#insideProducts[0] / this.#data.totalWeight;
    return Math.max(share, 1 / this.#inside.length);
  }

  /** Huber's pseudo-observations: a target whose least-squares fit is close to the robust one. */
  pseudoTarget(): Float64Array {
    const { target } = this.#data;
    return pseudoObservations(
      target,
      plus(target, this.#residuals, -1),
      this.cutoff,
      this.insideShare,
    );
  }

  /** Steps until one gains less than `tolerance` of the loss. */
  minimise(threshold: number, penalty: number, tolerance: number): void {
    let settled = false;
    for (let step = 0; step < MAX_STEPS; step++) {
      if (!settled) {
        const cutoff = threshold * this.#scale();
        const moved = Math.abs(cutoff - this.cutoff);
        settled = step >= MAX_SCALE_STEPS || (step > 0 && moved <= SCALE_TOLERANCE * cutoff);
        this.cutoff = cutoff;
      }
      if (this.cutoff === 0) return;
      if (this.#step(penalty) <= tolerance && settled) return;
    }
  }

  /**
   * The weighted median of the absolute residuals, as a standard deviation. Where a target mostly
   * repeats, that median vanishes, so a small share of the 90th percentile is a floor.
   */
  #scale(): number {
    const { weights, totalWeight } = this.#data;
    const sizes = this.#residuals.map(Math.abs);
    const order = this.#sorter.argsort(sizes);
    let rank = 0;
    let below = weights[order[0]];
    const reach = (share: number): number => {
      while (below < share * totalWeight) below += weights[order[++rank]];
      return sizes[order[rank]];
    };
    return Math.max(reach(0.5) / NORMAL_MAD, 0.02 * reach(0.9));
  }

  /** Takes one Newton step, and returns about the share of the loss that it gained. */
  #step(penalty: number): number {
    const { columns, weights } = this.#data;
    const pulls = new Float64Array(weights.length);
    for (let i = 0; i < pulls.length; i++) {
      pulls[i] = weights[i] * clip(this.#residuals[i], this.cutoff);
    }
    const slopes = this.beta.with(0, 0);
    const descent = plus(project(columns, pulls), slopes, -penalty);
    this.#updateInside();
    const hessian = plus(this.#insideProducts, this.#allProducts, DAMPING * this.insideShare);
    const direction = solvePenalised(hessian, descent, penalty);
    const change = addColumns(new Float64Array(pulls.length), columns, direction);
    const turn = direction.with(0, 0);
    const length = this.#lineSearch(change, penalty * dot(slopes, turn), penalty * dot(turn, turn));
    const gain = (length * dot(descent, direction)) / dot(pulls, this.#residuals);
    this.beta = plus(this.beta, direction, length);
    this.#residuals = plus(this.#residuals, change, -length);
    return gain;
  }

  #updateInside(): void {
    const { columns, weights } = this.#data;
    const [inside, entering, leaving] = [0, 1, 2].map(() => new Float64Array(weights.length));
    let within = 0;
    let crossed = 0;
    for (let i = 0; i < weights.length; i++) {
      if (Math.abs(this.#residuals[i]) <= this.cutoff) {
        inside[i] = weights[i];
        within++;
      }
      if (inside[i] === this.#inside[i]) continue;
      (inside[i] > 0 ? entering : leaving)[i] = weights[i];
      crossed++;
    }
    this.#inside = inside;
    this.#insideProducts =
      within <= crossed
        ? gram(columns, inside)
        : plus(plus(this.#insideProducts, gram(columns, entering)), gram(columns, leaving), -1);
  }

  /** The root of the loss's derivative along `change`, which is piecewise linear and rises. */
  #lineSearch(change: Float64Array, penaltySlope: number, penaltyCurvature: number): number {
    const { weights } = this.#data;
    const residuals = this.#residuals;
    const { cutoff } = this;
    let low = 0;
    let high = Infinity;
    let length = 1;
    for (let round = 0; round < 50; round++) {
      let slope = penaltySlope + length * penaltyCurvature;
      let curvature = penaltyCurvature;
      for (let i = 0; i < change.length; i++) {
        const residual = residuals[i] - length * change[i];
        const pull = weights[i] * change[i];
        slope -= pull * clip(residual, cutoff);
        if (Math.abs(residual) <= cutoff) curvature += pull * change[i];
      }
      const next = length - slope / curvature;
      if (slope === 0 || Math.abs(next - length) <= 1e-3 * length) break;
      if (slope < 0) low = length;
      else high = length;
      length = next > low && next < high ? next : Math.min(2 * length, (low + high) / 2);
    }
    return length;
  }
}
