/** Which events a series is read at, seen from the event being forecast. */
export const MOMENTS = [
  /** The event itself. */
  'now',
  /** The n-th latest earlier event that has happened by the cut-off. No stop may lie between. */
  'lag',
  /** The n-th latest event whose target is known: of the same key, where keys repeat. */
  'known',
  /** The earliest of those. */
  'first',
  /** An average over the events whose targets are known. Each counts n times as much as the next. */
  'average',
] as const;

/** Series that need no signal. */
export const BUILT_IN = [
  'target',
  /** How long after the event being forecast, in usual steps between events. */
  'time',
  /** What a change is counted from: the last known target, as a rule. */
  'base',
  /** How many targets of the event's own key are known. */
  'position',
  /** The mean absolute step among the last n + 1 known targets. */
  'swing',
  /** The known targets of the events most like this one, and how unlike it the nearest is. */
  'analogue',
  'novelty',
  'daySine',
  'dayCosine',
  'weekday',
] as const;

/** One number an event: a signal by name, or a built-in series, at a moment. */
export interface Reading {
  readonly signal?: string;
  readonly builtIn?: (typeof BUILT_IN)[number];
  /** Default: `now`. */
  readonly at?: (typeof MOMENTS)[number];
  readonly n?: number;
}

/** One input of the learners: a reading, or the difference of two. */
export interface Feature {
  readonly name: string;
  /** The plant's column that it comes from, or the target's name. */
  readonly tag: string;
  readonly of: Reading;
  readonly minus?: Reading;
  /** For text, the levels that it can take. */
  readonly levels?: readonly string[];
  /** Values beyond these are held at them, so that a wild reading cannot throw a learner. */
  readonly bounds?: readonly [number, number];
}

export const readingsOf = ({ of, minus }: Feature): Reading[] => (minus ? [of, minus] : [of]);
