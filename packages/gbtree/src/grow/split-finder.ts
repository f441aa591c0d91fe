import { IndexSorter } from '@hm/core';
import { LANE_BINS } from '../bin/bundles.js';
import type { Lane } from '../bin/lanes.js';
import { widthOf, type FixedPoint } from './fixed-point.js';
import { ORDERED_START } from './kernels.js';
import { bestWeight, scoreAt, type Penalty } from './penalty.js';
import { LEFT_GRADIENT, LEFT_HESSIAN } from './screen.js';
import type { GrowSettings } from './settings.js';
import type { Team } from './team.js';
import type { Workspace } from './workspace.js';

/** The sums of a node's rows, in `units`, and the limits on its weight. */
export interface NodeSums {
  readonly units: FixedPoint;
  readonly gradient: number;
  readonly hessian: number;
  readonly penalty: Penalty;
}

/** The best split of a node. */
export interface Choice {
  readonly gain: number;
  readonly lane: number;
  /** Numeric: the last bin that goes left. */
  readonly bin: number;
  /** Categorical: a bit for each bin that goes right. */
  readonly rightBins: readonly number[];
  readonly missingLeft: boolean;
  /** The sums of the left child, in units. */
  readonly gradient: number;
  readonly hessian: number;
}

/** The places of a candidate's numbers, in the form in which threads exchange it. */
const SCORE = 0;
const LANE = 1;
const BIN = 2;
const MISSING_LEFT = 3;
const GRADIENT = 4;
const HESSIAN = 5;
const RIGHT_BINS = 6;

/** Rounding in the screen must not hide a candidate that ties with the best. */
const SLACK = 1 - 1e-13;

/**
 * Finds a node's best split, one lane at a time, with XGBoost's order of ties.
 * Only the few candidates that pass the screen are scored in full.
 */
export class SplitFinder {
  readonly #best = new Float64Array(RIGHT_BINS + LANE_BINS / 32);
  readonly #sums: Float64Array;
  readonly #screen: Workspace['screen'];
  #node!: NodeSums;
  #parentScore = 0;
  /** Lambda in the node's units, and the factor that takes a score to them. */
  #lambda = 0;
  #scoreToUnits = 0;
  /** The scan under way. */
  #lane = 0;
  #direction = 0;
  #missingLeft = 0;
  /** The weights of a lane's categories, by place in its list, and the places in order. */
  readonly #sorter = new IndexSorter();
  readonly #weights = new Float64Array(LANE_BINS);
  readonly #order = new Int32Array(LANE_BINS);

  constructor(
    private readonly lanes: readonly Lane[],
    private readonly settings: GrowSettings,
    { sums, screen }: Workspace,
    private readonly team: Team,
  ) {
    this.#sums = sums;
    this.#screen = screen;
  }

