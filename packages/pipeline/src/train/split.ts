import { describeValue, HmError } from '@hm/core';
import { hasResult, type Event, type EventLog } from '../history/events.js';

/** With fewer results than this, there is too little both to learn from and to test on. */
export const MIN_RESULTS = 30;

/** The results, split into what may shape the sensor and the test that follows it. */
export interface Split {
  /** The events whose results are known when the test begins, in order. */
  readonly early: readonly Event[];
  readonly test: readonly Event[];
}

/** @param share - Of the events that have a result, the last so many are the test. */
export function splitInTime(log: EventLog, share: number): Split {
  const measured = log.rows.filter(hasResult);
  const test = measured.slice(measured.length - Math.ceil(share * measured.length - 1e-9));
  const early = test.length > 0 ? log.knownAt(test[0]).reverse() : [];
  if (measured.length >= MIN_RESULTS && early.length >= MIN_RESULTS / 2) return { early, test };
  const samples = log.plan.target.sampling
    ? ` It is ${log.plan.target.sampling.kind} between samples, and only those count.`
    : '';
  throw new HmError(
    'invalid-shape',
    `${describeValue(log.plan.target.column)} has ${measured.length} values, of which ${early.length} are known before the test begins.${samples} A sensor needs ${MIN_RESULTS}, and ${MIN_RESULTS / 2} before the test. Check the target's column, its limits, its delay and the horizon.`,
  );
}
