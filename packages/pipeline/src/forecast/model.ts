import { within } from '../features/columns.js';
import { Design, signalsOf, type DesignState } from '../features/design.js';
import type { Reach } from '../features/family.js';
import { levelEstimator } from '../features/level-model.js';
import type { LookBack } from '../history/recall.js';
import { lengthOf, listOf, type Timeline } from '../history/timeline.js';
import type { Predictor } from '../learners/learner.js';
import { findRuntime } from '../learners/registry.js';
import type { TargetPlan } from '../plan/plan.js';
import { overdue, type Guard } from './guard.js';
import { blended, forecastsOf, queryOf, type Member } from './members.js';
import { judge, type Judgement } from './status.js';

/** What one fit learns. */
export interface ModelState {
  readonly design: DesignState;
  readonly guard: Guard;
  readonly members: readonly Omit<Member, 'weight'>[];
}

/** All about one event's forecast that the learners' weights do not decide. */
export interface Circumstances extends Judgement {
  /** The last known result. */
  readonly last: number;
  /** Whether no result of its key is known, which makes it far harder to forecast than the rest. */
  readonly isFirstOfKey: boolean;
  /** What the target can be. */
  readonly range: readonly [number, number];
  /** Without a recent result: the share that the learners keep, and the fallback's forecast. */
  readonly fallback?: { readonly trust: number; readonly value: number; readonly spread: number };
}

/** What a model makes of some events. Plain data. */
export interface Assessment {
  /** For each member, its forecast of each event. */
  readonly forecasts: readonly Float64Array[];
  readonly circumstances: readonly Circumstances[];
}

/** A forecast before its interval. */
export interface PointForecast extends Circumstances {
  readonly value: number;
}

/** A design and its learners at work. The test's refits and a saved sensor are both one of these. */
export class Model {
  readonly design: Design;
  readonly predictors: readonly Predictor[];
  readonly lookBack: LookBack;
  readonly #reach: Required<Reach>;
  readonly #fallback;

  constructor(
    readonly state: ModelState,
    private readonly target: TargetPlan,
  ) {
    const { design, guard, members } = state;
    const runtimes = members.map(({ learner }) => findRuntime(learner));
    this.design = new Design(design);
    this.predictors = runtimes.map((runtime, k) => runtime.load(members[k].state));
    this.#reach = this.design.columns.reach;
    this.#fallback = guard.fallback && levelEstimator(guard.fallback.model);
    this.lookBack = {
      events: this.#reach.events,
      earlierInputs: runtimes.some(({ readsEarlierInputs = true }) => readsEarlierInputs),
    };
  }

  /** The names of the plan's signals that it reads. */
  get signals(): string[] {
    return [...signalsOf(this.state.design), ...this.state.guard.watched.map(({ tag }) => tag)];
  }

  assess(given: Timeline, events: Int32Array): Assessment {
    const { guard, members } = this.state;
    const timeline = this.design.prepare(given);
    const query = queryOf(this.design, guard, timeline, events);
    const context = { target: this.target.column, reach: this.#reach };
    let estimates: Float64Array | undefined;
    const fallbackOf = (event: number): Circumstances['fallback'] => {
      const late = overdue(timeline, event, guard);
      if (late <= 0 || !guard.fallback || !this.#fallback) return undefined;
      const { memory, spread } = guard.fallback;
      estimates ??= this.#fallback(timeline);
      return { trust: Math.max(0, 1 - late / memory), value: estimates[event], spread };
    };
    return {
      forecasts: members.map((member, k) => forecastsOf(member, this.predictors[k], query)),
      circumstances: Array.from(events, (event, i) => ({
        ...judge(timeline, event, guard, context),
        last: query.last[i],
        isFirstOfKey: lengthOf(timeline.ownKnown, event) === 0,
        range: this.#rangeAt(timeline, event),
        fallback: fallbackOf(event),
      })),
    };
  }

  /** A target that was never negative in training is not forecast so, until a known result is. */
  #rangeAt({ results, known }: Timeline, event: number): [number, number] {
    const { rules, isUnsigned } = this.target;
    const { min = -Infinity, max = Infinity } = rules.limits ?? {};
    const staysUnsigned = isUnsigned && listOf(known, event).every((each) => results[each] >= 0);
    return [staysUnsigned ? Math.max(0, min) : min, max];
  }
}

/** The forecasts as they are issued: the blend, unless the model abstains or its fallback takes over. */
export function pointForecasts(
  { forecasts, circumstances }: Assessment,
  weights: readonly number[],
): PointForecast[] {
  const blend = blended(forecasts, weights);
  return circumstances.map((each, i) => {
    const { status, last, fallback, range } = each;
    let value = blend[i];
    if (fallback) value = fallback.trust * value + (1 - fallback.trust) * fallback.value;
    return { ...each, value: within(status === 'abstained' ? last : value, range[0], range[1]) };
  });
}
