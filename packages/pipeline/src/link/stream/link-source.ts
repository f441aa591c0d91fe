import { progressChecks, readOptions } from '@hm/core';
import type { ColumnInfo, Source, Table } from '@hm/table';
import { requireClock } from '../clock.js';
import type { Events } from '../events.js';
import { keyNames } from '../keys.js';
import { requireEvents } from '../link.js';
import { Linker, type Linked } from '../linker.js';
import { linkChecks, type FilterFactory, type LinkOptions } from '../options.js';
import { headerOf, timingColumns, type ColumnPlan } from '../plan.js';
import { widthFor, type Statistic } from '../window/summary.js';
import type { Windows } from '../window/windows.js';
import { gather } from './gather.js';
import { joinMedians } from './medians.js';
import { completeReduction, reduceChunks, watched, type StreamOptions } from './reduce.js';
import { fitsGrid } from './reduced.js';
import type { Reduction, ReductionPlan } from './reducer.js';

const statisticsOf = ({ aggregates }: ColumnPlan): Statistic[] =>
  aggregates.flatMap(({ statistics = ['last'] }) => statistics);

function medianWindows(linker: Linker, plan: ColumnPlan): Windows[] | undefined {
  const wanting = plan.aggregates.filter(({ statistics }) => statistics?.includes('median'));
  return wanting.length > 0 ? wanting.map((each) => linker.windowsOf(plan, each)) : undefined;
}

/** With an edge at each end of every window, no bin straddles one, so nothing is approximated. */
function planOnWindows(linker: Linker, plans: ColumnPlan[], time: ColumnInfo): ReductionPlan {
  requireClock(time, linker.events.history.clock);
  const windows = new Set(
    plans.flatMap((plan) => plan.aggregates.map((aggregate) => linker.windowsOf(plan, aggregate))),
  );
  const ends = new Set([...windows].flatMap(({ from, to }) => [...from, ...to]));
  return {
    time: { name: time.name, type: time.type },
    grid: { edges: Float64Array.from(ends).filter(Number.isFinite).sort() },
    tags: plans.map((plan) => ({
      column: { name: plan.column.name, type: plan.column.type, unit: plan.column.unit },
      width: widthFor(statisticsOf(plan)),
      maxHold: plan.maxHold,
      skipReasons: plan.rule.earlierOnly,
      medians: medianWindows(linker, plan),
    })),
  };
}

/** Plans a link to a stream with these columns: which of them summaries will do for, and how. */
export function planStream(
  events: Events,
  header: Table,
  options: LinkOptions,
): { linker: Linker; reducible: ColumnPlan[]; plan?: ReductionPlan } {
  const linker = new Linker(events, header, options);
  const { time } = options;
  if (time === undefined) return { linker, reducible: [] };
  const reducible = linker.plans.filter(
    (plan) =>
      fitsGrid(plan, header, time, events, options) && plan.aggregates.every(({ back }) => !back),
  );
  if (reducible.length === 0) return { linker, reducible };
  return { linker, reducible, plan: planOnWindows(linker, reducible, header.column(time)) };
}

/** Each tag's medians, where they can be had. If the parts interleave, the source is read as one. */
async function mediansOf(
  source: Source,
  plan: ReductionPlan,
  parts: readonly Reduction[],
  filter: FilterFactory | undefined,
): Promise<(Map<Windows, Float64Array> | undefined)[]> {
  const ofTag = (tag: number) => parts.map((part) => part[tag]?.medians);
  const found = plan.tags.map(({ medians }, tag) =>
    medians ? joinMedians(ofTag(tag), medians) : new Map<Windows, Float64Array>(),
  );
  const interleave = found.some((medians, tag) => !medians && ofTag(tag).every(Boolean));
  if (!interleave) return found;
  return mediansOf(source, plan, [await reduceChunks(source, plan, filter)], filter);
}

/** {@link linkSource} with checked options, and with `reduce` to reduce each of the source's parts. */
export async function linkStream(
  events: Events,
  source: Source,
  options: LinkOptions,
  reduce: (plan: ReductionPlan) => Promise<Reduction[]>,
): Promise<Linked> {
  const header = headerOf(source.columns);
  const { linker, reducible, plan } = planStream(events, header, options);
  let done: ColumnPlan[] = [];
  if (plan) {
    const parts = await reduce(plan);
    const reduced = await completeReduction(source, plan, parts, options.filter);
    const found = await mediansOf(source, plan, parts, options.filter);
    const medians = new Map(reducible.map((each, tag) => [each, found[tag]]));
    done = reducible.filter((_, tag) => found[tag] !== undefined);
    linker.addReduced(reduced, done, medians);
  }
  const others = linker.plans.filter((each) => !done.includes(each));
  const targetAt = events.history.availableAt?.name;
  const gatherings = others.map(({ column, timing }) => {
    const names = [
      timing.between?.[0] ?? column.name,
      ...timingColumns(timing),
      ...keyNames(options.key),
      ...(targetAt !== undefined && header.find(targetAt) ? [targetAt] : []),
    ];
    return [...new Set(names.map((name) => header.column(name).name))];
  });
  for await (const [index, table] of gather(source, gatherings)) {
    linker.addTable(table, [others[index]]);
  }
  return linker.finish();
}

/**
 * `link` for a source too large to hold, with the same results up to rounding. Most columns are
 * summarised as the chunks pass. Columns that need all their samples
 * (for a key, an available-at time or `back`) are gathered a batch at a time, on further readings.
 *
 * @example
 * const inputs = await linkSource(events, historian, {
 *   time: 'Timestamp',
 *   aggregates: [{ statistics: ['mean'], window: 'sincePrevious' }],
 * });
 */
export async function linkSource(
  events: Events,
  source: Source | Table,
  options: LinkOptions & StreamOptions = {},
): Promise<Linked> {
  requireEvents(events);
  const { onProgress, signal, ...given } = readOptions<LinkOptions & StreamOptions>(
    'linkSource',
    options,
    { ...linkChecks(), ...progressChecks() },
  );
  const stream = watched(source, { onProgress, signal });
  return linkStream(events, stream, given, async (plan) => [
    await reduceChunks(stream, plan, given.filter),
  ]);
}
