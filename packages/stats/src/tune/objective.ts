import { describeValue, HmError, inProcess, type Executor, type JobHandler } from '@hm/core';
import type { StepLosses, Trial } from './trials.js';

/** What a job handler gets for one step of one trial. */
export interface TrialJob<Parameters, Data = undefined> {
  parameters: Parameters;
  step: number;
  data: Data;
}

/** Gives the loss of one step, which is to be minimised. Only a handler can run on other threads. */
export type Objective<Parameters, Data = undefined> =
  | ((parameters: Parameters, step: number, data: Data) => number | Promise<number>)
  | JobHandler<TrialJob<Parameters, Data>, number>;

interface Task<P> {
  readonly trial: Trial<P>;
  readonly step: number;
}

function handlerOf<P>(objective: Objective<P, unknown>): JobHandler<TrialJob<P, unknown>, number> {
  if (typeof objective === 'function') {
    return { name: 'objective', run: (job) => objective(job.parameters, job.step, job.data) };
  }
  if (typeof (objective as Partial<typeof objective> | undefined)?.run === 'function')
    return objective;
  throw new HmError(
    'invalid-option',
    `The objective must be a function or a job handler, but is ${describeValue(objective)}.`,
  );
}

/**
 * Runs an objective's steps. Threads that would be idle run later steps early. Such a step counts
 * only if its trial gets that far, and so does its error, so the number of threads changes nothing.
 */
export function stepLossesOf<P>(
  objective: Objective<P, unknown>,
  settings: { executor: Executor; steps: number; data?: unknown; signal?: AbortSignal },
): StepLosses<P> {
  const { steps, data, signal } = settings;
  const handler = handlerOf(objective);
  const executor = handler === objective ? settings.executor : inProcess;
  const dataFor = typeof data === 'function' ? (data as (step: number) => unknown) : () => data;
  const known = new Map<number, unknown>();
  const keyOf = ({ trial, step }: Task<P>): number => trial.index * steps + step;
  const run = async (tasks: Task<P>[]): Promise<void> => {
    const jobs = tasks.map(({ trial, step }) => ({
      parameters: { ...trial.parameters },
      step,
      data: dataFor(step),
    }));
    const losses = await executor.run(handler, jobs, { signal });
    tasks.forEach((task, i) => known.set(keyOf(task), losses[i]));
  };
  return async (trials, step) => {
    const openAt = (step: number): Task<P>[] =>
      trials.map((trial) => ({ trial, step })).filter((task) => !known.has(keyOf(task)));
    const due = openAt(step);
    const idle = executor.threads * Math.ceil(due.length / executor.threads) - due.length;
    const early: Task<P>[] = [];
    for (let later = step + 1; later < steps && early.length < idle; later++) {
      early.push(...openAt(later).slice(0, idle - early.length));
    }
    await (early.length > 0 ? run([...due, ...early]).catch(() => run(due)) : run(due));
    return trials.map((trial) => known.get(keyOf({ trial, step })));
  };
}
