import { histogram, presentValues } from '@hm/core';
import { correlationMatrix } from '@hm/stats';
import { nameKey } from '@hm/table/internal';
import { columnConfigOf } from '../config/lookup.js';
import { firstEvents, valuesOf, type Timeline } from '../history/timeline.js';
import { DAY } from '../link/clock.js';
import { planColumn, timingColumns } from '../link/plan.js';
import { roleIn, sourceOf, type Plan, type Tag } from '../plan/plan.js';
import type { ColumnReport, DataReport, Trend } from './evaluation.js';
import { impossibleResults, type Findings } from './findings.js';

const MAX_POINTS = 400;
const MAX_DETAILED = 60;
const MAX_CORRELATED = 40;

function trendOf({ times }: Timeline, values: Float64Array, byDay: boolean): Trend {
  const start = times[0];
  const span = times[times.length - 1] - start;
  const isDaily = byDay && span >= 20 * DAY;
  const width = isDaily
    ? DAY * Math.ceil((span / DAY + 2) / MAX_POINTS)
    : span / Math.min(MAX_POINTS - 1, times.length / 4);
  const origin = isDaily ? Math.floor(start / DAY) * DAY : start;
  const groups = new Map<number, number[]>();
  values.forEach((value, event) => {
    if (Number.isNaN(value)) return;
    const time = origin + Math.floor((times[event] - origin) / width) * width;
    const group = groups.get(time) ?? [];
    groups.set(time, group);
    group.push(value);
  });
  const each = (reducer: (a: number, b: number) => number): number[] =>
    [...groups.values()].map((group) => group.reduce(reducer));
  const sizes = [...groups.values()].map(({ length }) => length);
  return {
    time: [...groups.keys()],
    min: each((a, b) => Math.min(a, b)),
    mean: each((a, b) => a + b).map((sum, k) => sum / sizes[k]),
    max: each((a, b) => Math.max(a, b)),
  };
}

function latenessOf(plan: Plan, tag: Tag): ColumnReport['late'] {
  const source = sourceOf(plan, tag.source);
  const timing = { ...source.timing, ...tag.timing };
  const { rule } = planColumn(roleIn(plan, source), { name: tag.column, type: 'number' }, timing);
  const { availableAt } = timing;
  const isLate =
    (rule.delay > 0 && tag.lead === undefined) || rule.earlierOnly || availableAt !== undefined;
  return isLate ? { delay: rule.delay, withTarget: rule.earlierOnly, availableAt } : undefined;
}

function ignoredColumns({ settings, linked, data }: Findings): DataReport['ignored'] {
  const { sources, tags, target } = data.context.plan;
  return sources.flatMap(({ name: source, key, timing }) => {
    const isOwn = source === target.source;
    const read = new Set(tags.filter((tag) => tag.source === source).map(({ column }) => column));
    return (linked.headers.get(source) ?? []).flatMap(({ name, type }) => {
      const isAmong = (...names: (string | undefined)[]): boolean =>
        names.some((each) => each !== undefined && nameKey(each) === nameKey(name));
      if (read.has(name) || (isOwn && isAmong(target.column))) return [];
      const reasons = [
        ['key', isAmong(...key)],
        ['weight', isOwn && isAmong(target.weight)],
        ['time', type === 'time' || isAmong(...timingColumns(timing))],
        ['config', columnConfigOf(settings, source, name).ignore],
        ['text', type === 'text'],
      ] as const;
      // Any other number that is no tag dates the target or a single column.
      return { name, source, reason: reasons.find(([, holds]) => holds)?.[0] ?? 'time' };
    });
  });
}

