import { describeValue, HmError } from '@hm/core';
import type { Column, Table } from '@hm/table';
import type { Groups } from '@hm/table/internal';
import { durationBetween, measureUnit } from './between.js';
import { requireClock } from './clock.js';
import { Dating, type LinkKeys } from './dating.js';
import type { Events } from './events.js';
import { extentOf } from './extent.js';
import type { Aggregate, LinkOptions } from './options.js';
import { arrange, type Arrangement } from './order.js';
import { planLink, roleOf, type ColumnPlan } from './plan.js';
import { LinkedTable, matchReport, type MatchReport } from './report.js';
import { computedAs, resultColumn, statisticsFor, type CodedInfo } from './results.js';
import { filterFor } from './stream/filter.js';
import type { Reduced } from './stream/reduced.js';
import { aggregateBounded, aggregateWindows } from './window/aggregate.js';
import { boundsOf, type Bounds } from './window/bounds.js';
import { orderedSeries, SeriesRoom, type Samples, type Series } from './window/series.js';
import type { Statistic } from './window/summary.js';
import { onGrid, windowsBefore, type Windows } from './window/windows.js';

/** For one column and one aggregate: how many events had a last value, and how old it was. */
export interface AggregateReport extends MatchReport {
  column: string;
  /** The names of the columns made. */
  results: string[];
}

/** One row an event, with a column for each statistic asked for. */
export type Linked = LinkedTable<AggregateReport[]>;

type ByRule = Map<string, Windows>;

interface Made {
  readonly column: string;
  readonly results: Column[];
  readonly ages: Float64Array;
}

function labelOf({ label, window = 'all', lag, back, scope }: Aggregate): string {
  const parts = [window !== 'all' && window, lag && `lag ${lag}`, back && `back ${back}`, scope];
  return label ?? parts.filter(Boolean).join(' ');
}

/** The key of the latest known row of each window, among the rows that have a value. */
function latestKeys(
  samples: Samples,
  { ids }: LinkKeys['source'],
  byTime: Arrangement,
  windows: Windows,
): Int32Array {
  const { times, availableAt } = samples;
  const values = new Float64Array(ids.length);
  for (let row = 0; row < ids.length; row++) {
    values[row] = Number.isNaN(samples.values[row]) || ids[row] < 0 ? NaN : ids[row];
  }
  const series = orderedSeries({ times, values, availableAt }, byTime);
  const [latest] = aggregateWindows(series, windows, ['last']);
  return new Int32Array(latest.map((id) => (id >= 0 ? id : -1)));
}

