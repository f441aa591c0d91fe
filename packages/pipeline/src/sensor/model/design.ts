import { pick } from '@hm/core';
import { loadEncoder, type Encoder } from '@hm/stats/internal';
import { loadJoint, withoutStrangeCells, type JointRule } from '../../clean/joint.js';
import type { Inputs, LearnerQuery } from '../../learners/learner.js';
import { FeatureMaker, type Learned } from '../features/compute.js';
import { readingsOf, type Feature } from '../features/spec.js';
import { valuesOf, type Timeline } from '../signals/timeline.js';
import { STEADY, steadyEstimator, type SteadyState } from './estimates.js';
import { DRIFT, overdue, type Fallback, type LevelModel } from './fallback.js';

/** How an input looked in training. Live values are judged against it. */
export interface InputWatch {
  readonly tag: string;
  /** The share of the events in which it was missing. */
  readonly missing: number;
  readonly range?: readonly [number, number];
}

/** All that turns signals into the learners' inputs, as learned from one set of training events. */
export interface DesignState extends Learned {
  readonly joint: readonly JointRule[];
  readonly steady?: SteadyState;
  readonly level?: LevelModel;
  readonly features: readonly Feature[];
  readonly encoders: readonly object[];
  readonly watched: readonly InputWatch[];
  /** 95% of the training events had a last target this recent. */
  readonly usualAge: number;
}

/** The names of the plan's signals that a design reads. */
export function signalsOf({ joint, steady, features, watched }: DesignState): Set<string> {
  return new Set([
    ...joint.flatMap(({ signals }) => signals),
    ...Object.keys(steady?.inputs ?? {}),
    ...features.flatMap(readingsOf).flatMap(({ signal }) => signal ?? []),
    ...watched.map(({ tag }) => tag),
  ]);
}

export type Columns = Record<string, Float64Array | (string | null)[]>;

export function featureColumns(maker: FeatureMaker, features: readonly Feature[]): Columns {
  return Object.fromEntries(
    features.map((feature) => [
      feature.name,
      feature.levels ? maker.texts(feature) : maker.numbers(feature),
    ]),
  );
}

/** Columns with an encoder's outputs in place of its inputs. */
export function encoded(columns: Columns, encoder: Encoder): Columns {
  const read = new Set(encoder.inputs.map(({ name }) => name));
  const others = Object.entries(columns).filter(([name]) => !read.has(name));
  return { ...Object.fromEntries(others), ...encoder.transform(columns) };
}

/** The learners' view of some events. */
export interface Query extends LearnerQuery {
  readonly base: Float64Array;
}

/** A design at work. */
export class Design {
  readonly #joint;
  readonly #steady;
  readonly #level;
  readonly #encoders;

  constructor(readonly state: DesignState) {
    this.#joint = state.joint.map((rule) => ({ names: rule.signals, detector: loadJoint(rule) }));
    this.#steady = state.steady && steadyEstimator(state.steady);
    this.#level = state.level && steadyEstimator(state.level.state);
    this.#encoders = state.encoders.map((saved) => loadEncoder(saved));
  }

  /** The timeline as the features read it: jointly cleaned, and with the steady state. */
  prepare(timeline: Timeline): Timeline {
    const signals = new Map(timeline.signals);
    const prepared = { ...timeline, signals };
    for (const { names, detector } of this.#joint) {
      const columns = withoutStrangeCells(
        detector,
        names.map((name) => valuesOf(prepared, name)),
      );
      names.forEach((name, j) => signals.set(name, { values: columns[j] }));
    }
    if (this.#steady) signals.set(STEADY, { values: this.#steady(prepared) });
    return prepared;
  }

  /** @param timeline - From {@link prepare}. */
  query(timeline: Timeline, events: Int32Array): Query {
    const maker = new FeatureMaker(timeline, events, this.state);
    return {
      x: this.#inputs(maker),
      rows: events.length,
      base: maker.read({ builtIn: 'base' }),
      last: this.#lastValues(maker),
      targetsBefore: (row) => pick(timeline.targets, maker.knownTo(events[row])),
      inputsBefore: (row) => {
        const known = maker.knownTo(events[row]);
        const x = this.#inputs(new FeatureMaker(timeline, known, this.state));
        const age = timeline.times[events[row]] - timeline.times[known[0]];
        return { x, steps: Math.min(1000, Math.max(1, Math.round(age / timeline.step) || 1)) };
      },
    };
  }

  /** For each event that knows no recent target, the level model's part in its forecast. */
  fallbacks(timeline: Timeline, events: Int32Array): (Fallback | undefined)[] {
    const { level, usualAge } = this.state;
    let estimates: Float64Array | undefined;
    return Array.from(events, (event) => {
      const late = overdue(timeline, event, usualAge);
      if (late <= 0 || !level || !this.#level) return undefined;
      estimates ??= this.#level(timeline);
      return {
        trust: Math.max(0, 1 - late / level.memory),
        estimate: estimates[event],
        spread: DRIFT * level.spread,
      };
    });
  }

  /**
   * The forecast that every other has to beat: the last known target of the event's own key, or
   * else of any. Once all are stale it is just the latest, since a live forecast reads back no further.
   */
  #lastValues(maker: FeatureMaker): Float64Array {
    const { timeline, events } = maker;
    const { usualAge, fallback } = this.state;
    return maker.read({ builtIn: 'target', at: 'known', n: 1 }).map((own, i) => {
      if (!Number.isNaN(own) && overdue(timeline, events[i], usualAge) <= 0) return own;
      const known = maker.knownTo(events[i]);
      return known.length > 0 ? timeline.targets[known[0]] : fallback;
    });
  }

  #inputs(maker: FeatureMaker): Inputs {
    const columns = featureColumns(maker, this.state.features);
    return this.#encoders.reduce(encoded, columns) as Inputs;
  }
}
