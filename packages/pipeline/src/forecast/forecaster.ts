import type { Event, EventLog } from '../history/events.js';
import { countLeading } from '../history/search.js';
import { Bands, type Band } from './bands.js';
import type { PointForecast } from './model.js';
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
  /** What `observe` needs to know of how the interval was made. */
  interval: { scale: number; group: number };
}

/** A forecast that has been issued, and whose result is not yet known. */
export interface Awaited extends Pick<Event, 'time' | 'availableAt' | 'result'> {
  readonly band: Band;
}

/** All that adapts between refits, as it stood at some moment. Plain data. */
export interface Adaptation {
  readonly intervals: readonly object[];
  /** Events up to this time have had their turn: their results are taken in, or awaited. */
  readonly issuedUntil: number;
  /** In the order in which their results arrive. */
  readonly awaited: readonly Awaited[];
}

/** Gives the forecasts of events, before their intervals. */
export type PointSource = (events: readonly Event[]) => PointForecast[];

/**
 * Walks forward through a history. On the way to a forecast it issues one for each earlier event that
 * has a result, and takes that result in once, when it arrives. So the state at a cut-off follows from
 * what was known then, whichever forecasts were asked for. If the past changes, it walks again.
 */
export class Forecaster {
  #bands!: Bands;
  #awaited!: Awaited[];
  /** The time that it has reached, the place of the next result in the log, and the result before that. */
  #time = -Infinity;
  #next = 0;
  #previous?: Event;

  constructor(
    private readonly log: EventLog,
    private readonly points: PointSource,
    readonly start: Adaptation,
  ) {
    this.#restart();
  }

  /** @param events - In order of time. */
  forecast(events: readonly Event[]): Forecast[] {
    if (events.length === 0) return [];
    this.#returnTo(events[0].time);
    const due = this.#dueBefore(events[events.length - 1].time);
    const points = this.points([...due, ...events]);
    const first = this.#next;
    return events.map((event, i) => {
      this.#advance(event, (index) => points[index - first]);
      const point = points[due.length + i];
      const { forecast: value, lower, upper, scale, group } = this.#bands.around(point);
      const { status, last } = point;
      const reasons = [...point.reasons];
      return {
        value,
        lower,
        upper,
        status,
        reasons,
        time: event.time,
        last,
        interval: { scale, group },
      };
    });
  }

  /** The state for an event at this time. At infinity, every result has been taken in. */
  adaptationAt(time: number): Adaptation {
    this.#returnTo(time);
    const points = this.points(this.#dueBefore(time));
    const first = this.#next;
    this.#advance(
      this.log.eventAt(Math.min(time, Number.MAX_VALUE)),
      (index) => points[index - first],
    );
    return {
      intervals: this.#bands.toJSON(),
      issuedUntil: Math.max(this.start.issuedUntil, this.#previous?.time ?? -Infinity),
      awaited: [...this.#awaited],
    };
  }

  #restart(): void {
    const { intervals, issuedUntil, awaited } = this.start;
    const { results } = this.log;
    this.#bands = new Bands(intervals);
    this.#awaited = [...awaited];
    this.#time = -Infinity;
    this.#next = countLeading(results, ({ time }) => time <= issuedUntil);
    this.#previous = results[this.#next - 1];
  }

  /** Starts again if it is past a time, or if a result that it has passed has changed or come in since. */
  #returnTo(time: number): void {
    const { results } = this.log;
    const next = results.at(this.#next)?.time ?? Infinity;
    const hasChanged =
      results[this.#next - 1] !== this.#previous ||
      next < this.#time ||
      next <= this.start.issuedUntil;
    if (time < this.#time || hasChanged) this.#restart();
  }

  /** The events before a time that have a result and have not been issued. */
  #dueBefore(time: number): Event[] {
    const { results } = this.log;
    const end = countLeading(results, (result) => result.time < time);
    return results.slice(this.#next, Math.max(this.#next, end));
  }

  /** @param pointOf - By an event's place among the results. */
  #advance(to: Event, pointOf: (index: number) => PointForecast): void {
    const { log } = this;
    for (; log.results[this.#next]?.time < to.time; this.#next++) {
      const event = (this.#previous = log.results[this.#next]);
      this.#takeIn(event);
      const { time, availableAt, result } = event;
      const band = this.#bands.around(pointOf(this.#next));
      const arrival = log.arrivalOf(event);
      const place = countLeading(this.#awaited, (other) => log.arrivalOf(other) <= arrival);
      this.#awaited.splice(place, 0, { time, availableAt, result, band });
    }
    this.#takeIn(to);
    this.#time = to.time;
  }

  #takeIn(now: Event): void {
    const awaited = this.#awaited;
    while (awaited.length > 0 && this.log.isKnown(awaited[0], now)) {
      this.#bands.learn(awaited[0].result, awaited[0].band);
      awaited.shift();
    }
  }
}
