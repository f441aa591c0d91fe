import type { Source } from '@hm/table/internal';
import { isKnown, type Moment } from '../link/cutoff.js';
import type { ColumnPlan } from '../link/plan.js';
import { createSeries } from '../link/window/series.js';
import type { EventPlan, SourcePlan } from '../plan/plan.js';
import { dateCells } from './cells.js';
import type { KeyDates } from './key-dates.js';
import { rowsOf, type Rows } from './rows.js';
import { isStream } from './sources.js';

/** A column's values that were known at some moment, in order of time and before any cleaning. */
export interface Survey {
  readonly plan: ColumnPlan;
  readonly isText: boolean;
  readonly times: Float64Array;
  readonly values: Float64Array;
}

/** Of a stream, about this many cells are looked at (32 MB), and at least `MIN_SAMPLES` a column. */
const MAX_CELLS = 4e6;
const MIN_SAMPLES = 5000;

export interface SurveyOptions {
  readonly events: EventPlan;
  readonly source: SourcePlan;
  readonly limit: Moment;
  /** The keys that had begun, and those that had ended, by the limit. */
  readonly keys: { begun: KeyDates; ended: KeyDates };
}

/** Takes from each column of a source what was known at the limit, for its rules to be learned from. */
export async function surveySource(
  data: Rows | Source,
  plans: readonly ColumnPlan[],
  { events, source, limit, keys }: SurveyOptions,
): Promise<Survey[]> {
  const { clock } = events;
  const isOwn = source.name === events.target.source;
  const enough = isStream(data) ? Math.max(MIN_SAMPLES, MAX_CELLS / plans.length) : Infinity;
  const found = plans.map((plan) => ({
    plan,
    isText: false,
    times: [] as number[],
    values: [] as number[],
  }));
  for await (const chunk of isStream(data) ? data.chunks() : [data]) {
    const rows = 'table' in chunk ? chunk : rowsOf(chunk, source, clock);
    for (const entry of found) {
      const { rule, datedBy } = entry.plan;
      const cells = entry.times.length < enough && dateCells(rows, entry.plan, events, isOwn);
      if (!cells) continue;
      const { values, levels } = cells.column;
      entry.isText ||= Boolean(levels?.length);
      const isByKey = !isOwn && rows.keys && (datedBy === 'key' || rule.earlierOnly);
      const dates = isByKey && (rule.earlierOnly ? keys.ended : keys.begun);
      for (let row = 0; row < values.length; row++) {
        const date = dates ? (dates.get(rows.keys[row] ?? '') ?? NaN) : -Infinity;
        const sample = {
          stamp: Math.max(date, cells.times[row]),
          availableAt: cells.availableAt?.[row],
        };
        if (Number.isNaN(values[row]) || !isKnown(rule, sample, limit)) continue;
        entry.times.push(sample.stamp);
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