/** @param ranked - The columns in use, the strongest first. */
export function dataReportOf(findings: Findings, ranked: readonly string[]): DataReport {
  const { plan, timeline } = findings.data.context;
  const { leaks, flags, rowsGiven } = findings.linked;
  const { selection, design } = findings.final;
  const impossible = impossibleResults(findings);
  const measured = firstEvents(timeline.size).filter(
    (event) => !Number.isNaN(timeline.results[event]),
  );
  const rateOf = (names: readonly string[]): number => {
    const columns = names.map((name) => valuesOf(timeline, name));
    return (
      measured.filter((event) => columns.some((values) => !Number.isNaN(values[event]))).length /
      measured.length
    );
  };
  const detailOf = (values: Float64Array): Partial<ColumnReport> =>
    presentValues(values).length > 0
      ? {
          histogram: histogram(values, { bins: 30 }),
          trend: trendOf(timeline, values, plan.clock === 'time'),
        }
      : {};

  const numeric = plan.tags.filter(({ isText }) => !isText).map(({ name }) => name);
  const inUse = ranked.filter((name) => numeric.includes(name));
  const flagCount = (name: string): number =>
    Object.values(flags.countsOf(name)).reduce((a, b) => a + b, 0);
  const flagged = numeric
    .filter((name) => flagCount(name) > 0)
    .sort((a, b) => flagCount(b) - flagCount(a));
  const detailed = new Set(
    [...new Set([...flagged.slice(0, 10), ...inUse])].slice(0, MAX_DETAILED),
  );
  const used = new Set(design.features.map(({ tag }) => tag));
  const dropped = new Map(
    selection.dropped.map(({ name, reason, standIn, correlation }) => [
      name,
      { reason, standIn, correlation },
    ]),
  );
  const columns = plan.tags.map(({ name, source, unit, description }, k): ColumnReport => ({
    name,
    source,
    unit,
    description,
    matchRate: rateOf([name]),
    flags: flags.countsOf(name),
    dropped: used.has(name) ? undefined : (dropped.get(name) ?? { reason: 'constant' }),
    suspect: leaks.some((leak) => leak.name === name) || undefined,
    planned: plan.tags[k].lead !== undefined || undefined,
    late: latenessOf(plan, plan.tags[k]),
    ...(detailed.has(name) && {
      ...detailOf(valuesOf(timeline, name)),
      flagged: flags.marksOf(name),
    }),
  }));

  const stages: [string, string[]][] = [
    ['possible inputs', []],
    ['not empty or constant', ['empty', 'constant']],
    ['after correlation pruning', ['correlated']],
    ['after VIF elimination', ['collinear', 'dependent']],
    ['used', ['weak']],
  ];
  let left = columns.length;
  const { column: name, source, unit, description, rules } = plan.target;
  const coded = impossible.filter((value) => rules.sentinel?.values.includes(value)).length;
  const removals = Object.entries({ sentinel: coded, limits: impossible.length - coded });
  const mapped = inUse
    .slice(0, MAX_CORRELATED)
    .map((tag) => [tag, valuesOf(timeline, tag)] as const);
  return {
    rows: rowsGiven,
    measured: measured.length,
    stopped: measured.filter((event) => timeline.stopped[event]).length,
    sources: plan.sources.map(({ name }) => {
      const own = plan.tags.filter((tag) => tag.source === name).map((tag) => tag.name);
      return { name, columns: own.length, matchRate: name === source ? 1 : rateOf(own) };
    }),
    target: {
      name,
      source,
      unit,
      description,
      matchRate: measured.length / rowsGiven,
      flags: Object.fromEntries(removals.filter(([, count]) => count > 0)),
      ...detailOf(timeline.results),
    },
    columns,
    ignored: ignoredColumns(findings),
    funnel: stages.map(([stage, reasons]) => ({
      stage,
      columns: (left -= columns.filter((column) =>
        reasons.includes(column.dropped?.reason ?? ''),
      ).length),
    })),
    correlation: correlationMatrix(Object.fromEntries([[name, timeline.results], ...mapped])),
    lags: {
      lags: selection.lags.at(0)?.curve.map((_, lag) => lag) ?? [],
      columns: [...selection.lags],
    },
  };
}
