import type { ColumnLag } from '@hm/stats';
import type { Timeline } from '../history/timeline.js';
import type { Plan } from '../plan/plan.js';

/** One number an event, by the name of the reader that gives it, with that reader's arguments. */
export interface Reading {
  readonly kind: string;
  readonly signal?: string;
  readonly n?: number;
  /** Whatever else the reader needs. It is saved, so that no later constant changes a sensor. */
  readonly settings?: Readonly<Record<string, number>>;
  readonly zone?: string;
  /** By signal, a weight. */
  readonly weights?: Readonly<Record<string, number>>;
}

/** One input of the learners: a reading, or the difference of two. */
export interface Feature {
  readonly name: string;
  /** The tag that it comes from, or the target's name. */
  readonly tag: string;
  readonly of: Reading;
  readonly minus?: Reading;
  /** Whether it adds to its tag's present value in telling the plant's state, as a lag or an average does. */
  readonly describes?: boolean;
  /** For text, the levels that it can take. */
  readonly levels?: readonly string[];
  /** Values beyond these are held at them, so that a wild value cannot throw a learner. */
  readonly bounds?: readonly [number, number];
}

export const readingsOf = ({ of, minus }: Feature): Reading[] => (minus ? [of, minus] : [of]);

/** How many earlier events and known results a reading cannot do without. */
export interface Reach {
  readonly events?: number;
  readonly results?: number;
}

export interface Reader {
  /** How far back it looks. With less history than this, a forecast is `degraded`. Default: not at all. */
  reach?(reading: Reading): Reach;
  /** Whether it is a count or a time, and so not in the units of its tag. */
  readonly isUnitless?: boolean;
  /** Its value at each of `events`. Under its own name, a family may leave work in `shared` for its other readings. */
  read(
    reading: Reading,
    timeline: Timeline,
    events: Int32Array,
    shared: Map<string, unknown>,
  ): Float64Array;
}

/** What a family sees of the events that a model learns from. */
export interface FamilyContext {
  readonly plan: Plan;
  readonly timeline: Timeline;
  readonly rows: Int32Array;
  /** The tags that selection kept, the most promising first, and the lags at which some were found to act. */
  readonly kept: readonly string[];
  readonly acting: ReadonlyMap<string, ColumnLag>;
  /** Whether there were more tags than may be kept. */
  readonly isWide: boolean;
  readonly derived: boolean;
  readonly targetLags: number;
  /** How many features the families before it have made. */
  readonly count: number;
}

/** A kind of feature. To add one, write a file like those beside this, and list it in `families.ts`. */
export interface Family {
  readonly readers?: Readonly<Record<string, Reader>>;
  /** The features that it gives a model. Those that do not vary are then left out. */
  propose(context: FamilyContext): Feature[];
}

/** A number for each of `events`. */
export function eachEvent(events: Int32Array, value: (event: number) => number): Float64Array {
  const values = new Float64Array(events.length);
  for (let i = 0; i < values.length; i++) values[i] = value(events[i]);
  return values;
}

/** A series at an event, which may be −1 for none. */
export const at = (series: Float64Array, event: number): number =>
  event < 0 ? NaN : series[event];
