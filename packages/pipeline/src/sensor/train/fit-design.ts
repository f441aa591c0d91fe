import { fitGaussianMixture, fitIsolationForest } from '@hm/anomaly';
import { median, pick, presentValues, quantile, quantiles } from '@hm/core';
import { fitEncoder, type EncoderStep } from '@hm/stats';
import { jointInput, type JointRule } from '../../clean/joint.js';
import { FeatureMaker } from '../features/compute.js';
import type { Feature } from '../features/spec.js';
import {
  Design,
  encoded,
  featureColumns,
  type Columns,
  type DesignState,
  type InputWatch,
} from '../model/design.js';
import { textAt } from '../signals/link.js';
import type { SignalPlan } from '../signals/plan.js';
import { ANALOGUE, NOVELTY, STEADY } from '../model/estimates.js';
import { changeScales, fitEstimates } from './fit-estimates.js';
import { MEMORY, valuesOf, type Timeline } from '../signals/timeline.js';
import {
  changeFeature,
  clockFeatures,
  lagFeature,
  movementFeatures,
  plainTargetFeatures,
  signalFeature,
  targetFeatures,
} from './feature-menu.js';
import { selectTags, type SelectionSettings, type TagSelection } from './select-tags.js';

/** The settings of the stages that are fitted anew on every set of training events. Plain data. */
export interface DesignSettings {
  readonly joint: readonly Omit<JointRule, 'detector'>[];
  readonly selection: SelectionSettings | false;
  readonly derived: boolean;
  readonly targetLags: number;
  readonly encode: readonly object[];
  /** What the intervals should cover. */
  readonly level: number;
  readonly seed: number;
}

/** Text with more levels than this keeps its commonest. */
const MOST_LEVELS = 12;

/** Tags get their movement features, the most promising first, until there are this many or one for every eight events. */
const MOST_FEATURES = 150;

/** The usual range of some values, widened by its own width on each side. Undefined if they do not vary. */
function boundsOf(values: Float64Array): [number, number] | undefined {
  const [min, low, high, max] = quantiles(values, [0, 0.005, 0.995, 1]);
  if (!(min < max)) return undefined;
  return low < high ? [2 * low - high, 2 * high - low] : [min, max];
}

function watchOf(timeline: Timeline, rows: Int32Array, tag: string, isText: boolean): InputWatch {
  const values = pick(valuesOf(timeline, tag), rows);
  const missing = 1 - presentValues(values).length / rows.length;
  return { tag, missing, range: isText ? undefined : boundsOf(values) };
}

function commonLevels(timeline: Timeline, rows: Int32Array, name: string): string[] {
  const signal = timeline.signals.get(name);
  const counts = new Map<string, number>();
  for (const row of rows) {
    const text = signal ? textAt(signal, row) : null;
    if (text !== null) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_LEVELS)
    .map(([level]) => level);
}

/** Selects on the unbroken stretch of events that holds the training rows, so that lags keep their meaning. */
function select(
  plan: SignalPlan,
  timeline: Timeline,
  rows: Int32Array,
  settings: SelectionSettings | false,
): TagSelection {
  const names = plan.tags.filter(({ isText }) => !isText).map(({ name }) => name);
  if (!settings) {
    const kept = names.filter((name) => boundsOf(pick(valuesOf(timeline, name), rows)));
    return { kept, dropped: [], lags: [], isWide: false };
  }
  const [from, to] = [rows[0], rows[rows.length - 1] + 1];
  const y = new Float64Array(to - from).fill(NaN);
  for (const row of rows) y[row - from] = timeline.targets[row];
  const stopped = timeline.stopped.subarray(from, to);
  const hasStop = stopped.includes(1);
  const running = (name: string): Float64Array => {
    const values = valuesOf(timeline, name).subarray(from, to);
    return hasStop ? values.map((value, i) => (stopped[i] ? NaN : value)) : values;
  };
  return selectTags(Object.fromEntries(names.map((name) => [name, running(name)])), y, settings);
}

/** How many events usually lie between the last known target and the one forecast, as lags count them. */
function unseenEvents({ previous, known }: Timeline, rows: Int32Array): number {
  return Math.max(
    1,
    Math.round(median(rows.map((row) => previous[row] - known[row * MEMORY] + 1))),
  );
}

