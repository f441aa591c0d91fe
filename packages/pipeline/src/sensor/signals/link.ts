import { describeValue, HmError } from '@hm/core';
import type { Column, Table } from '@hm/table';
import { faultFilter, withoutImpossible, type FlagListener } from '../../clean/cleaner.js';
import type { Events } from '../../link/events.js';
import { link } from '../../link/link.js';
import type { Aggregate, LinkOptions } from '../../link/options.js';
import { indicesWhere } from './indices.js';
import type { Signal, SignalPlan, SourcePlan, Tag } from './plan.js';

/** A signal's value at each event. For text, the values are positions in `levels`. */
export type SignalValues = Pick<Column, 'values' | 'levels'>;

/** Signals by name. One whose tag the data lacks is absent. */
export type Signals = Map<string, SignalValues>;

/** Makes the listener for one tag's flagged cells. */
export type FlagLog = (tag: Tag) => FlagListener;

/** One source's part of a plan, for a source with these columns. Tags that it lacks are left out. */
export class SourceLink {
  readonly options: LinkOptions;
  readonly #tags: Tag[];
  /** For each signal of this source, the name of its column in the result. */
  readonly #results = new Map<Signal, string>();

  constructor(
    plan: SignalPlan,
    private readonly source: SourcePlan,
    header: Table,
    private readonly log?: FlagLog,
  ) {
    const isHere = (tag: Tag): boolean =>
      tag.source === source.name &&
      (tag.timing.between ?? [tag.column]).every((name) => header.find(name));
    this.#tags = plan.tags.filter(isHere);
    const here = new Map(this.#tags.map((tag) => [tag.name, tag.column]));
    const aggregates = new Map<string, Aggregate & { columns: string[]; label: string }>();
    for (const signal of plan.signals) {
      const { statistic, window, lag, scope } = signal;
      const column = here.get(signal.tag);
      if (column === undefined) continue;
      const label = `${window} ${lag} ${scope}`;
      const id = `${statistic} ${label}`;
      const aggregate = aggregates.get(id) ?? {
        columns: [],
        statistics: [statistic],
        window,
        lag,
        scope,
        label,
      };
      if (!aggregate.columns.includes(column)) aggregate.columns.push(column);
      aggregates.set(id, aggregate);
      this.#results.set(signal, `${header.find(column)?.name ?? column} ${id}`);
    }
    const filtered = new Map(this.#tags.map((tag) => [header.find(tag.column)?.name, tag]));
    const timed = this.#tags.filter(({ timing }) => Object.keys(timing).length > 0);
    this.options = {
      ...source.timing,
      // An event's own row is found by its time, so that a delayed column may come from another key.
      key: source.key.length > 0 && source.name !== plan.target.source ? source.key : undefined,
      columns: Object.fromEntries(timed.map(({ column, timing }) => [column, timing])),
      aggregates: [...aggregates.values()],
      filter({ name }) {
        const tag = filtered.get(name);
        return tag && faultFilter(tag.rules, log?.(tag));
      },
    };
  }

  get isEmpty(): boolean {
    return this.#results.size === 0;
  }

  /** A table, or a chunk of a stream, without its impossible values. */
  clean(table: Table): Table {
    const changed = this.#tags.flatMap((tag) => {
      const column = table.find(tag.column);
      if (!column) return [];
      if (!tag.isText) requireNumbers(column, tag);
      const time = tag.timing.time ?? this.source.timing.time;
      const times = time === undefined ? undefined : table.find(time)?.values;
      const cleaned = withoutImpossible(column, tag.rules, this.log?.(tag), times);
      return cleaned === column ? [] : [cleaned];
    });
    return changed.length > 0 ? table.with(changed) : table;
  }

  /** Adds a link's results to `signals`. */
  collect(linked: Table, signals: Signals): void {
    for (const [signal, name] of this.#results) {
      const { values, levels } = linked.column(name);
      signals.set(signal.name, { values, levels });
    }
  }

  /** Links a table that is held whole. `rows` are the events' own rows, where this is their source. */
  link(events: Events, table: Table, signals: Signals, rows?: Int32Array): void {
    if (this.isEmpty) return;
    const cleaned = this.clean(table);
    this.collect(link(events, cleaned, this.options), signals);
    if (rows) this.#untie(events, cleaned, signals, rows);
  }

  /** Among rows with one time, a link finds the last. An event's own cells must be its own. */
  #untie({ history: { times } }: Events, table: Table, signals: Signals, rows: Int32Array): void {
    const tied = indicesWhere(
      rows.length,
      (e) => rows[e] >= 0 && times[rows[e] + 1] === times[rows[e]],
    );
    if (tied.length === 0) return;
    for (const { name, tag, ownRow } of this.#results.keys()) {
      const column = this.#tags.find((each) => each.name === tag)?.column;
      const values = signals.get(name)?.values;
      if (!ownRow || column === undefined || !values) continue;
      const own = table.column(column).values;
      for (const event of tied) values[event] = own[rows[event]];
    }
  }
}

function requireNumbers(column: Column, { source }: Tag): void {
  if (!column.levels?.length) return;
  throw new HmError(
    'invalid-value',
    `Column ${describeValue(column.name)} of ${describeValue(source)} holds text such as ${describeValue(column.levels[0])}, but the sensor was trained on numbers. Convert it to numbers.`,
  );
}

/** The text of a signal at an event, or null. */
export function textAt({ values, levels }: SignalValues, event: number): string | null {
  const value = values[event];
  if (Number.isNaN(value)) return null;
  return levels ? levels[value] : String(value);
}
