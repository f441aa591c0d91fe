import type { FilterRules } from '@hm/anomaly';
import { measureDuration, type Clock, type Duration } from '../link/clock.js';
import type { Aggregate } from '../link/options.js';
import { timingColumns, type ColumnPlan, type SourceRole } from '../link/plan.js';
import type { ColumnTiming, Timing } from '../link/timing.js';
import type { Statistic } from '../link/window/summary.js';

/** One column of one source that the sensor may read. */
export interface Tag {
  /** The column's name, with its source in front where that name is taken. */
  readonly name: string;
  readonly source: string;
  readonly column: string;
  readonly unit?: string;
  readonly description?: string;
  readonly isText: boolean;
  /** Where it differs from its source's. */
  readonly timing: ColumnTiming;
  /** For a planned column: how long before its time a value counts as known, up to the horizon. */
  readonly lead?: number;
  readonly rules: FilterRules;
  /** How far before a cut-off its signals and filters look, in the clock's units. */
  readonly reach: number;
}

/** One number an event: a statistic of a tag over a window before the event's cut-off. */
export interface Signal {
  readonly name: string;
  readonly tag: string;
  /**
   * A tag's `main` signal has the tag's name, and stands for it in selection. A `variant` is in the
   * same units and enters as its distance from the main one, an `extra` as it is. `operating` serves
   * the operating rule alone.
   */
  readonly role: 'main' | 'variant' | 'extra' | 'operating';
  readonly statistic: Statistic;
  /** A duration, or `sinceTarget`: since the latest known result of the event's key. */
  readonly window: Duration;
  readonly lag?: Duration;
  readonly scope?: Aggregate['scope'];
  /** Whether it is the cell in the event's own row. */
  readonly ownRow?: boolean;
}

export interface SourcePlan {
  readonly name: string;
  readonly timing: Timing;
  readonly key: readonly string[];
  /** The key columns that hold dates. */
  readonly dateKeys?: readonly string[];
  /** Whether training found the key, and the config named none. It is then an input too. */
  readonly isKeyFound?: boolean;
}

/** What is learned of the values that a target can take. */
export interface TargetRules {
  /** Limits and sentinels only: a real chill looks like an outlier. */
  readonly rules: FilterRules;
  /** A result outside this is an outlier. It is scored, but a lone one feeds no forecast. */
  readonly plausible?: readonly [number, number];
  /** A result is implausible too if it leaves this range by a larger jump than this. */
  readonly usual?: { readonly range: readonly [number, number]; readonly jump: number };
  /** Whether it was never below zero. */
  readonly isUnsigned?: boolean;
}

/** How rows between a lab's samples are filled: with the last sample, or along a line to the next. */
export type Sampling = {
  /** Whether each key's rows are a series of their own. */
  readonly byKey?: boolean;
} & (
  | { readonly kind: 'held' }
  | {
      readonly kind: 'interpolated';
      /** The longest usual time from row to row. A sample is told from a line only by the next row. */
      readonly gap: number;
      /** How far from a line rounding can put a cell. */
      readonly tolerance: number;
    }
);

/** A result below `min` or above `max` is off spec. */
export interface Spec {
  readonly min?: number;
  readonly max?: number;
}

export interface TargetPlan extends TargetRules {
  readonly source: string;
  readonly column: string;
  readonly unit?: string;
  readonly description?: string;
  readonly delay?: Duration;
  readonly availableAt?: string;
  readonly horizon?: Duration;
  readonly spec?: Spec;
  readonly sampling?: Sampling;
  /** The column that says how much each event counts in a fit. */
  readonly weight?: string;
}

/** The plant runs while the signal `now` meets this, and ran since the last event if those of `since` do. */
export interface OperatingRule {
  readonly now: string;
  readonly since: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly is?: string;
}

/** How the events follow each other. Lengths are in the clock's units. */
export interface EventSpacing {
  /** The usual time from one event to the next. */
  readonly step: number;
  /** A longer gap than this is a stop, which no lag bridges. */
  readonly longestGap: number;
  /** Whether most rows of the target's source have no result. Then only those with one are events. */
  readonly sparse: boolean;
  /** Whether a key has several events, so that an event has earlier results of its own key. */
  readonly keysRepeat: boolean;
  /** Whether a key can go on after another has begun. */
  readonly keysOverlap: boolean;
  /** A key that has had no event for this long has ended. */
  readonly keyGap: number;
}

/** What defines the events: the target, and its source's clock. */
export interface EventPlan {
  readonly clock: Clock;
  readonly target: TargetPlan;
}

/** How raw tables become one row of signals an event. It is plain data, and is saved with a sensor. */
export interface Plan extends EventPlan, EventSpacing {
  readonly sources: readonly SourcePlan[];
  readonly tags: readonly Tag[];
  readonly signals: readonly Signal[];
  readonly operating: readonly OperatingRule[];
  /** How many of the latest known results a forecast reads. */
  readonly memory: number;
  /** The plant's own zone, in which the time of day is told. */
  readonly timeZone?: string;
}

export const horizonOf = ({ clock, target }: EventPlan): number =>
  measureDuration(target.horizon ?? 0, clock, 'horizon');

export const delayOf = ({ clock, target }: EventPlan): number =>
  measureDuration(target.delay ?? 0, clock, 'delay') +
  (target.sampling?.kind === 'interpolated' ? target.sampling.gap : 0);

export function sourceOf({ sources }: Pick<Plan, 'sources'>, name: string): SourcePlan {
  return sources.filter((source) => source.name === name)[0];
}

export function roleIn(plan: EventPlan, { name, key }: SourcePlan): SourceRole {
  const { clock, target } = plan;
  const own = name === target.source;
  return {
    clock,
    target: target.column,
    delay: delayOf(plan),
    own,
    keyed: key.length > 0,
    aligned: true,
  };
}

/** A column's plan, with its values known so long before their times. What waits for the target still does. */
export const withLead = (plan: ColumnPlan, lead: number | undefined): ColumnPlan =>
  lead === undefined || plan.rule.earlierOnly
    ? plan
    : { ...plan, rule: { ...plan.rule, delay: -lead } };

/** The columns of a tag's source that the tag is made from, its times included. */
export const columnsOfTag = ({ column, timing }: Tag): string[] => [
  ...timingColumns(timing),
  ...(timing.between ? [] : [column]),
];

/** How far before a cut-off the tags of a source are read. */
export const reachOf = ({ tags }: Plan, source: string): number =>
  Math.max(0, ...tags.filter((tag) => tag.source === source).map(({ reach }) => reach));

/** The plan with only these signals, those of the operating rule, and what they need. */
export function narrowPlan(plan: Plan, names: Iterable<string>): Plan {
  const wanted = new Set([
    ...names,
    ...plan.operating.flatMap(({ now, since }) => [now, ...since]),
  ]);
  const signals = plan.signals.filter(({ name }) => wanted.has(name));
  const read = new Set(signals.map(({ tag }) => tag));
  const tags = plan.tags.filter(({ name }) => read.has(name));
  const sources = plan.sources.filter(
    ({ name }) => name === plan.target.source || tags.some(({ source }) => source === name),
  );
  return { ...plan, sources, tags, signals };
}

/** The signal that holds a tag's latest sample, if it has one. */
export const latestSignalOf = ({ signals }: Plan, tag: string): Signal | undefined =>
  signals.find(
    (each) =>
      each.tag === tag && each.role !== 'operating' && each.statistic === 'last' && !each.lag,
  );
