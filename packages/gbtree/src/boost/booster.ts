import { createRandom, HmError, readVector } from '@hm/core';
import { Grower } from '../grow/grower.js';
import { blockCount, forOwnBlocks, totalOfBlocks, waitForAll, type Team } from '../grow/team.js';
import type { Tree } from '../model/tree.js';
import { createObjective, type Objective } from '../objectives/objectives.js';
import type { CustomObjective } from '../options.js';
import { scramble } from '../scramble.js';
import type { Job } from './job.js';

/** A residual whose root is more than this many times the mean root has no say in the spread. */
const WILD = 30;

/** One thread's part in the rounds of a fit. */
export class Booster {
  readonly #objective: Objective;
  readonly #grower: Grower;
  readonly #partials: Float64Array;
  #round: number;

  /** Only the first thread is given the `custom` objective. */
  constructor(
    private readonly job: Job,
    private readonly team: Team,
    private readonly custom?: CustomObjective,
  ) {
    this.#objective = createObjective(job.objective);
    this.#grower = new Grower(job, job.settings, team);
    this.#partials = new Float64Array(2 * blockCount(job.labels.length));
    this.#round = job.firstRound;
  }

  /** Grows a tree for each output, all from the margins at the start of the round. */
  nextRound(): Tree[] {
    const { margins, gradients, hessians, commonHessian, packed, seed } = this.job;
    this.#derive();
    // A stream for each round, so that a fit which is continued draws what a longer one would.
    const random = createRandom(scramble(scramble(seed) + this.#round++));
    return margins.map((column, output) => {
      const derivatives = {
        gradients: gradients[output],
        hessians: hessians[output],
        commonHessian,
        packed,
      };
      return { output, root: this.#grower.grow(derivatives, column, random) };
    });
  }

  #derive(): void {
    const { labels, margins, gradients, hessians, weights, objective } = this.job;
    const { loss, smoothed } = this.#objective;
    if (!loss) {
      waitForAll(this.team);
      if (this.custom) this.#deriveCustom(this.custom);
      waitForAll(this.team);
    }
    const outputs = margins.map((column, k) => ({
      labels,
      margins: column,
      gradients: gradients[k],
      hessians: hessians[k],
      spread: smoothed ? this.#spread(column) : 0,
    }));
    // The squared loss leaves its hessians alone: they are the weights.
    const weighted =
      objective.name === 'reg:squarederror' ? gradients : [...gradients, ...hessians];
    forOwnBlocks(this.team, labels.length, (from, to) => {
      loss?.(outputs, from, to);
      if (!weights) return;
      for (const values of weighted) for (let i = from; i < to; i++) values[i] *= weights[i];
    });
  }

  /** The square of the mean root of the residuals' sizes. */
  #spread(margins: Float64Array): number {
    const all = this.#meanRoot(margins, Infinity);
    return Math.max((this.#meanRoot(margins, WILD * all) || all) ** 2, 1e-100);
  }

  #meanRoot(margins: Float64Array, limit: number): number {
    const { labels, weights } = this.job;
    forOwnBlocks(this.team, labels.length, (from, to, block) => {
      let sum = 0;
      let total = 0;
      for (let i = from; i < to; i++) {
        const root = Math.sqrt(Math.abs(margins[i] - labels[i]));
        if (root > limit) continue;
        const weight = weights ? weights[i] : 1;
        sum += weight * root;
        total += weight;
      }
      this.#partials[2 * block] = sum;
      this.#partials[2 * block + 1] = total;
    });
    const [sum, total] = totalOfBlocks(this.team, this.#partials);
    return sum / total;
  }

  #deriveCustom(custom: CustomObjective): void {
    const { labels, margins, gradients, hessians } = this.job;
    const outputs = margins.length;
    const rows = labels.length * outputs;
    const rowMajor = new Float64Array(rows);
    for (let i = 0; i < rows; i++) rowMajor[i] = margins[i % outputs][(i / outputs) | 0];
    const result = custom(rowMajor, labels.slice()) as
      Partial<ReturnType<CustomObjective>> | undefined;
    const gradient = readVector(result?.gradient, "The objective's gradient", { rows });
    const hessian = readVector(result?.hessian, "The objective's hessian", { rows });
    for (let i = 0; i < rows; i++) {
      if (hessian[i] < 0) {
        throw new HmError(
          'invalid-value',
          `The objective's hessian, row index ${i}, is ${hessian[i]}, but must be 0 or more.`,
        );
      }
      gradients[i % outputs][(i / outputs) | 0] = gradient[i];
      hessians[i % outputs][(i / outputs) | 0] = hessian[i];
    }
  }
}
