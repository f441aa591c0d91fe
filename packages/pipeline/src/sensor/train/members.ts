import { describeValue, HmError, pick } from '@hm/core';
import { trainableLearner } from '../../learners/built-in.js';
import { registerLearner, type Learner, type LearnerData } from '../../learners/learner.js';
import type { Design } from '../model/design.js';
import type { MemberSpec } from '../model/model.js';
import type { Timeline } from '../signals/timeline.js';

/** A learner with its settings, as jobs carry it. */
export interface Candidate extends MemberSpec {
  /** Where a worker thread finds a learner that is not built in. */
  readonly module?: string;
}

/** Training events as learners see them, before one learner's window and weights. Plain data. */
export interface Lesson extends Omit<LearnerData, 'y'> {
  readonly targets: Float64Array;
  readonly base: Float64Array;
}

export function lessonOf(
  design: Design,
  timeline: Timeline,
  rows: Int32Array,
  weights: Float64Array | undefined,
  seed: number,
): Lesson {
  const { x, base } = design.query(timeline, rows);
  const plain = design.state.watched.map(({ tag }) => tag).filter((name) => Object.hasOwn(x, name));
  return {
    x,
    base,
    targets: pick(timeline.targets, rows),
    weights: weights && pick(weights, rows),
    plain,
    seed,
  };
}

/** What one learner gets of a lesson. */
export function dataFor(
  { on, window = Infinity, halfLife }: MemberSpec,
  lesson: Lesson,
): LearnerData {
  const { targets, base, plain, seed } = lesson;
  const from = Math.max(0, targets.length - window);
  const y = targets
    .subarray(from)
    .map((value, i) => (on === 'change' ? value - base[from + i] : value));
  const x = Object.fromEntries(
    Object.entries(lesson.x).map(([name, values]) => [name, values.subarray(from)]),
  );
  let weights = lesson.weights?.subarray(from);
  if (halfLife !== undefined) {
    const given = weights;
    const recency = y.map((_, i) => 0.5 ** ((y.length - 1 - i) / halfLife));
    // At a mean of 1, so that a least leaf weight or a penalty still counts in events.
    const mean = recency.reduce((a, b) => a + b) / y.length;
    weights = recency.map((weight, i) => ((given?.[i] ?? 1) * weight) / mean);
  }
  return { x, y, weights, plain, seed };
}

/** A candidate's learner. In a worker thread, a user's own is first imported from its module. */
export async function learnerOf({ learner: name, module }: Candidate): Promise<Learner> {
  try {
    return trainableLearner(name);
  } catch (error) {
    if (module === undefined) {
      throw new HmError(
        'worker-failed',
        `A worker thread cannot find the learner ${describeValue(name)}. Export it, and set its module to import.meta.url.`,
        { cause: error },
      );
    }
    const exported = Object.values(
      (await import(/* @vite-ignore */ module)) as object,
    ) as (Partial<Learner> | null)[];
    for (const value of exported)
      if (value?.name === name && value.load) registerLearner(value as Learner);
    return trainableLearner(name);
  }
}
