import { histogram, presentValues } from '@hm/core';
import { correlationMatrix } from '@hm/stats';
import { DAY } from '../../link/clock.js';
import type { ColumnReport, DataReport, Trend } from '../evaluation.js';
import { valuesOf, type Timeline } from '../signals/timeline.js';
import type { Fitted } from '../train/blocks.js';
import type { Prepared } from '../train/prepare.js';
import type { FlagBook } from './flags.js';

const MOST_POINTS = 400;
const MOST_DETAILED = 60;
const MOST_CORRELATED = 40;

function trendOf({ times }: Timeline, values: Float64Array, byDay: boolean): Trend {
  const start = times[0];
  const span = times[times.length - 1] - start;
  const isDaily = byDay && span >= 20 * DAY;
  const width = isDaily
    ? DAY * Math.ceil((span / DAY + 2) / MOST_POINTS)
    : span / Math.min(MOST_POINTS - 1, times.length / 4);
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

/** @param ranked - The columns in use, the strongest first. */
export function dataReportOf(
  prepared: Prepared,
  { selection, design }: Fitted,
  flags: FlagBook,
  ranked: readonly string[],
): DataReport {
  const { plan, timeline, history, measured, leaks, impossible } = prepared;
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
    [...new Set([...flagged.slice(0, 10), ...inUse])].slice(0, MOST_DETAILED),
  );
  const used = new Set(design.features.map(({ tag }) => tag));
  const dropped = new Map(
    selection.dropped.map(({ name, reason, standIn, correlation }) => [
      name,
      { reason, standIn, correlation },
    ]),
  );
  const columns = plan.tags.map(({ name, source, unit }): ColumnReport => ({
    name,
    source,
    unit,
    matchRate: rateOf([name]),
    flags: flags.countsOf(name),
    dropped: used.has(name) ? undefined : (dropped.get(name) ?? { reason: 'constant' }),
    suspect: leaks.some((leak) => leak.name === name) || undefined,
    ...(detailed.has(name) && {
      ...detailOf(valuesOf(timeline, name)),
      flagged: flags.marksOf(name),
    }),
  }));

  const stages: [string, string[]][] = [
    ['all columns', []],
    ['not empty or constant', ['empty', 'constant']],
    ['after correlation pruning', ['correlated']],
    ['after VIF elimination', ['collinear', 'dependent']],
    ['inputs', ['weak']],
  ];
  let left = columns.length;
  const { column: name, source, unit, rules } = plan.target;
  const coded = impossible.filter((value) => rules.sentinel?.values.includes(value)).length;
  const removals = Object.entries({ sentinel: coded, limits: impossible.length - coded });
  const mapped = inUse
    .slice(0, MOST_CORRELATED)
    .map((tag) => [tag, valuesOf(timeline, tag)] as const);
  return {
    rows: history.rowsGiven,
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
      matchRate: measured.length / history.rowsGiven,
      flags: Object.fromEntries(removals.filter(([, count]) => count > 0)),
      ...detailOf(timeline.targets),
    },
    columns,
    funnel: stages.map(([stage, reasons]) => ({
      stage,
      columns: (left -= columns.filter((column) =>
        reasons.includes(column.dropped?.reason ?? ''),
      ).length),
    })),
    correlation: correlationMatrix(Object.fromEntries([[name, timeline.targets], ...mapped])),
    lags: {
      lags: selection.lags.at(0)?.curve.map((_, lag) => lag) ?? [],
      columns: [...selection.lags],
    },
  };
}