/** The value under a key, which is made when it is first asked for. */
function cached<K, V>(
  map: Pick<Map<K, V>, 'get'> & { set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

/** Carries out one link, column by column, from whichever form holds each: a table or a reduction. */
export class Linker {
  readonly plans: readonly ColumnPlan[];
  readonly #timeUnit: number;
  readonly #made = new Map<ColumnPlan, Made[]>();
  readonly #windows = new Map<LinkKeys | undefined, Map<Aggregate, ByRule>>();

  constructor(
    readonly events: Events,
    header: Table,
    readonly options: LinkOptions,
    /** Without a report, no ages are needed. */
    private readonly isReported = true,
  ) {
    this.plans = planLink(roleOf(events.history, header, options.key), header, options);
    this.#timeUnit = measureUnit(options.timeUnit, events.history.clock);
  }

  /** The windows of an aggregate, over all keys or each event's own. Columns with the same rule share them. */
  windowsOf({ rule }: ColumnPlan, aggregate: Aggregate, keys?: LinkKeys): Windows {
    const { events } = this;
    const byAggregate = cached(this.#windows, keys, () => new Map<Aggregate, ByRule>());
    const byRule = cached(byAggregate, aggregate, (): ByRule => new Map());
    return cached(byRule, `${rule.delay} ${rule.stampToEnd} ${rule.earlierOnly}`, () =>
      windowsBefore(rule, events, extentOf(events, aggregate, keys)),
    );
  }

  addTable(table: Table, plans: readonly ColumnPlan[]): void {
    const { events, options } = this;
    const dating = new Dating(events, table, options.key);
    const { keys } = dating;
    // Neighbouring columns mostly have the same times, and then share their sorting.
    let arranged: { times: Float64Array; by: Map<Groups | undefined, Arrangement> } | undefined;
    const rooms = new Map<Groups | undefined, SeriesRoom>();
    const located = new WeakMap<Float64Array, Map<Windows, Bounds>>();
    for (const plan of plans) {
      const { name } = plan.column;
      const column = plan.timing.between
        ? durationBetween(table, ...plan.timing.between, { name, timeUnit: options.timeUnit })
        : table.column(name);
      const samples = dating.samples(plan, column);
      const { times } = samples;
      if (times !== arranged?.times) arranged = { times, by: new Map() };
      const { by } = arranged;
      const rowsBy = (groups?: Groups) => cached(by, groups, () => arrange(times, groups));
      const made = new Map<Groups | undefined, Series>();
      const series = (groups?: Groups): Series =>
        cached(made, groups, () => {
          const filter = filterFor(options.filter, column);
          const room = cached(rooms, groups, () => new SeriesRoom());
          const keepsBlanks = !this.isReported && !plan.aggregates.some(needsHolds);
          return orderedSeries({ ...samples, groups, filter }, rowsBy(groups), room, keepsBlanks);
        });
      const prepare = (aggregate: Aggregate): [Series, Windows] => {
        const scope = aggregate.scope ?? defaultScope(plan, aggregate);
        const windows = this.windowsOf(plan, aggregate, scope === 'sameKey' ? keys : undefined);
        if (!keys || scope === 'anyKey') return [series(), windows];
        if (scope === 'sameKey') return [series(keys.source), windows];
        const groups = latestKeys(samples, keys.source, rowsBy(), windows);
        return [series(keys.source), { ...windows, groups }];
      };
      this.#make(plan, column, (aggregate, statistics) => {
        const [own, windows] = prepare(aggregate);
        const byWindows = cached(located, own.times, () => new Map<Windows, Bounds>());
        const bounds = cached(byWindows, windows, () => boundsOf(own, windows));
        const hold = { maxHold: plan.maxHold, back: aggregate.back };
        return aggregateBounded(own, windows, bounds, statistics, hold);
      });
    }
    if (keys) this.#windows.delete(keys);
  }

  /** `medians` holds those that were taken from the stream, by column and windows. */
  addReduced(
    reduced: Reduced,
    plans: readonly ColumnPlan[],
    medians?: ReadonlyMap<ColumnPlan, ReadonlyMap<Windows, Float64Array> | undefined>,
  ): void {
    requireClock(reduced.time, this.events.history.clock);
    const tags = new Map(reduced.tags.map((tag) => [tag.name, tag]));
    const aligned = new Map<Windows, Windows>();
    for (const plan of plans) {
      const tag = tags.get(plan.column.name);
      if (!tag || (plan.maxHold !== undefined && plan.maxHold !== tag.maxHold)) {
        throw new HmError(
          'invalid-option',
          `Column ${describeValue(plan.column.name)} was not reduced with this timing. Give maxHold to the reduction.`,
        );
      }
      this.#make(plan, tag, (aggregate, statistics) => {
        const exact = this.windowsOf(plan, aggregate);
        const windows = cached(aligned, exact, () => onGrid(exact, reduced.grid));
        const swept = medians?.get(plan)?.get(exact);
        const asked = statistics.map((each) => (swept && each === 'median' ? 'last' : each));
        const hold = { maxHold: tag.maxHold, back: aggregate.back };
        return aggregateWindows(tag.series, windows, asked, hold).map((values, i) =>
          swept && statistics[i] === 'median' ? swept : values,
        );
      });
    }
  }

  finish(): Linked {
    const made = this.plans.flatMap((plan) => this.#made.get(plan) ?? []);
    return new LinkedTable(
      made.flatMap(({ results }) => results),
      () =>
        made.map(({ column, results, ages }) => ({
          column,
          results: results.map(({ name }) => name),
          ...matchReport(ages),
        })),
    );
  }

  #make(
    plan: ColumnPlan,
    column: CodedInfo,
    compute: (aggregate: Aggregate, statistics: Statistic[]) => Float64Array[],
  ): void {
    const made = plan.aggregates.flatMap((aggregate): Made[] => {
      const { statistics: wanted = ['last'], columns } = aggregate;
      const statistics = statisticsFor(column, wanted, columns !== undefined);
      if (statistics.length === 0) return [];
      const asked = statistics.map((statistic) => computedAs(statistic, plan.timing));
      const values = compute(aggregate, this.isReported ? [...asked, 'age'] : asked);
      const ages = values.at(asked.length) ?? new Float64Array(0);
      const results = statistics.map((statistic, i) => {
        const name = `${this.options.prefix ?? ''}${column.name} ${statistic} ${labelOf(aggregate)}`;
        return resultColumn(name.trimEnd(), column, statistic, values[i], this.#timeUnit);
      });
      return [{ column: column.name, results, ages }];
    });
    this.#made.set(plan, made);
  }
}

const needsHolds = ({ statistics = ['last'] }: Aggregate): boolean =>
  statistics.some((each) => each === 'last' || each === 'age' || each === 'timeWeightedMean');

function defaultScope({ datedBy, rule }: ColumnPlan, { window }: Aggregate): Aggregate['scope'] {
  if (datedBy !== 'key' || !rule.earlierOnly) return 'sameKey';
  return window === undefined ? 'latestKey' : 'anyKey';
}