  begin(node: NodeSums): void {
    const { units, penalty } = node;
    const gradient = node.gradient * units.gradientUnit;
    const hessian = node.hessian * units.hessianUnit;
    const parentScore = scoreAt(bestWeight(gradient, hessian, penalty), gradient, hessian, penalty);
    const { gamma, leastGain } = this.settings;
    this.#node = node;
    this.#parentScore = parentScore;
    this.#lambda = penalty.lambda / units.hessianUnit;
    this.#scoreToUnits = (SLACK * units.hessianUnit) / units.gradientUnit / units.gradientUnit;
    this.#best[LANE] = -1;
    // A gain within rounding of the parent's score is none.
    this.#best[SCORE] =
      parentScore + Math.max(gamma * SLACK, leastGain, 1e-12 * Math.abs(parentScore));
    this.#screen.begin(
      node.gradient,
      node.hessian,
      this.#lambda,
      penalty.alpha / units.gradientUnit,
      (this.settings.minChildWeight * (1 - 1e-6)) / units.hessianUnit,
    );
    this.#screen.raise(this.#best[SCORE] * this.#scoreToUnits);
  }

  /**
   * Tries the splits of a lane. Its bins' sums start at entry `first` of the workspace. They are those of
   * all its bins, or else of the `count` bins that `listed` names.
   */
  search(lane: number, first: number, count: number, listed?: Uint8Array): void {
    const { feature, bins, hasMissing, codes } = this.lanes[lane];
    let missingGradient = 0;
    let missingHessian = 0;
    if (hasMissing && count > 0 && (!listed || listed[count - 1] === bins)) {
      missingHessian = this.#hessianAt(first + --count);
      missingGradient = this.#gradientAt(first + count);
    }
    this.#lane = lane;
    this.#direction = this.settings.monotone[feature];
    if (codes) {
      this.#searchCategories(first, count, listed, missingGradient, missingHessian);
      return;
    }
    const best = this.#best;
    const passes = missingGradient !== 0 || missingHessian !== 0 ? 2 : 1;
    for (let pass = 0; pass < passes; pass++) {
      this.#missingLeft = pass;
      this.#scan(first, count, pass * missingGradient, pass * missingHessian);
    }
    if (best[LANE] !== lane) return;
    let place = best[BIN];
    if (best[MISSING_LEFT]) {
      // XGBoost scans downward here, so across empty bins it takes the highest cut.
      do place++;
      while (place < count - 1 && this.#isEmpty(first + place));
      best[BIN] = (listed ? listed[place] : place) - 1;
    } else if (listed) best[BIN] = listed[place];
  }

  /** The best split that any thread found, if one gains enough. */
  finish(): Choice | undefined {
    let best: Float64Array | undefined;
    for (const found of this.team.exchange(this.#best)) {
      if (found[LANE] >= 0 && (!best || found[SCORE] > best[SCORE])) best = found;
    }
    if (!best) return undefined;
    const lane = best[LANE] | 0;
    return {
      gain: best[SCORE] - this.#parentScore,
      lane,
      bin: best[BIN] | 0,
      rightBins: this.lanes[lane].codes ? [...best.subarray(RIGHT_BINS, this.#best.length)] : [],
      missingLeft: best[MISSING_LEFT] === 1,
      gradient: best[GRADIENT],
      hessian: best[HESSIAN],
    };
  }

  #gradientAt(entry: number): number {
    const sums = this.#sums;
    return this.#node.units.packing > 0 ? Math.floor(sums[entry]) : sums[2 * entry];
  }

  #hessianAt(entry: number): number {
    const sums = this.#sums;
    const isPacked = this.#node.units.packing > 0;
    return isPacked ? sums[entry] - this.#gradientAt(entry) : sums[2 * entry + 1];
  }

  #isEmpty(entry: number): boolean {
    return this.#hessianAt(entry) === 0 && this.#gradientAt(entry) === 0;
  }

  /** Screens the splits after each of some entries, starting with these sums on the left. */
  #scan(first: number, count: number, gradient: number, hessian: number): void {
    const { state, nextPacked, nextPaired } = this.#screen;
    const isPacked = this.#node.units.packing > 0;
    state[LEFT_GRADIENT] = gradient;
    state[LEFT_HESSIAN] = hessian;
    for (let entry = first, end = first + count; entry < end; entry++) {
      entry = isPacked ? nextPacked(entry, end) : nextPaired(entry, end);
      if (entry < end) this.#consider(entry - first, state[LEFT_GRADIENT], state[LEFT_HESSIAN]);
    }
  }

  /** Scores the split whose left child has these sums, and keeps it if it is the best so far. */
  #consider(place: number, gradient: number, hessian: number): void {
    const totals = this.#node;
    const { units, penalty } = totals;
    const leftHessian = hessian * units.hessianUnit;
    const rightHessian = (totals.hessian - hessian) * units.hessianUnit;
    const lighter = Math.min(leftHessian, rightHessian);
    if (lighter <= 0 || lighter < this.settings.minChildWeight * (1 - 1e-9)) return;
    const leftGradient = gradient * units.gradientUnit;
    const rightGradient = (totals.gradient - gradient) * units.gradientUnit;
    const leftWeight = bestWeight(leftGradient, leftHessian, penalty);
    const rightWeight = bestWeight(rightGradient, rightHessian, penalty);
    if (this.#direction * (rightWeight - leftWeight) < 0) return;
    const score =
      scoreAt(leftWeight, leftGradient, leftHessian, penalty) +
      scoreAt(rightWeight, rightGradient, rightHessian, penalty);
    const best = this.#best;
    if (!(score > best[SCORE])) return;
    best[SCORE] = score;
    best[LANE] = this.#lane;
    best[BIN] = place;
    best[MISSING_LEFT] = this.#missingLeft;
    best[GRADIENT] = gradient;
    best[HESSIAN] = hessian;
    this.#screen.raise(score * this.#scoreToUnits);
  }

  /**
   * With few levels, tries each against the rest. Otherwise sorts them by weight and tries runs from
   * either end. The run goes left, with or without the missing values.
   */
  #searchCategories(
    first: number,
    count: number,
    listed: Uint8Array | undefined,
    missingGradient: number,
    missingHessian: number,
  ): void {
    const order = this.#sortCategories(first, count);
    const best = this.#best;
    const oneHot = this.lanes[this.#lane].bins < this.settings.maxCatToOnehot;
    const longest = oneHot ? order.length : Math.min(order.length, this.settings.maxCatThreshold);
    const hasMissing = missingGradient !== 0 || missingHessian !== 0;
    // Runs from the top repeat those from the bottom, unless the limit cut these short.
    const ends = longest < order.length ? 2 : 1;
    const placeAt = (end: number, step: number) => order[end ? order.length - 1 - step : step];
    const width = widthOf(this.#node.units);
    const ordered = (ORDERED_START / width) | 0;
    const sums = this.#sums;
    let bestEnd = -1;
    for (let pass = 0; pass <= +hasMissing; pass++) {
      this.#missingLeft = pass;
      const [gradient, hessian] = [pass * missingGradient, pass * missingHessian];
      for (let end = 0; end < ends; end++) {
        const score = best[SCORE];
        for (let step = 0; step < longest; step++) {
          const entry = first + placeAt(end, step);
          if (oneHot) {
            this.#consider(
              step,
              gradient + this.#gradientAt(entry),
              hessian + this.#hessianAt(entry),
            );
          } else {
            for (let k = 0; k < width; k++)
              sums[width * (ordered + step) + k] = sums[width * entry + k];
          }
        }
        if (!oneHot) this.#scan(ordered, longest, gradient, hessian);
        if (best[SCORE] > score) bestEnd = end;
      }
    }
    if (bestEnd < 0) return;
    // With no missing values to learn from, they go with the heavier child. So do absent levels.
    if (!hasMissing) best[MISSING_LEFT] = +(2 * best[HESSIAN] >= this.#node.hessian);
    const rightBins = new Int32Array(LANE_BINS / 32).fill(best[MISSING_LEFT] ? 0 : -1);
    const last = best[BIN];
    for (let step = 0; step < order.length; step++) {
      const bin = listed ? listed[placeAt(bestEnd, step)] : placeAt(bestEnd, step);
      if (oneHot ? step === last : step <= last) rightBins[bin >> 5] &= ~(1 << bin);
      else rightBins[bin >> 5] |= 1 << bin;
    }
    best.set(rightBins, RIGHT_BINS);
  }

  /** The places of the occupied bins, by rising weight. */
  #sortCategories(first: number, count: number): Int32Array {
    const order = this.#order;
    const weights = this.#weights;
    // Without lambda a hessian may round to 0, and weights must be finite to be sorted.
    const lambda = this.#lambda || 1e-100;
    let present = 0;
    for (let place = 0; place < count; place++) {
      const gradient = this.#gradientAt(first + place);
      const hessian = this.#hessianAt(first + place);
      weights[place] = -gradient / (hessian + lambda);
      order[present] = place;
      present += +(hessian !== 0) | +(gradient !== 0);
    }
    this.#sorter.sort(weights, order, 0, present);
    return order.subarray(0, present);
  }
}
