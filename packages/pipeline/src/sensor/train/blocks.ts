import { HmError, type Executor, type JobHandler, type ProgressOptions } from '@hm/core';
import { Design, type DesignState } from '../model/design.js';
import type { Status } from '../evaluation.js';
import type { Fallback } from '../model/fallback.js';
import { judge } from '../model/status.js';
import { forecastOf } from '../model/model.js';
import type { SignalPlan } from '../signals/plan.js';
import type { Arrivals, Timeline } from '../signals/timeline.js';
import { fitDesign, type DesignSettings } from './fit-design.js';
import { dataFor, learnerOf, lessonOf, type Candidate } from './members.js';
import { knownBefore } from './prepare.js';
import type { TagSelection } from './select-tags.js';

/** No model learns from more than this many events: the latest. */
const MOST_ROWS = 50_000;

/** All that a fit needs beside its events. Plain data. */
export interface Study {
  readonly plan: SignalPlan;
  readonly timeline: Timeline;
  readonly arrivals: Arrivals;
  /** One an event. */
  readonly weights?: Float64Array;
  readonly settings: DesignSettings;
}

/** Events that one fit forecasts. */
export interface Block {
  readonly test: Int32Array;
  /** The events that it may learn from. Default: those whose targets are known to the first test event. */
  readonly train?: Int32Array;
  /** Stages that tuning has fitted already, on the latest so many of those events. */
  readonly earlier?: { readonly design: DesignState; readonly rows: number };
}

export interface BlocksJob extends Study {
  readonly candidates: readonly Candidate[];
  readonly blocks: readonly Block[];
}

export interface BlockResult {
  /** For each candidate, its forecast of each test event. */
  readonly forecasts: Float64Array[];
  readonly last: Float64Array;
  readonly statuses: Status[];
  readonly fallbacks: (Fallback | undefined)[];
  /** Only for a block without test events, which is fitted for its own sake. */
  readonly fitted?: Fitted;
}

export interface Fitted {
  readonly design: DesignState;
  readonly selection: TagSelection;
  /** One for each candidate. */
  readonly states: unknown[];
  readonly rows: Int32Array;
}

/** The events that a block learns from: not those of a stopped plant, and not those without weight. */
export function trainingRows(
  { timeline, arrivals, weights }: Omit<Study, 'plan' | 'settings'>,
  block: Block,
  candidates: readonly Candidate[],
): Int32Array {
  const most = Math.min(MOST_ROWS, Math.max(...candidates.map(({ window = Infinity }) => window)));
  const rows = (block.train ?? knownBefore(arrivals, block.test[0]))
    .filter((event) => !timeline.stopped[event] && (weights?.[event] ?? 1) > 0)
    .slice(-most);
  if (rows.length > 0) return rows;
  throw new HmError(
    'invalid-shape',
    'No event is left to learn from. Check the operating rule, the weights and the delay of the target.',
  );
}

/** Fits a block's stages on its `rows`, unless that was done before. */
export function stagesOf(
  { plan, timeline, settings }: Study,
  { earlier }: Block,
  rows: Int32Array,
): { design: Design; timeline: Timeline; selection?: TagSelection } {
  if (earlier?.rows !== rows.length) return fitDesign(plan, timeline, rows, settings);
  const design = new Design(earlier.design);
  return { design, timeline: design.prepare(timeline) };
}

async function runBlock(job: BlocksJob, block: Block): Promise<BlockResult> {
  const { plan, settings, candidates } = job;
  const rows = trainingRows(job, block, candidates);
  const { design, timeline, selection } = stagesOf(job, block, rows);
  const lesson = lessonOf(design, timeline, rows, job.weights, settings.seed);
  const query = block.test.length > 0 ? design.query(timeline, block.test) : undefined;
  const states: unknown[] = [];
  const forecasts: Float64Array[] = [];
  for (const candidate of candidates) {
    const learner = await learnerOf(candidate);
    const state = await learner.fit(dataFor(candidate, lesson), candidate.options);
    states.push(state);
    if (query) forecasts.push(forecastOf(candidate, learner.load(state), query));
  }
  const statuses = Array.from(
    block.test,
    (event) => judge(plan, design.state, timeline, event).status,
  );
  const fallbacks = design.fallbacks(timeline, block.test);
  if (query) return { forecasts, statuses, fallbacks, last: query.last };
  return {
    forecasts,
    statuses,
    fallbacks,
    last: new Float64Array(0),
    fitted: selection && { design: design.state, selection, states, rows },
  };
}

/** Fits every stage and learner for each block, and forecasts the block. */
export const fitSensorBlocks: JobHandler<BlocksJob, BlockResult[]> = {
  name: 'fitSensorBlocks',
  async run(job) {
    const results: BlockResult[] = [];
    for (const block of job.blocks) results.push(await runBlock(job, block));
    return results;
  },
};

/** A job copies the whole study, so many small blocks travel together. */
const MOST_JOBS = 24;

export async function runBlocks(
  executor: Executor,
  job: BlocksJob,
  options: ProgressOptions,
): Promise<BlockResult[]> {
  const size = Math.ceil(job.blocks.length / MOST_JOBS);
  const jobs = Array.from({ length: Math.ceil(job.blocks.length / size) }, (_, k) => ({
    ...job,
    blocks: job.blocks.slice(k * size, (k + 1) * size),
  }));
  return (await executor.run(fitSensorBlocks, jobs, options)).flat();
}

/** One part of some blocks' results, end to end. */
export function joined(
  results: readonly BlockResult[],
  part: (result: BlockResult) => Float64Array,
): Float64Array {
  return Float64Array.from(results.flatMap((result) => [...part(result)]));
}
