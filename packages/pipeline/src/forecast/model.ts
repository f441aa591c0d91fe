import { Design, signalsOf, type DesignState } from '../features/design.js';
import type { Reach } from '../features/family.js';
import { levelEstimator } from '../features/level-model.js';
import type { LookBack } from '../history/recall.js';
import { lengthOf, listOf, type Timeline } from '../history/timeline.js';
import type { Predictor } from '../learners/learner.js';
import { findRuntime } from '../learners/registry.js';
import type { TargetPlan } from '../plan/plan.js';
import { doubtsAt, isBlind, isShort, type Doubt } from './doubts.js';
import { hasSwitched, overdue, type Guard } from './guard.js';
import { forecastsOf, queryOf, type Member } from './members.js';

/** What one fit learns. */
export interface ModelState {
  readonly design: DesignState;
  readonly guard: Guard;
  readonly members: readonly Omit<Member, 'weight'>[];
}

/** What is out of the ordinary about an event. */
export interface Circumstances {
  readonly isStopped: boolean;
  readonly doubts: readonly Doubt[];
  readonly isBlind: boolean;
  /** Whether the last known result is unusually old, or the history shorter than the features reach. */
  readonly isStale: boolean;
  readonly isShort: boolean;
  /** A latest result that is passed over until another bears it out, or NaN. */
  readonly doubted: number;
  /** Whether no result of its key is known, and how far off it may then be. */
  readonly isFirstOfKey: boolean;
  readonly keyDoubt: number;
  /** How far the target may have jumped since the last result, because the plant has stopped. */
  readonly jump: number;
  /** Without a recent result: the share that the learners keep, and the fallback's forecast. */
  readonly fallback?: { readonly trust: number; readonly value: number; readonly spread: number };
}

/** All of one event's forecast that no adaptation changes. Plain data. */
export interface Assessed extends Circumstances {
  /** Each member's forecast or, for one that goes on learning, what it takes of the event. */
  readonly forecasts: readonly number[];
  readonly rows: readonly Float64Array[];
  /** What a change is counted from, and the last known result. */
  readonly base: number;
  readonly last: number;
  /** What the target can be. */
  readonly range: readonly [number, number];
}

const NO_ROW = /* @__PURE__ */ new Float64Array(0);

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

  assess(given: Timeline, events: Int32Array): Assessed[] {
    const { guard, members } = this.state;
    const timeline = this.design.prepare(given);
    const query = queryOf(this.design, guard, timeline, events);
    const rows = this.predictors.map(({ online }) => online?.rowsOf(query));
    const forecasts = members.map((member, k) =>
      rows[k] ? undefined : forecastsOf(member, this.predictors[k], query),
    );
    let estimates: Float64Array | undefined;
    const fallbackOf = (event: number, late: number): Circumstances['fallback'] => {
      if (late <= 0 || !guard.fallback || !this.#fallback) return undefined;
      const { memory, spread } = guard.fallback;
      estimates ??= this.#fallback(timeline);
      return { trust: Math.max(0, 1 - late / memory), value: estimates[event], spread };
    };
    return Array.from(events, (event, i) => {
      const late = overdue(timeline, event, guard);
      const doubts = doubtsAt(timeline, event, guard);
      const isStopped = timeline.stopped[event] === 1;
      const isFirstOfKey = lengthOf(timeline.ownKnown, event) === 0;
      return {
        forecasts: forecasts.map((each) => each?.[i] ?? NaN),
        rows: rows.map((each) => each?.[i] ?? NO_ROW),
        base: query.base[i],
        last: query.last[i],
        range: this.#rangeAt(timeline, event),
        isStopped,
        doubts,
        isBlind: isBlind(doubts, guard),
        isStale: late > 0,
        isShort: late <= 0 && !isStopped && isShort(timeline, event, guard, this.#reach),
        doubted: timeline.doubted[event],
        isFirstOfKey,
        keyDoubt: isFirstOfKey && late <= 0 ? (guard.targetWidth ?? 0) : 0,
        jump: isStopped && hasSwitched(timeline, event, guard) ? (guard.stopJump ?? 0) : 0,
        fallback: fallbackOf(event, late),
      };
    });
  }

  /** A target that was never negative in training is not forecast so, until a known result is. */
  #rangeAt({ results, known }: Timeline, event: number): [number, number] {
    const { rules, isUnsigned } = this.target;
    const { min = -Infinity, max = Infinity } = rules.limits ?? {};
    const staysUnsigned = isUnsigned && listOf(known, event).every((each) => results[each] >= 0);
    return [staysUnsigned ? Math.max(0, min) : min, max];
  }
}
