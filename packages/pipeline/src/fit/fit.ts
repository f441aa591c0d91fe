import { HmError, pauseFor, pick } from '@hm/core';
import { Design } from '../features/design.js';
import { queryOf, type MemberSpec } from '../forecast/members.js';
import type { ModelState } from '../forecast/model.js';
import { lastValue, movingAverage } from '../learners/baselines.js';
import type { LearnerData } from '../learners/learner.js';
import { isRegistered } from '../learners/registry.js';
import { DAY } from '../link/clock.js';
import { importLearner } from './learners.js';
import { fitStages, type Stages, type StagesRequest, type TrainingContext } from './stages.js';

/** A learner with its settings, as jobs carry it. */
export interface Candidate extends MemberSpec {
  /** Where a worker thread finds a learner that is not built in. */
  readonly module?: string;
}

/** What one fit gives. Its members are its candidates, in their order. */
export interface Fit extends Stages, ModelState {
  /** The events that it learned from. */
  readonly rows: Int32Array;
}

/** Training events as learners see them, before one learner's window and weights. */
export interface TrainingSet extends Omit<LearnerData, 'y'> {
  readonly results: Float64Array;
  readonly base: Float64Array;
}

/** Of the events with known results, those to learn from: not of a stopped plant, and not without weight. */
export function trainingRows(
  { timeline, weights, settings }: TrainingContext,
  known: Int32Array,
): Int32Array {
  const rows = known.filter((event) => !timeline.stopped[event] && (weights?.[event] ?? 1) > 0);
  if (rows.length > 0) return rows.slice(-settings.maxRows);
  throw new HmError(
    'invalid-shape',
    'No event is left to learn from. Check the operating rule, the weights and the delay of the target.',
  );
}

export function trainingSetOf(
  { plan, timeline, weights, settings }: TrainingContext,
  { design: state, guard }: Pick<Stages, 'design' | 'guard'>,
  rows: Int32Array,
): TrainingSet {
  const design = new Design(state);
  const { x, base, times } = queryOf(design, guard, design.prepare(timeline), rows);
  const plain = guard.watched.map(({ tag }) => tag).filter((name) => Object.hasOwn(x, name));
  const others = Object.keys(x).filter(
    (name) => !state.features.some((feature) => feature.name === name),
  );
  // Where keys repeat, each may have a level of its own, which its last result shows.
  const described = state.features
    .filter(
      ({ describes, of, minus }) => describes ?? (plan.keysRepeat && of.kind === 'base' && !minus),
    )
    .map(({ name }) => name);
  return {
    x,
    base,
    results: pick(timeline.results, rows),
    weights: weights && pick(weights, rows),
    plain,
    conditions: [...plain, ...others, ...described.filter((name) => Object.hasOwn(x, name))],
    times,
    day: plan.clock === 'time' && plan.step <= DAY / 3 ? DAY / plan.step : undefined,
    seed: settings.seed,
  };
}

/** What one learner gets of a training set. */
export function dataFor(
  { on, window = Infinity, halfLife }: MemberSpec,
  set: TrainingSet,
): LearnerData {
  const { results, base, times, ...shared } = set;
  const from = Math.max(0, results.length - window);
  const y = results
    .subarray(from)
    .map((value, i) => (on === 'change' ? value - base[from + i] : value));
  const x = Object.fromEntries(
    Object.entries(set.x).map(([name, values]) => [name, values.subarray(from)]),
  );
  let weights = set.weights?.subarray(from);
  if (halfLife !== undefined) {
    const given = weights;
    const recency = y.map((_, i) => 0.5 ** ((y.length - 1 - i) / halfLife));
    // At a mean of 1, so that a least leaf weight or a penalty still counts in events.
    const mean = recency.reduce((a, b) => a + b) / y.length;
    weights = recency.map((weight, i) => ((given?.[i] ?? 1) * weight) / mean);
  }
  const conditions = on === 'change' ? Object.keys(x) : set.conditions;
  return { ...shared, x, y, weights, conditions, times: times.subarray(from) };
}

/** A learner's state as it will be after saving, so that a test scores what would run. */
export const asSaved = (state: unknown): unknown => JSON.parse(JSON.stringify(state ?? null));

/** The most events that any of these learns from. The baselines learn from none. */
const longestWindow = (candidates: readonly Candidate[]): number =>
  Math.max(
    1,
    ...candidates.map(({ learner, window = Infinity }) =>
      learner === lastValue.name || learner === movingAverage.name ? 0 : window,
    ),
  );

export interface FitRequest extends StagesRequest {
  /** The stages, if they have been fitted on those events already. */
  readonly stages?: Stages;
}

/** The one fit: of each fold, each step of the test, the final model and every refit. */
export async function fitModel(
  context: TrainingContext,
  candidates: readonly Candidate[],
  request: FitRequest,
  signal?: AbortSignal,
): Promise<Fit> {
  const pause = pauseFor(signal);
  const rows = trainingRows(context, request.known);
  const stages = request.stages ?? (await fitStages(context, request, rows, pause));
  const set = trainingSetOf(context, stages, rows.subarray(-longestWindow(candidates)));
  const members = [];
  for (const { module, label, learner: name, on, window, halfLife, options } of candidates) {
    const spec = { label, learner: name, on, window, halfLife, options };
    await pause();
    const learner = await importLearner(name, module);
    const state = await learner.fit({ ...dataFor(spec, set), signal }, spec.options);
    // A built-in learner's state is what its saved form holds already.
    members.push({ ...spec, state: isRegistered(name) ? asSaved(state) : state });
  }
  return { ...stages, members, rows };
}
