import { quantilesInPlace } from '@hm/core';
import { Table, type Source } from '@hm/table';
import { isKnown } from '../../link/cutoff.js';
import { Dating } from '../../link/dating.js';
import type { Events } from '../../link/events.js';
import type { LinkOptions } from '../../link/options.js';
import { headerOf, planLink, type ColumnPlan } from '../../link/plan.js';
import { createSeries } from '../../link/window/series.js';
import type { Moment } from '../signals/timeline.js';

/** A column's samples from before the limit, in order of time. */
export interface Surveyed {
  readonly plan: ColumnPlan;
  readonly isText: boolean;
  readonly times: Float64Array;
  readonly values: Float64Array;
}

/** Of a stream, about this many cells are looked at, and at least `LEAST_SAMPLES` a column. */
const STREAM_CELLS = 4e6;
const LEAST_SAMPLES = 5000;

/** Quantiles of the gaps above zero between rising times. NaN without any. */
export function gapQuantiles(times: Float64Array, levels: number[]): number[] {
  const gaps = times.subarray(1).map((time, i) => time - times[i]);
  return quantilesInPlace(
    gaps.filter((gap) => gap > 0),
    levels,
  );
}

/** Takes from each input column of a source what was known at the limit. */
export async function surveySource(
  events: Events,
  data: Table | Source,
  options: LinkOptions,
  limit: Moment,
): Promise<Surveyed[]> {
  const isTable = data instanceof Table;
  const plans = planLink(events.history, isTable ? data : headerOf(data.columns), options);
  const enough = isTable ? Infinity : Math.max(LEAST_SAMPLES, STREAM_CELLS / plans.length);
  const found = plans.map((plan) => ({
    plan,
    isText: false,
    times: [] as number[],
    values: [] as number[],
  }));
  for await (const chunk of isTable ? [data] : data.chunks()) {
    const dating = new Dating(events, chunk, options.key);
    for (const entry of found) {
      const column = chunk.find(entry.plan.column.name);
      if (!column || entry.times.length >= enough) continue;
      entry.isText ||= Boolean(column.levels?.length);
      const { times, values, availableAt } = dating.samples(entry.plan, column);
      for (let row = 0; row < values.length; row++) {
        const sample = { stamp: times[row], availableAt: availableAt?.[row] };
        if (Number.isNaN(values[row]) || !isKnown(entry.plan.rule, sample, limit)) continue;
        entry.times.push(times[row]);
        entry.values.push(values[row]);
      }
    }
    if (found.every(({ times }) => times.length >= enough)) break;
  }
  return found.map(({ plan, isText, ...samples }) => {
    const { times, values } = createSeries({
      times: Float64Array.from(samples.times),
      values: Float64Array.from(samples.values),
    });
    return { plan, isText, times, values };
  });
}
