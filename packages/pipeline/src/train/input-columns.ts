import type { Source } from '@hm/table';
import { nameKey, type ColumnInfo } from '@hm/table/internal';
import { isVouched, plannedOf, timingOf } from '../config/lookup.js';
import type { ColumnConfig, Settings } from '../config/types.js';
import type { Rows } from '../history/rows.js';
import { isStream } from '../history/sources.js';
import { surveySource, type Survey, type SurveyOptions } from '../history/survey.js';
import { asDuration, measureDuration, type Clock, type Duration } from '../link/clock.js';
import type { Moment } from '../link/cutoff.js';
import { headerOf, planColumn, planLink } from '../link/plan.js';
import { horizonOf, roleIn, withLead, type EventPlan, type SourcePlan } from '../plan/plan.js';
import { linesIn } from './sampling.js';
import type { Shared } from './shared.js';
import type { Split } from './split.js';

/** An input column before it becomes a tag. */
export interface InputColumn extends Survey {
  readonly source: SourcePlan;
  readonly config: ColumnConfig;
  /** If it runs in straight lines between samples: the delay after which both ends of a line are known. */
  readonly lineDelay?: Duration;
  readonly lead?: number;
}

/** Lines are looked for in this many of a column's samples. */
const SURVEYED = 1500;

/** In a keyed source whose rows have a start and an end, how long each lasted is an input too. */
function durationColumns(
  columns: readonly ColumnInfo[],
  { timing, key }: SourcePlan,
  named: Record<string, ColumnConfig>,
): Record<string, ColumnConfig> {
  const end = timing.time;
  if (end === undefined || key.length === 0) return {};
  const taken = [timing, ...Object.values(named)].flatMap(({ time, availableAt }) => [
    time,
    availableAt,
  ]);
  const isFree = (name: string): boolean =>
    ![...taken, ...key, ...Object.keys(named)].some(
      (other) => other !== undefined && nameKey(other) === nameKey(name),
    );
  return Object.fromEntries(
    columns
      .filter(({ name, type }) => type === 'time' && isFree(name))
      .map(({ name }) => [`${name} to ${end}`, { between: [name, end] }]),
  );
}

/** A point on a line gives the next sample away, so it is known only once that sample is. */
function lineDelayOf({ times, values, isText, plan }: Survey, clock: Clock): Duration | undefined {
  const points = Array.from(times.subarray(0, isText ? 0 : SURVEYED), (time, i) => ({
    time,
    cell: values[i],
  }));
  const lines = linesIn(points);
  return lines && asDuration(plan.rule.delay + lines.spacing, clock);
}

/** How long before its time a planned value is used. What is planned for after the event cannot act on it. */
function leadOf(planned: ColumnConfig['planned'], events: EventPlan): number | undefined {
  if (!planned) return undefined;
  const stated = planned === true ? Infinity : measureDuration(planned, events.clock, 'planned');
  return Math.min(stated, horizonOf(events));
}

/** The columns of a source that may be inputs, with what they held at the survey's limit. */
export async function inputColumnsOf(
  settings: Settings,
  data: Rows | Source,
  options: SurveyOptions & { eventRows: number; split: Split; shared: Shared },
): Promise<InputColumn[]> {
  const { source, events, eventRows, split, shared } = options;
  const infos = isStream(data) ? data.columns : data.table.columns;
  const header = headerOf(infos);
  const role = {
    ...roleIn(events, source),
    aligned: !isStream(data) && data.table.rows === eventRows,
  };
  const named = settings.sources?.[source.name]?.columns ?? {};
  const given = { ...named, ...(role.own ? {} : durationColumns(infos, source, named)) };
  const configs = new Map(
    Object.entries(given).map(([name, config]) => [
      config.between ? name : header.column(name).name,
      config,
    ]),
  );
  const columns = Object.fromEntries(
    [...configs].map(([name, config]) => [name, timingOf(config)]),
  );
  const { column, weight, availableAt } = events.target;
  const reserved = (role.own ? [column, weight, availableAt] : []).map(
    (name) => name && header.column(name).name,
  );
  const key = role.keyed && !source.isKeyFound ? source.key : undefined;
  const plans = planLink(role, header, { ...source.timing, key, columns }).filter(
    ({ column: { name } }) => !configs.get(name)?.ignore && !reserved.includes(name),
  );
  const inputs = plans.map((plan) => {
    const own = configs.get(plan.column.name) ?? {};
    const lead = leadOf(plannedOf(settings, source.name, plan.column.name), events);
    // A plan for a key is there when the key begins.
    const isByKey = lead !== undefined && plan.datedBy === 'key' && !plan.timing.arrives;
    const config: ColumnConfig = isByKey ? { ...own, arrives: 'withKey' } : own;
    const timing = { ...plan.timing, ...timingOf(config) };
    return { config, lead, plan: withLead(planColumn(role, plan.column, timing), lead) };
  });
  const surveyed = inputs.map(({ plan }) => plan);
  const surveyTo = (limit: Moment) => surveySource(data, surveyed, { ...options, limit });
  const limit = shared.limitOf(split);
  const surveys = await (role.own || role.keyed
    ? surveyTo(options.limit)
    : shared.once(shared, [source, surveyed, limit.time, limit.cutoff], () => surveyTo(limit)));
  return surveys.map((survey, k) => {
    const { config, lead } = inputs[k];
    const isScreened =
      settings.leakScreen && !isVouched(settings, source.name, survey.plan.column.name);
    const lineDelay = isScreened ? lineDelayOf(survey, events.clock) : undefined;
    if (lineDelay === undefined) return { ...survey, source, config, lead };
    const plan = planColumn(role, survey.plan.column, { ...survey.plan.timing, delay: lineDelay });
    return { ...survey, plan, source, config: { ...config, delay: lineDelay }, lineDelay };
  });
}