function chooseFeatures(
  plan: SignalPlan,
  timeline: Timeline,
  rows: Int32Array,
  selection: TagSelection,
  settings: DesignSettings,
): Feature[] {
  const { kept, lags, isWide } = selection;
  const target = plan.target.column;
  const acting = new Map(
    lags.filter(({ significant }) => significant).map((lag) => [lag.name, lag]),
  );
  const features = plan.signals
    .filter(
      ({ role, tag }) =>
        role !== 'operating' && (kept.includes(tag) || (role === 'extra' && !isWide)),
    )
    .map(signalFeature);
  for (const { name } of plan.tags.filter(({ isText }) => isText)) {
    const levels = commonLevels(timeline, rows, name);
    if (levels.length > 1) features.push({ name, tag: name, of: { signal: name }, levels });
  }
  features.push(...[...acting.values()].filter(({ lag }) => lag > 0).map(lagFeature));
  if (!settings.derived) return [...features, ...plainTargetFeatures(target, settings.targetLags)];

  const span = timeline.times[rows[rows.length - 1]] - timeline.times[rows[0]];
  features.push(...targetFeatures(target, settings.targetLags, plan), ...clockFeatures(plan, span));
  const moving = [
    ...(timeline.signals.has(STEADY) ? [STEADY] : []),
    ...kept.filter((name) => !isWide || acting.has(name)),
  ];
  if (moving[0] === STEADY) {
    features.push({
      name: `${STEADY} minus last target`,
      tag: STEADY,
      of: { signal: STEADY },
      minus: { builtIn: 'base' },
    });
  }
  if (!isWide && kept.length > 0) {
    features.push(
      {
        name: `${ANALOGUE} minus last target`,
        tag: target,
        of: { builtIn: 'analogue' },
        minus: { builtIn: 'base' },
      },
      { name: NOVELTY, tag: target, of: { builtIn: 'novelty' } },
    );
  }
  features.push(...moving.map(changeFeature));
  const unseen = unseenEvents(timeline, rows);
  const budget = Math.min(MOST_FEATURES, rows.length / 8);
  for (const name of moving) {
    if (features.length >= (acting.has(name) ? MOST_FEATURES : budget)) continue;
    features.push(...movementFeatures(name, unseen, acting.get(name)?.lag));
  }
  return features;
}

/** Fits the user's encoders in order, and then one-hot codes for whatever text is left. */
function fitEncoders(columns: Columns, steps: readonly object[]): object[] {
  const encoders: object[] = [];
  const apply = (step: EncoderStep): void => {
    const encoder = fitEncoder(step, columns);
    columns = encoded(columns, encoder);
    encoders.push(encoder.toJSON());
  };
  const hasText = (): boolean => Object.values(columns).some(Array.isArray);
  const isForText = ({ kind, columns }: EncoderStep): boolean =>
    !columns && ['ordinal', 'oneHot', 'mca'].includes(kind);
  for (const step of [...steps, { kind: 'oneHot' }] as EncoderStep[])
    if (hasText() || !isForText(step)) apply(step);
  return encoders;
}

/** Fits every stage between the signals and the learners, on these events alone. */
export function fitDesign(
  plan: SignalPlan,
  given: Timeline,
  rows: Int32Array,
  settings: DesignSettings,
): { design: Design; timeline: Timeline; selection: TagSelection } {
  const { seed } = settings;
  const joint = settings.joint.map((rule): JointRule => {
    const x = jointInput(rule.signals.map((name) => pick(valuesOf(given, name), rows)));
    const fit = rule.method === 'forest' ? fitIsolationForest : fitGaussianMixture;
    return { ...rule, detector: fit(x, { seed }).toJSON() };
  });
  const fallback = median(pick(given.targets, rows));
  const ages = Float64Array.from(
    rows,
    (row) => given.times[row] - given.times[given.known[row * MEMORY]],
  );
  const usualAge = quantile(ages, 0.95) || given.step;
  let state: DesignState = {
    usualAge,
    joint,
    features: [],
    encoders: [],
    watched: [],
    scales: {},
    fallback,
  };
  let timeline = new Design(state).prepare(given);

  const selection = select(plan, timeline, rows, settings.selection);
  const watched = plan.tags
    .filter(({ name, isText }) => isText || selection.kept.includes(name))
    .map(({ name, isText }) => watchOf(timeline, rows, name, isText));
  const estimated = settings.derived && !selection.isWide ? selection.kept : [];
  const scales = changeScales(new FeatureMaker(timeline, rows, state), estimated);
  const { level, steady } = settings.derived
    ? fitEstimates(timeline, rows, selection.kept, settings.level)
    : {};
  state = { ...state, watched, scales, level, steady: selection.isWide ? undefined : steady };
  if (state.steady) timeline = new Design(state).prepare(given);

  const maker = new FeatureMaker(timeline, rows, state);
  const features = chooseFeatures(plan, timeline, rows, selection, settings).flatMap((feature) => {
    if (feature.levels) return [feature];
    const bounds = boundsOf(maker.numbers(feature));
    return bounds ? [{ ...feature, bounds }] : [];
  });
  const needsEncoders = settings.encode.length > 0 || features.some(({ levels }) => levels);
  const encoders = needsEncoders
    ? fitEncoders(featureColumns(maker, features), settings.encode)
    : [];
  return { design: new Design({ ...state, features, encoders }), timeline, selection };
}
