import { pick, presentValues, quantile, quantiles } from '@hm/core';
import { at, eachEvent } from '../features/family.js';
import type { Guard, InputWatch } from '../forecast/guard.js';
import { nthOf, textAt, valuesOf, type Timeline } from '../history/timeline.js';
import type { Plan, Tag } from '../plan/plan.js';

/** A tag that training missed more often than this is not counted on. */
const MAX_MISSING = 0.1;

/** A last result is stale when it is this many times as old as 95% were in training. */
const STALE_AGES = 3;

/** A column with no more distinct values than this is a list of grades, or a number that people set. */
const FEW_VALUES = 64;

/** A tag is frozen after three times its longest hold in training, and after no fewer results than this. */
const MIN_HOLD = 5;

/** The usual range of some values, widened by its own width on each side. Undefined if they do not vary. */
export function boundsOf(values: Float64Array): [number, number] | undefined {
  const [min, low, high, max] = quantiles(values, [0, 0.005, 0.995, 1]);
  if (!(min < max)) return undefined;
  return low < high ? [2 * low - high, 2 * high - low] : [min, max];
}

/** The number of events for which 99% of a tag's values lasted. */
function usualHold(values: Float64Array): number {
  const holds = [1];
  for (let i = 1; i < values.length; i++) {
    if (values[i] === values[i - 1]) holds[holds.length - 1]++;
    else holds.push(1);
  }
  return quantile(holds, 0.99);
}

function watchOf(
  { memory }: Plan,
  timeline: Timeline,
  rows: Int32Array,
  { name, isText }: Tag,
): InputWatch {
  const values = presentValues(pick(valuesOf(timeline, name), rows));
  const watch = { tag: name, isReliable: 1 - values.length / rows.length <= MAX_MISSING };
  const latest = values.subarray(isText ? 0 : -2000);
  const isFew = new Set(latest).size <= Math.min(FEW_VALUES, latest.length / 3);
  if (isText) {
    const levels = new Set(
      Array.from(rows, (row) => textAt(timeline.signals.get(name), row) ?? []).flat(),
    );
    return { ...watch, levels: isFew ? [...levels] : undefined };
  }
  const hold = Math.max(MIN_HOLD, Math.ceil(3 * usualHold(latest)));
  return {
    ...watch,
    range: boundsOf(values),
    longestHold: isFew || hold > memory ? undefined : hold,
  };
}

/** How far 90% of the stops moved the target, or `unknown` if there were too few. Undefined if no more than it moves anyway. */
function stopJumpOf(
  { results, known, stopped }: Timeline,
  events: Int32Array,
  unknown: number,
): number | undefined {
  const changesAt = (some: Int32Array): Float64Array =>
    eachEvent(some, (event) => Math.abs(results[event] - results[nthOf(known, event, 1)]));
  const afterRunning = events.filter((event) => stopped[nthOf(known, event, 1)] === 0);
  const onsets = changesAt(afterRunning.filter((event) => stopped[event]));
  if (onsets.length < 3) return Math.max(unknown, ...onsets);
  const usual = quantile(changesAt(afterRunning.filter((event) => !stopped[event])), 0.9);
  const jump = quantile(onsets, 0.9);
  return jump > 2 * usual ? jump : undefined;
}

/** @param known - The events with known results, of which `rows` are those that the model learns from. */
export function fitGuard(
  plan: Plan,
  timeline: Timeline,
  { known, rows, kept }: { known: Int32Array; rows: Int32Array; kept: readonly string[] },
): Guard {
  const { times, step, results } = timeline;
  const ages = eachEvent(rows, (row) => times[row] - at(times, nthOf(timeline.known, row, 1)));
  const [low, high] = quantiles(pick(results, rows), [0.005, 0.995]);
  return {
    watched: plan.tags
      .filter(({ name, isText }) => isText || kept.includes(name))
      .map((tag) => watchOf(plan, timeline, rows, tag)),
    staleAfter: STALE_AGES * (quantile(ages, 0.95) || step),
    targetWidth: high - low,
    stopJump: plan.operating.length > 0 ? stopJumpOf(timeline, known, high - low) : undefined,
  };
}
