import type { FilterRules } from '@hm/anomaly';
import type { TargetRules } from '../../clean/target.js';
import type { Clock, Duration } from '../../link/clock.js';
import type { Aggregate } from '../../link/options.js';
import type { ColumnTiming, Timing } from '../../link/timing.js';
import type { Statistic } from '../../link/window/summary.js';

/** One column of one source that the sensor may read. */
export interface Tag {
  /** The column's name, with its source in front where another source has that name too. */
  readonly name: string;
  readonly source: string;
  readonly column: string;
  readonly unit?: string;
  readonly isText: boolean;
  /** Where it differs from its source's. */
  readonly timing: ColumnTiming;
  readonly rules: FilterRules;
  /** How far before a cut-off its samples can matter, in the clock's units. */
  readonly reach: number;
}

/** One number an event: a statistic of a tag over a window before the event's cut-off. */
export interface Signal {
  readonly name: string;
  readonly tag: string;
  /**
   * A tag's `main` signal stands for it in selection. A `variant` is in the same units and enters as
   * its distance from the main one, an `extra` as it is. `operating` serves the operating rule alone.
   */
  readonly role: 'main' | 'variant' | 'extra' | 'operating';
  readonly statistic: Statistic;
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
}

export interface TargetPlan extends TargetRules {
  readonly source: string;
  readonly column: string;
  readonly unit?: string;
  readonly delay?: Duration;
  readonly availableAt?: string;
  readonly horizon?: Duration;
}

/** The plant runs while the signals of `now` meet this, and ran all along if those of `since` do. */
export interface OperatingRule {
  readonly now: string;
  readonly since: readonly string[];
  readonly min?: number;
  readonly max?: number;
  readonly is?: string;
}

/** How the events follow each other, in the clock's units. */
export interface Rhythm {
  readonly clock: Clock;
  /** The usual time from one event to the next. */
  readonly step: number;
  /** A longer gap than this is a stop, which no lag bridges. */
  readonly longestGap: number;
  /** Whether most rows of the target's source have no target. Then only those with one are events. */
  readonly sparse: boolean;
  /** Whether a key has several events, so that an event has earlier targets of its own key. */
  readonly keysRepeat: boolean;
}

/** How raw tables become one row of signals an event. Training and live prediction share it. */
export interface SignalPlan extends Rhythm {
  readonly target: TargetPlan;
  readonly sources: readonly SourcePlan[];
  readonly tags: readonly Tag[];
  readonly signals: readonly Signal[];
  readonly operating: readonly OperatingRule[];
}

export function sourceOf({ sources }: Pick<SignalPlan, 'sources'>, name: string): SourcePlan {
  return sources.filter((source) => source.name === name)[0];
}

/** The plan with only these signals, those of the operating rule, and what they need. */
export function narrowPlan(plan: SignalPlan, names: Iterable<string>): SignalPlan {
  const wanted = new Set([
    ...names,
    ...plan.operating.flatMap(({ now, since }) => [now, ...since]),
  ]);
  const signals = plan.signals.filter(({ name }) => wanted.has(name));
  const tags = plan.tags.filter(({ name }) => signals.some(({ tag }) => tag === name));
  const sources = plan.sources.filter(
    ({ name }) => name === plan.target.source || tags.some(({ source }) => source === name),
  );
  return { ...plan, sources, tags, signals };
}
