import { fitGaussianMixture, fitIsolationForest } from '@hm/anomaly';
import { pick, presentValues, quantile, quantiles } from '@hm/core';
import { fitEncoder, type EncoderStep } from '@hm/stats';
import { FeatureColumns, type Columns } from '../features/columns.js';
import { Design, encoded, type DesignState } from '../features/design.js';
import { proposeFeatures } from '../features/families.js';
import { at, eachEvent, type Feature } from '../features/family.js';
import { jointInput, type JointRule } from '../features/joint.js';
import { baseFor } from '../features/results.js';
import type { Guard, InputWatch } from '../forecast/guard.js';
import { nthOf, valuesOf, type Timeline } from '../history/timeline.js';
import type { Plan, Tag } from '../plan/plan.js';
import { fitLevels } from './level.js';
import { selectTags, type TagSelection } from './select-tags.js';
import type { FitSettings } from './settings.js';

/** All that a fit needs beside its events. Plain data. */
export interface TrainingContext {
  readonly plan: Plan;
  /** Of all events, in order. */
  readonly timeline: Timeline;
  /** One an event. */
  readonly weights?: Float64Array;
  readonly settings: FitSettings;
}

/** What a fit learns before its learners do. */
export interface Stages {
  readonly design: DesignState;
  readonly guard: Guard;
  readonly selection: TagSelection;
}

/** A tag that training missed more often than this is not counted on. */
const MAX_MISSING = 0.1;

/** A last result is stale when it is this many times as old as 95% were in training. */
const STALE_AGES = 3;

/** The usual range of some values, widened by its own width on each side. Undefined if they do not vary. */
function boundsOf(values: Float64Array): [number, number] | undefined {
  const [min, low, high, max] = quantiles(values, [0, 0.005, 0.995, 1]);
  if (!(min < max)) return undefined;
  return low < high ? [2 * low - high, 2 * high - low] : [min, max];
}

function watchOf(timeline: Timeline, rows: Int32Array, { name, isText }: Tag): InputWatch {
  const values = pick(valuesOf(timeline, name), rows);
  const isReliable = 1 - presentValues(values).length / rows.length <= MAX_MISSING;
  return { tag: name, isReliable, range: isText ? undefined : boundsOf(values) };
}

function staleAfter({ times, known, step }: Timeline, rows: Int32Array): number {
  const ages = eachEvent(rows, (row) => times[row] - at(times, nthOf(known, row, 1)));
  return STALE_AGES * (quantile(ages, 0.95) || step);
}

/** Selects on the unbroken stretch of events that holds the training rows, so that lags keep their meaning. */
function select(
  { plan, settings }: TrainingContext,
  timeline: Timeline,
  known: Int32Array,
  rows: Int32Array,
): TagSelection {
  const names = plan.tags.filter(({ isText }) => !isText).map(({ name }) => name);
  if (!settings.selection) {
    const kept = names.filter((name) => boundsOf(pick(valuesOf(timeline, name), rows)));
    return { kept, dropped: [], lags: [], isWide: false };
  }
  const [first, last] = [rows[0], rows[rows.length - 1]];
  const stretch = plan.sparse
    ? known.filter((event) => event >= first && event <= last)
    : new Int32Array(last - first + 1).map((_, i) => first + i);
  const isRow = new Set(rows);
  const y = eachEvent(stretch, (event) => (isRow.has(event) ? timeline.results[event] : NaN));
  const running = (name: string): Float64Array => {
    const values = valuesOf(timeline, name);
    return eachEvent(stretch, (event) => (timeline.stopped[event] ? NaN : values[event]));
  };
  const x = Object.fromEntries(names.map((name) => [name, running(name)]));
  return selectTags(x, y, settings.selection);
}

/** The features that vary, each with the bounds that it is held within. */
function withBounds(features: Feature[], timeline: Timeline, rows: Int32Array): Feature[] {
  const columns = new FeatureColumns(features).of(timeline, rows);
  return features.flatMap((feature) => {
    const values = columns[feature.name];
    if (Array.isArray(values)) return feature;
    const bounds = boundsOf(values);
    return bounds ? { ...feature, bounds } : [];
  });
}

/** Fits the user's encoders in order, and then one-hot codes for whatever text is left. */
function fitEncoders(columns: Columns, steps: readonly object[]): object[] {
  const encoders: object[] = [];
  for (const step of [...steps, { kind: 'oneHot' }] as EncoderStep[]) {
    const isForText = !step.columns && ['ordinal', 'oneHot', 'mca'].includes(step.kind);
    if (isForText && !Object.values(columns).some(Array.isArray)) continue;
    const encoder = fitEncoder(step, columns);
    columns = encoded(columns, encoder);
    encoders.push(encoder.toJSON());
  }
  return encoders;
}

/** Fits every stage between the signals and the learners, on `rows` alone. */
export async function fitStages(
  context: TrainingContext,
  known: Int32Array,
  rows: Int32Array,
  pause: () => Promise<void>,
): Promise<Stages> {
  const { plan, timeline: given, settings } = context;
  const { derived, targetLags, encode, seed } = settings;
  const joint = settings.joint.map((rule): JointRule => {
    const x = jointInput(rule.signals.map((name) => pick(valuesOf(given, name), rows)));
    const fit = rule.method === 'forest' ? fitIsolationForest : fitGaussianMixture;
    return { ...rule, detector: fit(x, { seed }).toJSON() };
  });
  const bare: DesignState = { joint, base: baseFor(given, rows), features: [], encoders: [] };
  const cleaned = new Design(bare).prepare(given);

  const selection = select(context, cleaned, known, rows);
  const { kept, lags, isWide } = selection;
  await pause();
  const levels = derived ? fitLevels(cleaned, rows, kept, settings.level) : {};
  const steady = isWide ? undefined : levels.steady;
  const timeline = new Design({ ...bare, joint: [], steady }).prepare(cleaned);
  await pause();

  const acting = new Map(lags.filter((lag) => lag.significant).map((lag) => [lag.name, lag]));
  const proposed = proposeFeatures({
    plan,
    timeline,
    rows,
    kept,
    acting,
    isWide,
    derived,
    targetLags,
  });
  const features = withBounds(proposed, timeline, rows);
  const encoders =
    encode.length > 0 || features.some((feature) => feature.levels)
      ? fitEncoders(new FeatureColumns(features).of(timeline, rows), encode)
      : [];
  const watched = plan.tags
    .filter(({ name, isText }) => isText || kept.includes(name))
    .map((tag) => watchOf(cleaned, rows, tag));
  return {
    design: { ...bare, steady, features, encoders },
    guard: { watched, staleAfter: staleAfter(given, rows), fallback: levels.fallback },
    selection,
  };
}
