import type { Random } from '@hm/core';
import { meanOf } from '../numeric/moments.js';
import { shuffle } from '../numeric/shuffle.js';
import { Parzen, spreadOf } from './parzen.js';
import { snap, type Axis, type Position } from './space.js';

/** How often a random draw may repeat an earlier trial before the space counts as used up. */
const REDRAWS = 1000;

/** The trials that count as good: this share of all, up to a number. */
const GOOD_SHARE = 0.15;
const MAX_GOOD = 25;

/** The poor trials' density is built on no more than this many, so a long search stays quick. */
const MAX_POOR = 250;

/** Draws for each proposal. This and `MAX_GOOD` are Optuna's defaults. */
const CANDIDATES = 24;

/** A grid point's offset on one axis, in steps. Staying is likeliest, so most points are near. */
const OFFSETS = [-1, 0, 0, 1];

/** The trials so far: those that finished, from the best, and all the others. */
export interface TrialHistory {
  ranked: readonly Position[];
  others: readonly Position[];
}

/** Proposes positions that have not been tried. Each method gives fewer where the space is used up. */
export class Proposer {
  readonly #axes: readonly Axis[];
  readonly #random: Random;
  readonly #tried = new Set<string>();

  constructor(axes: readonly Axis[], random: Random) {
    this.#axes = axes;
    this.#random = random;
  }

  /** Notes a position as tried. */
  claim(position: Position): Position {
    this.#tried.add(this.#keyOf(position));
    return position;
  }

  /** A Latin hypercube: random, but with each parameter's range covered evenly. */
  random(count: number): Position[] {
    const strata = this.#axes.map(() => shuffle([...Array(count).keys()], this.#random));
    return Array.from({ length: count }, (_, i) =>
      this.#claimBest([strata.map((order) => (order[i] + this.#random.uniform()) / count)]),
    ).flat();
  }

  /** The tree-structured Parzen estimator (Bergstra and others, 2011). */
  tpe(count: number, trials: TrialHistory): Position[] {
    return this.#mostPromising(count, trials, (good) => good.sample(this.#random));
  }

  /**
   * Points of a grid of three values a number, centred on the best trial, whose choices it keeps.
   * Its steps are `zoom` times the spread of the good trials. The whole grid would seldom fit the
   * budget, so its most promising points go first.
   */
  grid(count: number, trials: TrialHistory, zoom: number): Position[] {
    if (trials.ranked.length === 0) return this.random(count);
    const [best] = trials.ranked;
    const good = trials.ranked.slice(0, Math.max(3, goodCount(trials)));
    const steps = this.#axes.map((axis, j) =>
      axis.choices > 0
        ? 0
        : Math.max(axis.grain(best[j]), zoom * Math.max(0.02, spreadOf(good, j))),
    );
    return this.#mostPromising(count, trials, () =>
      best.map((centre, j) => centre + OFFSETS[this.#random.below(OFFSETS.length)] * steps[j]),
    );
  }

  /**
   * Draws candidates, and takes the one likeliest among the good trials relative to the rest. Each
   * pick then counts as poor, which spreads the batch out.
   */
  #mostPromising(
    count: number,
    trials: TrialHistory,
    draw: (good: Parzen) => Position,
  ): Position[] {
    const { ranked, others } = trials;
    const best = ranked.slice(0, goodCount(trials));
    // Kernels start wide, to explore, and may narrow as the trials fill the space.
    const minWidth = Math.max(0.01, 3 / (2 + ranked.length + others.length));
    const merits = best.map((_, rank) => (best.length - rank) ** 2);
    const weights = merits.map((merit) => merit / meanOf(merits));
    const good = new Parzen(this.#axes, best, weights, minWidth);
    const picks: Position[] = [];
    for (let i = 0; i < count; i++) {
      const rest = [...thinned([...ranked.slice(best.length), ...others]), ...picks];
      const poor = new Parzen(
        this.#axes,
        rest,
        rest.map(() => 1),
        minWidth,
      );
      const candidates = Array.from({ length: CANDIDATES }, () => snap(this.#axes, draw(good)))
        .map((position) => ({ position, promise: good.density(position) / poor.density(position) }))
        .sort((a, b) => b.promise - a.promise);
      picks.push(...this.#claimBest(candidates.map(({ position }) => position)));
    }
    return picks;
  }

  /** The first candidate not yet tried, or else a random position, or else nothing. */
  #claimBest(candidates: readonly Position[]): Position[] {
    for (let i = 0; i < candidates.length + REDRAWS; i++) {
      const position = candidates.at(i) ?? this.#axes.map(() => this.#random.uniform());
      if (!this.#tried.has(this.#keyOf(position))) return [this.claim(snap(this.#axes, position))];
    }
    return [];
  }

  #keyOf(position: Position): string {
    return snap(this.#axes, position)
      .map((at) => at.toFixed(9))
      .join();
  }
}

function goodCount({ ranked, others }: TrialHistory): number {
  return Math.min(MAX_GOOD, Math.ceil(GOOD_SHARE * (ranked.length + others.length)));
}

function thinned(positions: Position[]): Position[] {
  const stride = Math.ceil(positions.length / MAX_POOR);
  return positions.filter((_, i) => i % stride === 0);
}
