import type { Event, EventLog } from '../history/events.js';
import { countLeading } from '../history/search.js';
import {
  Adaptive,
  type Adaptation,
  type Issued,
  type ForecastRecord,
  type Rules,
} from './adaptive.js';
import type { Chance } from './chance.js';
import type { Assessed } from './model.js';
import type { Status } from './status.js';

export interface Forecast {
  /** For an abstention, the last known target. */
  value: number;
  lower: number;
  upper: number;
  status: Status;
  /** Why the status is not `ok`, in sentences. */
  reasons: string[];
  /** What the forecast is for: epoch milliseconds, or a number on the target's own clock. */
  time: number;
  /** The last known target: of the same key, if that has one. */
  last: number;
  /** Where the target has a spec. */
  chance?: Chance;
  /** What `observe` needs to know of how the interval was made. */
  interval: { scale: number; group: number; widening?: number };
}

export function forecastOf(issued: Issued, { time }: Event): Forecast {
  const { status, reasons, last, chance, record } = issued;
  const { forecast: value, lower, upper, scale, group, widening } = record.band;
  const interval = { scale, group, widening };
  return { value, lower, upper, status, reasons, time, last, ...(chance && { chance }), interval };
}

/** A forecast that has been issued, and whose result is not yet known. */
export interface Awaited extends Pick<Event, 'time' | 'availableAt' | 'result'> {
  readonly record: ForecastRecord;
}

/** Where a walk stands. Plain data. */
export interface Checkpoint {
  readonly adaptation: Adaptation;
  /** Events up to this time have had their turn: their results are taken in, or awaited. */
  readonly issuedUntil: number;
  /** Up to this time, `observe` has given the results to the intervals. */
  readonly observedUntil?: number;
  /** In the order in which their results arrive. */
  readonly awaited: readonly Awaited[];
}

/** Gives what a model makes of some events. */
export type Assessor = (events: readonly Event[]) => Assessed[];

interface Position {
  readonly adaptive: Adaptive;
  readonly awaited: Awaited[];
  /** The time that it has reached, the place of the next result in the log, and the result before that. */
  time: number;
  next: number;
  previous?: Event;
}

/** An event on a walk: one to forecast, or else one whose result is to be taken in. */
interface Step {
  readonly event: Event;
  readonly isAsked: boolean;
}

/** So many events are assessed at a time, which bounds a walk's memory. */
const BATCH = 4096;

const forked = (position: Position): Position => ({
  ...position,
  adaptive: position.adaptive.fork(),
  awaited: [...position.awaited],
});

/**
 * Walks forward through a history. On the way to a forecast it issues one for each earlier event that
 * has a result, and takes that result in once, when it arrives. So the state at a cut-off follows from
 * what was known then, whichever forecasts were asked for. If the past changes, it walks that part again.
 */
export class Forecaster {
  #position?: Position;
  /** Just after it issued the latest event with a result. A new result mostly belongs to a later one. */
  #recent?: Position;

  constructor(
    private readonly log: EventLog,
    private readonly rules: Rules,
    private readonly assess: Assessor,
    readonly start: Checkpoint,
  ) {}

  /** @param events - In order of time. */
  issue(events: readonly Event[]): Issued[] {
    return this.#issueEach(events, (issued) => issued);
  }

  forecast(events: readonly Event[]): Forecast[] {
    return this.#issueEach(events, forecastOf);
  }

  /** What an event's forecast is issued by. It changes with the next call. */
  adaptiveAt(event: Event): Adaptive {
    return this.#positionAt(event).adaptive;
  }

  /** The state for an event at this time. At infinity, every result has been taken in. */
  checkpointAt(time: number): Checkpoint {
    const position = this.#positionAt(this.log.eventAt(Math.min(time, Number.MAX_VALUE)));
    return {
      ...this.start,
      adaptation: position.adaptive.toJSON(),
      issuedUntil: Math.max(this.start.issuedUntil, position.previous?.time ?? -Infinity),
      awaited: [...position.awaited],
    };
  }

  #issueEach<T>(events: readonly Event[], keep: (issued: Issued, event: Event) => T): T[] {
    const position = this.#positionBefore(events.at(0)?.time ?? Infinity);
    const kept: T[] = [];
    this.#walk(position, this.#stepsTo(events, position), (event, assessed) =>
      kept.push(keep(position.adaptive.issue(assessed), event)),
    );
    return kept;
  }

  #positionAt(event: Event): Position {
    const position = this.#positionBefore(event.time);
    this.#walk(position, this.#stepsTo([event], position).slice(0, -1));
    this.#moveTo(position, event);
    return position;
  }

  /** Each of these events, after the results that lie before it. */
  #stepsTo(events: readonly Event[], { next }: Position): Step[] {
    const { results } = this.log;
    const steps: Step[] = [];
    for (const event of events) {
      while (next < results.length && results[next].time < event.time)
        steps.push({ event: results[next++], isAsked: false });
      steps.push({ event, isAsked: true });
    }
    return steps;
  }

  #walk(
    position: Position,
    steps: readonly Step[],
    onAsked?: (event: Event, assessed: Assessed) => void,
  ): void {
    const lastPassed = steps.findLast(({ isAsked }) => !isAsked);
    for (let start = 0; start < steps.length; start += BATCH) {
      const batch = steps.slice(start, start + BATCH);
      const assessed = this.assess(batch.map(({ event }) => event));
      batch.forEach((step, i) => {
        this.#moveTo(position, step.event);
        if (step.isAsked) onAsked?.(step.event, assessed[i]);
        else this.#pass(position, assessed[i]);
        if (step === lastPassed) this.#recent = forked(position);
      });
    }
  }

  /** The latest position from which a time can be reached, and behind which no result has changed or come in. */
  #positionBefore(time: number): Position {
    const { results } = this.log;
    const { adaptation, issuedUntil, awaited } = this.start;
    const holds = (each: Position | undefined): each is Position => {
      if (!each || each.time > time || results[each.next - 1] !== each.previous) return false;
      const next = results.at(each.next)?.time ?? Infinity;
      return next >= each.time && next > issuedUntil;
    };
    if (holds(this.#position)) return this.#position;
    if (holds(this.#recent)) return (this.#position = forked(this.#recent));
    const next = countLeading(results, (result) => result.time <= issuedUntil);
    const adaptive = new Adaptive(this.rules, adaptation);
    this.#position = {
      adaptive,
      awaited: [...awaited],
      time: -Infinity,
      next,
      previous: results[next - 1],
    };
    return this.#position;
  }

  /** Issues the next event that has a result, and awaits that. */
  #pass(position: Position, assessed: Assessed): void {
    const { log } = this;
    const event = (position.previous = log.results[position.next++]);
    const { time, availableAt, result } = event;
    const { record } = position.adaptive.issue(assessed);
    const arrival = log.arrivalOf(event);
    const place = countLeading(position.awaited, (other) => log.arrivalOf(other) <= arrival);
    position.awaited.splice(place, 0, { time, availableAt, result, record });
  }

  /** Takes in the results that an event knows. */
  #moveTo(position: Position, now: Event): void {
    const { awaited, adaptive } = position;
    const { observedUntil = -Infinity } = this.start;
    while (awaited.length > 0 && this.log.isKnown(awaited[0], now)) {
      const { record, result, time } = awaited.shift() as Awaited;
      adaptive.learn(record, result, time <= observedUntil);
    }
    position.time = now.time;
  }
}
