import { check, type Check } from '@hm/core';
import type { Plan, Signal, Tag } from '../plan/plan.js';
import { planCheck, partCheck, rangeCheck } from '../plan/saved.js';

/** A change in the target `after` some events, with its 90% interval. */
export interface ResponseStep {
  after: number;
  effect: number;
  lower: number;
  upper: number;
}

/** What a move of one control does to the target, as far as the data can tell. */
export interface ControlResponse {
  column: string;
  unit?: string;
  /** The finding in whole sentences. Where the data cannot tell: why not, and what step test would. */
  sentence: string;
  /**
   * The effect of one unit more, held, `after` 0, 1, 2… events, with its 90% interval, in the
   * target's units. It is empty where the data cannot tell.
   */
  steps: ResponseStep[];
  /** Where it can: the events until the first effect, and the effect once it has settled. */
  deadTime?: number;
  gain?: { effect: number; lower: number; upper: number };
  /** Where it cannot: move by `size`, up and down in turn, `moves` times, and hold each for `hold` events. */
  stepTest?: { size: number; moves: number; hold: number };
}

/** A control's response, and what advice keeps to. */
export interface Control extends ControlResponse {
  /** From the config or, without that, as far again beyond `range` as it is wide. */
  min: number;
  max: number;
  /** The largest move at a time. */
  step?: number;
  /** The settings that training saw. */
  range: [number, number];
}

/**
 * How the steps of a response are counted: by `event`; by `time`, where a long gap between events
 * counts as several; or by the events of one `key`.
 */
export interface Layout {
  readonly by: 'event' | 'time' | 'key';
  /** The usual time from one step to the next. */
  readonly spacing: number;
  /** Whether the rows without a result are passed over. */
  readonly sparse: boolean;
}

/** The signals of a control whose response is known. */
export interface Lever {
  readonly column: string;
  /** Its setting at a step; and its latest sample, where that may stand in. */
  readonly signal: string;
  readonly latest?: string;
  /** 1 if `signal` is a mean over the step before, in which a move does not show until the next. */
  readonly wait: number;
}

/** Where the target is heading if no control moves. See `outlook.ts`. */
export interface Outlook {
  /** The steps to the forecast's event, and to the outlook's, by which half of a move's effect is there. */
  readonly ahead: number;
  readonly after: number;
  /** How many steps set the level, and how many of each disturbance are inputs. */
  readonly memory: number;
  readonly lags: number;
  readonly weights: readonly number[];
}

/** The response model of a sensor. */
export interface ResponseState {
  readonly controls: readonly Control[];
  readonly layout: Layout;
  readonly levers: readonly Lever[];
  /** The signals of the measured disturbances. */
  readonly disturbances: readonly string[];
  readonly outlook: Outlook;
  /** How far before a cut-off advice reads, and the tags and signals that it reads there. */
  readonly reach: number;
  readonly tags: readonly Tag[];
  readonly signals: readonly Signal[];
}

/** A plan that has the response model's tags too. */
export const withResponse = (plan: Plan, response?: ResponseState): Plan =>
  response
    ? {
        ...plan,
        tags: [...plan.tags, ...response.tags],
        signals: [...plan.signals, ...response.signals],
      }
    : plan;

const { array, object, oneOf, optional, string } = check;

/** @param plan - The sensor's, already checked. */
export function responseCheck(plan: Plan): Check<ResponseState> {
  const number = check.number();
  const size = check.number({ above: 0 });
  const count = check.integer({ min: 0, max: 10_000 });
  const effect = { effect: number, lower: number, upper: number };
  const control = object<Control>({
    column: string,
    unit: optional(string),
    sentence: string,
    steps: array(object({ after: count, ...effect })),
    deadTime: optional(count),
    gain: optional(object(effect)),
    stepTest: optional(object({ size, moves: count, hold: count })),
    min: number,
    max: number,
    step: optional(size),
    range: rangeCheck,
  });
  return (value, path) => {
    const given = partCheck(value, path) as Partial<ResponseState>;
    const { tags, signals } = planCheck(
      { ...plan, tags: given.tags, signals: given.signals },
      path,
    );
    const controls = array(control)(given.controls, `${path}.controls`);
    const read = signals.filter(({ tag }) => tags.some(({ name }) => name === tag));
    const signal = oneOf(...read.map(({ name }) => name));
    const column = oneOf(...controls.flatMap(({ column, steps }) => (steps.length ? column : [])));
    return object<ResponseState>({
      controls: () => controls,
      layout: object({ by: oneOf('event', 'time', 'key'), spacing: size, sparse: check.boolean }),
      levers: array(object<Lever>({ column, signal, latest: optional(signal), wait: oneOf(0, 1) })),
      disturbances: array(signal),
      outlook: object({
        ahead: count,
        after: count,
        memory: count,
        lags: count,
        weights: array(number),
      }),
      reach: size,
      tags: () => tags,
      signals: () => signals,
    })(value, path);
  };
}
