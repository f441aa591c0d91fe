import type { Executor, ProgressOptions } from '@hm/core';
import { meanOf } from '@hm/stats/internal';
import { isVouched } from '../config/lookup.js';
import type { Settings } from '../config/types.js';
import { at, eachEvent } from '../features/family.js';
import type { TrainingData } from '../fit/data.js';
import type { Candidate } from '../fit/fit.js';
import { firstEvents, nthOf, withSignals, type Timeline } from '../history/timeline.js';
import { horizonOf, latestSignalOf, type Plan, type Tag } from '../plan/plan.js';
import type { Driver, Evaluation, ForecastRun } from '../results/evaluation.js';
import { testFolds } from './folds.js';
import { runFolds } from './run-folds.js';
import type { Split } from './split.js';
import { courseOf, walk, type Lineup } from './walk.js';

/** The gain rests on some columns if less than this share of it is left without them. */
const MIN_LEFT = 0.5;

/** The strongest few are tried first: up to this many, each with this share of the strongest one's impact. */
const FEW = { most: 4, share: 0.3 };

export interface RelianceContext {
  readonly settings: Settings;
  readonly data: TrainingData;
  readonly split: Split;
  readonly candidates: readonly Candidate[];
  readonly lineup: Lineup;
  readonly executor: Executor;
  readonly progress: ProgressOptions;
}

/** Whether a tag's latest sample is the cell beside the result, though it may also be averaged over the rows before. */
function readsOwnRow(plan: Plan, { name, source, timing }: Tag): boolean {
  const latest = latestSignalOf(plan, name);
  const isPrompt =
    horizonOf(plan) === 0 && Object.values(timing).every((value) => value === undefined);
  return (
    latest?.ownRow ?? (latest?.role === 'variant' && source === plan.target.source && isPrompt)
  );
}

/** A timeline in which some signals arrive with the target, and so stand as they did at the last known result. */
function withLate(timeline: Timeline, names: readonly string[]): Timeline {
  const events = firstEvents(timeline.size);
  const late = [...timeline.signals].flatMap(([name, signal]) => {
    const values = () =>
      eachEvent(events, (event) => at(signal.values, nthOf(timeline.known, event, 1)));
    return names.includes(name) ? [[name, { ...signal, values: values() }] as const] : [];
  });
  return withSignals(timeline, late);
}

/** The test's error when these tags are late, from one fit at its start. */
async function errorWithout(tags: readonly string[], within: RelianceContext): Promise<number> {
  const { data, split, candidates, lineup, executor, progress } = within;
  const { plan, timeline } = data.context;
  const late = tags.map((tag) => latestSignalOf(plan, tag)?.name ?? tag);
  const context = { ...data.context, timeline: withLate(timeline, late) };
  const folds = testFolds(data, split, split.test.length);
  const { results } = await runFolds(executor, { context, candidates, folds }, undefined, progress);
  const { events, issued } = walk(data, courseOf(data, folds, results), lineup);
  const errors = events.map(({ result }, i) => Math.abs(issued[i].record.band.forecast - result));
  return meanOf(errors);
}

/** Whether a test's gain rests on columns of the target's own row that nobody has confirmed to be known in time. */
export async function findReliance(
  within: RelianceContext,
  { skill }: ForecastRun,
  drivers: readonly Driver[],
): Promise<Evaluation['reliance']> {
  const { plan } = within.data.context;
  const isUnconfirmed = (name: string): boolean =>
    plan.tags.some(
      (tag) =>
        tag.name === name &&
        readsOwnRow(plan, tag) &&
        !isVouched(within.settings, tag.source, tag.column),
    );
  const all = drivers.filter(({ name, impact }) => impact > 0 && isUnconfirmed(name));
  if (skill.verdict !== 'better' || all.length === 0) return undefined;
  const few = all.filter(({ impact }) => impact >= FEW.share * all[0].impact).slice(0, FEW.most);
  for (const tried of few.length < all.length ? [few, all] : [all]) {
    const columns = tried.map(({ name }) => name);
    const mae = await errorWithout(columns, within);
    if (skill.baselineMae - mae < MIN_LEFT * (skill.baselineMae - skill.mae))
      return { columns, mae };
  }
  return undefined;
}
