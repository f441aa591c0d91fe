import { loadEncoder, type Encoder } from '@hm/stats/internal';
import { valuesOf, withSignals, type Timeline } from '../history/timeline.js';
import { FeatureColumns, type Columns } from './columns.js';
import { readingsOf, type Feature, type Reading } from './family.js';
import { loadJoint, withoutStrangeCells, type JointRule } from './joint.js';
import { levelEstimator, type LevelModel } from './level-model.js';
import { STEADY } from './steady-state.js';

/** All that turns signals into the learners' inputs, as learned from one set of events. */
export interface DesignState {
  readonly joint: readonly JointRule[];
  readonly steady?: LevelModel;
  /** What a change of the target is counted from. */
  readonly base: Reading;
  readonly features: readonly Feature[];
  readonly encoders: readonly object[];
}

/** The names of the plan's signals that a design reads. */
export function signalsOf({ joint, steady, features }: DesignState): string[] {
  const readings = features.flatMap(readingsOf);
  return [
    ...joint.flatMap(({ signals }) => signals),
    ...Object.keys(steady?.inputs ?? {}),
    ...readings.flatMap(({ signal, weights = {} }) => signal ?? Object.keys(weights)),
  ];
}

/** Columns with an encoder's outputs in place of its inputs. */
export function encoded(columns: Columns, encoder: Encoder): Columns {
  const read = new Set(encoder.inputs.map(({ name }) => name));
  const others = Object.entries(columns).filter(([name]) => !read.has(name));
  return { ...Object.fromEntries(others), ...encoder.transform(columns) };
}

/** A design at work. */
export class Design {
  readonly columns: FeatureColumns;
  readonly #joint;
  readonly #steady;
  readonly #encoders;

  constructor(readonly state: DesignState) {
    this.columns = new FeatureColumns(state.features);
    this.#joint = state.joint.map((rule) => ({ names: rule.signals, detector: loadJoint(rule) }));
    this.#steady = state.steady && levelEstimator(state.steady);
    this.#encoders = state.encoders.map((saved) => loadEncoder(saved));
  }

  /** The timeline as the features read it: jointly cleaned, and with the steady state. */
  prepare(given: Timeline): Timeline {
    const timeline = this.#joint.reduce((before, { names, detector }) => {
      const columns = names.map((name) => valuesOf(before, name));
      const cleaned = withoutStrangeCells(detector, columns);
      return withSignals(
        before,
        names.map((name, j) => [name, { values: cleaned[j] }]),
      );
    }, given);
    if (!this.#steady) return timeline;
    return withSignals(timeline, [[STEADY, { values: this.#steady(timeline) }]]);
  }

  /** @param timeline - From {@link prepare}. */
  inputs(timeline: Timeline, events: Int32Array): Record<string, Float64Array> {
    const columns = this.#encoders.reduce(encoded, this.columns.of(timeline, events));
    return columns as Record<string, Float64Array>;
  }
}
