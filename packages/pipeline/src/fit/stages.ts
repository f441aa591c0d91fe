import { fitGaussianMixture, fitIsolationForest } from '@hm/anomaly';
import { pick } from '@hm/core';
import { fitEncoder, type EncoderStep } from '@hm/stats';
import { FeatureColumns, type Columns } from '../features/columns.js';
import { Design, encoded, type DesignState } from '../features/design.js';
import { proposeFeatures } from '../features/families.js';
import { eachEvent, type Feature } from '../features/family.js';
import { jointInput, type JointRule } from '../features/joint.js';
import { baseFor } from '../features/results.js';
import { overdue, type Guard } from '../forecast/guard.js';
import { valuesOf, type Timeline } from '../history/timeline.js';
import type { Plan } from '../plan/plan.js';
import { boundsOf, fitGuard } from './guard.js';
import { LevelFits } from './level.js';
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

export interface StagesRequest {
  /** The events whose results were known when the fit was made, in order. */
  readonly known: Int32Array;
  /** The only events that it will forecast, if there is an end to them. What none of them needs is not fitted. */
  readonly events?: Int32Array;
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
  { known, events }: StagesRequest,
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
  const guard = fitGuard(plan, cleaned, { known, rows, kept });
  const levels = derived ? new LevelFits(cleaned, rows, kept) : undefined;
  const steady = isWide ? undefined : levels?.steady();
  const mayFallBack = events?.some((event) => overdue(cleaned, event, guard) > 0) ?? true;
  const fallback = mayFallBack ? levels?.fallback(settings.level) : undefined;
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
  return {
    design: { ...bare, steady, features, encoders },
    guard: { ...guard, fallback },
    selection,
  };
}
