import { throwIfAborted } from '@hm/core';
import type { Allocate } from '../bin/lanes.js';
import type { Team } from '../grow/team.js';
import { GbtreeModel, type Prediction } from '../model.js';
import type { Ensemble, Tree } from '../model/tree.js';
import type { GbtreeOptions } from '../options.js';
import { Booster } from './booster.js';
import { Evaluator } from './evaluator.js';
import { prepareJob, type Job } from './job.js';

/** A fit as the calling thread sees it: checked input, then a round at a time, then the model. */
export class Training {
  readonly job: Job;
  readonly #start: Ensemble;
  readonly #evaluator: Evaluator;
  readonly #grown: Tree[][] = [];

  constructor(
    x: unknown,
    y: unknown,
    private readonly options: GbtreeOptions,
    allocate: Allocate,
  ) {
    throwIfAborted(options.signal);
    ({ job: this.job, start: this.#start } = prepareJob(x, y, options, allocate));
    this.#evaluator = new Evaluator(options, this.#start, this.job.objective);
  }

  /** Returns a function that grows the next round, or returns false when there is none to grow. */
  stepper(team: Team): () => boolean {
    const { objective, signal, onProgress } = this.options;
    const custom = typeof objective === 'function' ? objective : undefined;
    const booster = new Booster(this.job, team, custom);
    const total = this.job.rounds;
    return () => {
      throwIfAborted(signal);
      if (this.#grown.length === total || this.#evaluator.isStalled) return false;
      const trees = booster.nextRound();
      const scores = this.#evaluator.add(trees);
      const done = this.#grown.push(trees);
      onProgress?.({ done, total, scores });
      return true;
    };
  }

  model<Name extends string, Output extends Prediction>(): GbtreeModel<Name, Output> {
    const { bestRounds, history } = this.#evaluator;
    const rounds = [...this.#start.rounds, ...this.#grown.slice(0, bestRounds)];
    const record = { history, bestRounds: bestRounds === undefined ? undefined : rounds.length };
    return new GbtreeModel({ ...this.#start, rounds }, record);
  }
}
